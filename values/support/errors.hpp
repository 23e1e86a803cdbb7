#pragma once

#include <stdexcept>
#include <string>

namespace upstar {

// Anything that ends a computation early. The message is for the user: it starts in lower case, has
// no full stop, and names the cause in their terms. The language adds the place.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The input makes no sense.
class Error : public Failure {
 public:
  using Failure::Failure;
};

// The input makes sense, but the answer lies past a limit, which the message names.
class LimitReached : public Failure {
 public:
  using Failure::Failure;
};

// The memory limit in particular: whoever goes on afterwards should first drop the caches.
class OutOfMemory : public LimitReached {
 public:
  using LimitReached::LimitReached;
  OutOfMemory() : LimitReached("this needs more than the system's memory limit allows") {}
};

// A game has too many options or positions to go through. An optional detail, such as a hint, can
// be left out.
class TooCostly : public LimitReached {
 public:
  using LimitReached::LimitReached;
};

class Interrupted : public Failure {
 public:
  Interrupted() : Failure("interrupted") {}
};

}  // namespace upstar
