"""What the tests of the executable share."""
