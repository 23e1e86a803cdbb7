#include <gtest/gtest.h>

#include <array>

#include "tests/support/random.hpp"
#include "values/support/errors.hpp"
#include "values/surreal/limits.hpp"
#include "values/surreal/ordinal.hpp"
#include "values/surreal/series.hpp"

namespace upstar {
namespace {

class SurrealField : public testing::Test {
 protected:
  Surreal omega_to(const Surreal& exponent) { return Surreal::omega_to(guard, exponent); }

  Surreal any_sum(std::span<const Surreal> exponents) {
    Surreal x;
    for (int terms = random.between(1, 3); terms > 0; --terms) {
      x += omega_to(random.pick(exponents)) * Rational(random.between(-4, 4), random.between(1, 3));
    }
    return x;
  }

  Surreal any_number(std::span<const Surreal> exponents) {
    const Surreal above = any_sum(exponents);
    const Surreal below = random.one_in(3) ? 1 : any_sum(exponents);
    return below.is_zero() ? above : above / below;
  }

  // Whole, fractional, infinite, infinitesimal and quotient exponents, a few at a time.
  std::vector<Surreal> some_exponents() {
    const std::array<Surreal, 8> all = {2,     -1,        Rational(1, 2), Rational(-2, 3),
                                        omega, omega - 1, 1 / omega,      1 / (omega + 1)};
    return {0, 1, random.pick(all), random.pick(all)};
  }

  // With a large integer for ω. The exponents are whole.
  static Rational evaluated(const Surreal& x) {
    const auto at_large = [](const Surreal::Terms& terms) {
      Rational total;
      for (const auto& [exponent, coefficient] : terms) {
        total += coefficient * power(Rational(1'000'000'007), exponent.as_rational()->numerator());
      }
      return total;
    };
    return at_large(x.numerator()) / at_large(x.denominator());
  }

  Guard guard;
  test::Random random{18};
  Surreal omega = omega_to(1);
};

TEST_F(SurrealField, TheFieldLawsHold) {
  for (int trial = 0; trial < test::trials(150); ++trial) {
    const std::vector<Surreal> exponents = some_exponents();
    const Surreal a = any_number(exponents);
    const Surreal b = any_number(exponents);
    const Surreal c = any_number(exponents);
    SCOPED_TRACE(to_text(a, Notation::book) + ", " + to_text(b, Notation::book) + ", " +
                 to_text(c, Notation::book));
    ASSERT_EQ(a + b, b + a);
    ASSERT_EQ(a * b, b * a);
    ASSERT_EQ((a + b) + c, a + (b + c));
    ASSERT_EQ((a * b) * c, a * (b * c));
    ASSERT_EQ(a * (b + c), a * b + a * c);
    ASSERT_EQ(a + b - b, a);
    ASSERT_EQ((a + b - b).hash(), a.hash());
    if (b.is_zero()) continue;
    ASSERT_EQ(a * b / b, a);
    ASSERT_EQ(power(b, -2) * b, 1 / b);
  }
}

TEST_F(SurrealField, TheOrderRespectsSumsAndProducts) {
  for (int trial = 0; trial < test::trials(200); ++trial) {
    const std::vector<Surreal> exponents = some_exponents();
    const Surreal a = any_number(exponents);
    const Surreal b = random.one_in(2) ? any_number(exponents) : a + any_sum(exponents) / omega;
    const Surreal c = any_number(exponents);
    ASSERT_EQ(a <=> b, (a - b).sign() <=> 0);
    ASSERT_EQ(a + c <=> b + c, a <=> b);
    ASSERT_EQ((a * c).sign(), a.sign() * c.sign());
    ASSERT_TRUE(!(a < b && b < c) || a < c);
  }
}

TEST_F(SurrealField, WholeExponentsAgreeWithALargeIntegerForOmega) {
  const std::array<Surreal, 5> exponents = {-2, -1, 0, 1, 3};
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const Surreal a = any_number(exponents);
    const Surreal b = any_number(exponents);
    ASSERT_EQ(evaluated(a + b), evaluated(a) + evaluated(b));
    ASSERT_EQ(evaluated(a * b), evaluated(a) * evaluated(b));
    ASSERT_EQ(a <=> b, evaluated(a) <=> evaluated(b));
  }
}

TEST_F(SurrealField, QuotientsAreInLowestTerms) {
  const Surreal root = omega_to(Rational(1, 2));
  const Surreal tower = omega_to(omega);
  EXPECT_EQ(to_text((omega - 1) / (root - 1), Notation::book), "ω^(1/2) + 1");
  EXPECT_EQ(to_text((tower * tower - omega) / (tower + root), Notation::book), "ω^ω - ω^(1/2)");
  EXPECT_EQ(to_text((omega + 1) / (2 * omega * omega - 2), Notation::ascii), "1/(omega * 2 - 2)");
}

TEST_F(SurrealField, ASeriesIsCutAtAnyExponent) {
  const Surreal small = 1 / omega;
  const Surreal tiny = omega_to(-omega);
  EXPECT_EQ(surreal::terms_above(guard, 1 / (1 - small), -3), 1 + small + small * small);
  EXPECT_EQ(surreal::terms_above(guard, 1 / (1 - small - tiny), -omega * Rational(3, 2)),
            1 / (1 - small) + tiny / power(1 - small, 2));
}

TEST_F(SurrealField, OrdinalsAddInOrder) {
  using surreal::followed_by;
  const Surreal square = omega * omega;
  EXPECT_EQ(followed_by(guard, 1, omega), omega);
  EXPECT_EQ(followed_by(guard, square + omega + 5, omega + 2), square + 2 * omega + 2);
  EXPECT_EQ(surreal::left_after(guard, square + 2 * omega + 2, square + omega + 5), omega + 2);
  EXPECT_EQ(surreal::nim_sum(guard, omega + 3, 3 * omega + 5), 2 * omega + 6);
  EXPECT_FALSE(surreal::is_ordinal(omega - 1));
  EXPECT_FALSE(surreal::is_ordinal(omega_to(omega - 1)));
}

TEST_F(SurrealField, EachLimitHasTwoSides) {
  Surreal tower = 1;
  for (std::size_t level = 0; level < limits::surreal_levels; ++level) tower = omega_to(tower);
  EXPECT_THROW(omega_to(tower), LimitReached);
  const auto all_below = [&](std::size_t count) { return (omega_to(count) - 1) / (omega - 1); };
  EXPECT_EQ(all_below(limits::surreal_terms).numerator().size(), limits::surreal_terms);
  EXPECT_THROW(all_below(limits::surreal_terms + 1), LimitReached);
  EXPECT_EQ(((omega_to(100'000) + 1) / (omega + 2)).denominator().size(), 2U);
  EXPECT_THROW((omega_to(10'000'000) + 1) / (omega + 2), LimitReached);
}

}  // namespace
}  // namespace upstar
