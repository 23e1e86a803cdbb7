#include <gtest/gtest.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <set>
#include <vector>

#include "tests/support/random.hpp"
#include "values/numbers/nim_product.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"
#include "values/surreal.hpp"

namespace upstar::test {
namespace {

// A different back end from the product's, so that it can judge it.
using Reference = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                boost::multiprecision::et_off>;

std::vector<Reference> near_word_edges() {
  std::vector<Reference> numbers;
  for (const int bits : {0, 2, 31, 32, 62, 63, 64, 100}) {
    for (const int offset : {-1, 0, 1}) {
      numbers.push_back((Reference(1) << bits) + offset);
      numbers.push_back(-numbers.back());
    }
  }
  return numbers;
}

Integer from(const Reference& n) { return *Integer::parse(n.str()); }

TEST(Integer, AgreesWithAnotherLibraryAtTheEdgesOfAWord) {
  for (const Reference& x : near_word_edges()) {
    const Integer a = from(x);
    EXPECT_EQ(a.to_string(), x.str());
    EXPECT_EQ(-a, from(-x));
    EXPECT_EQ(a.is_odd(), x % 2 != 0);
    EXPECT_EQ(a.is_word(), x >= INT64_MIN && x <= INT64_MAX);
    EXPECT_EQ(a.as_size(10).has_value(), x >= 0 && x <= 10);
    for (unsigned bit = 0; bit < 140; ++bit) EXPECT_EQ(a.bit(bit), bit_test(abs(x), bit));
    for (const std::size_t bits : {0, 1, 31, 62, 63, 64, 200}) {
      EXPECT_EQ(a << bits, from(x * (Reference(1) << bits)));
      EXPECT_EQ(a >> bits, floor_div(a, Integer(1) << bits));
    }
    for (const Reference& y : near_word_edges()) {
      const Integer b = from(y);
      EXPECT_EQ(a + b, from(x + y));
      EXPECT_EQ(a - b, from(x - y));
      EXPECT_EQ(a * b, from(x * y));
      EXPECT_EQ(abs(a) ^ abs(b), from(abs(x) ^ abs(y)));
      EXPECT_EQ(gcd(a, b), from(gcd(x, y)));
      EXPECT_EQ(a < b, x < y);
      EXPECT_EQ(a == b, x == y);
      EXPECT_EQ((a + b - b).hash(), a.hash());
      if (y == 0) continue;
      const Integer rest = floor_mod(a, b);
      EXPECT_EQ(floor_div(a, b) * b + rest, a);
      EXPECT_TRUE(rest.is_zero() || (rest.sign() == b.sign() && abs(rest) < abs(b)));
    }
  }
}

TEST(Integer, ReadsOnlyDecimals) {
  EXPECT_EQ(Integer::parse("010"), Integer(10));
  EXPECT_EQ(Integer::parse("-000100000000000000000000"), -power(Integer(10), 20));
  EXPECT_EQ(Integer(UINT64_MAX).to_string(), "18446744073709551615");
  for (const char* text : {"", "-", "0x10", "1 ", "+1"}) EXPECT_FALSE(Integer::parse(text)) << text;
}

TEST(Integer, HasALimitOnItsBits) {
  const Integer largest_power = power_of_two(limits::number_bits - 1);
  EXPECT_EQ(largest_power.bit_length(), limits::number_bits);
  EXPECT_THROW(largest_power + largest_power, LimitReached);
  EXPECT_THROW(largest_power * largest_power, LimitReached);
  EXPECT_THROW(power_of_two(limits::number_bits), LimitReached);
  EXPECT_THROW(power(Integer(3), power_of_two(100)), LimitReached);
  EXPECT_EQ(power(Integer(-1), power_of_two(100) + 1), -1);
}

TEST(Rational, FollowsTheSchoolRules) {
  Random random(1);
  const auto draw = [&] {
    const int numerator = random.between(-40, 40);
    return Rational(numerator,
                    random.one_in(3) ? random.between(1, 12) : Integer(1) << random.between(0, 70));
  };
  for (int trial = 0; trial < trials(2000); ++trial) {
    const Rational a = draw();
    const Rational b = draw();
    const Integer ad = a.numerator() * b.denominator();
    const Integer bc = b.numerator() * a.denominator();
    const Integer below = a.denominator() * b.denominator();
    ASSERT_EQ(a + b, Rational(ad + bc, below));
    ASSERT_EQ(a * b, Rational(a.numerator() * b.numerator(), below));
    ASSERT_EQ(a <=> b, ad <=> bc);
    ASSERT_TRUE(a.floor() <= a && a < a.floor() + 1);
    ASSERT_TRUE(b.is_zero() || a / b == Rational(ad, bc));
  }
  EXPECT_THROW(Rational(1) / 0, Error);
  EXPECT_EQ(power(Rational(-2, 3), -3), Rational(-27, 8));
  EXPECT_DOUBLE_EQ((Rational(3) / power_of_two(80)).to_double(), 3 / 0x1p80);
}

// Walks down the tree of numbers, as a Hackenbush stalk does.
Rational from_signs(const std::string& signs) {
  Rational x;
  Rational step = 1;
  for (const char sign : signs) {
    if (sign != signs.front() || step != 1) step = step / 2;
    x += sign == '+' ? step : -step;
  }
  return x;
}

TEST(Surreal, SignExpansionsGiveBirthdaysAndOrdinalSums) {
  const Guard guard;
  Random random(2);
  const auto draw = [&] {
    std::string signs;
    while (!random.one_in(6)) signs += random.one_in(2) ? '+' : '-';
    return signs;
  };
  for (int trial = 0; trial < trials(2000); ++trial) {
    const std::string base = draw();
    const std::string branch = draw();
    ASSERT_EQ(sign_expansion(guard, from_signs(base)), base);
    ASSERT_EQ(number_birthday(from_signs(base)), base.size());
    ASSERT_EQ(ordinal_sum(from_signs(base), from_signs(branch)), from_signs(base + branch));
  }
  EXPECT_THROW(sign_expansion(guard, power_of_two(100)), LimitReached);
}

TEST(Surreal, TheSimplestNumberIsTheFirstBorn) {
  Random random(3);
  const auto draw = [&] {
    const Rational at = Rational::dyadic(random.between(-24, 24), 3);
    return IntervalEnd{at, random.one_in(2)};
  };
  for (int trial = 0; trial < trials(1000); ++trial) {
    const IntervalEnd low = draw();
    const IntervalEnd high = random.one_in(4) ? IntervalEnd{low.at, random.one_in(2)} : draw();
    std::optional<Rational> first_born;
    for (int sixteenths = -48; sixteenths <= 48; ++sixteenths) {
      const Rational x = Rational::dyadic(sixteenths, 4);
      const bool fits = (low.is_included ? low.at <= x : low.at < x) &&
                        (high.is_included ? x <= high.at : x < high.at);
      if (fits && (!first_born || number_birthday(x) < number_birthday(*first_born)))
        first_born = x;
    }
    ASSERT_EQ(simplest_between(low, high), first_born);
  }
}

TEST(NimProduct, IsTheMexOfItsOptions) {
  Guard guard;
  constexpr int size = 20;
  std::vector product(size, std::vector<int>(size));
  for (int a = 0; a < size; ++a) {
    for (int b = 0; b < size; ++b) {
      std::set<int> options;
      for (int i = 0; i < a; ++i) {
        for (int j = 0; j < b; ++j) options.insert(product[i][b] ^ product[a][j] ^ product[i][j]);
      }
      while (options.contains(product[a][b])) ++product[a][b];
      EXPECT_EQ(nim_product(guard, a, b), product[a][b]);
    }
  }
  const Integer fermat = power_of_two(128);
  EXPECT_EQ(nim_product(guard, fermat, fermat), fermat + (fermat >> 1));
}

}  // namespace
}  // namespace upstar::test
