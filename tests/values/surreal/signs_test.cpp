#include <gtest/gtest.h>

#include <array>
#include <string>

#include "tests/support/random.hpp"
#include "values/support/errors.hpp"
#include "values/surreal.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/simplest.hpp"

namespace upstar::surreal {
namespace {

class SignExpansions : public testing::Test {
 protected:
  Surreal omega_to(const Surreal& exponent) { return Surreal::omega_to(guard, exponent); }

  Signs read(std::string_view text) {
    std::vector<Signs> open(1, Signs(guard));
    for (const char letter : text) {
      if (letter == '[') {
        open.emplace_back(guard);
      } else if (letter == ']') {
        Signs body = std::move(open.back());
        open.pop_back();
        open.back().append_for_ever(std::move(body));
      } else {
        open.back().append(letter == '+' ? Player::left : Player::right, 1);
      }
    }
    return open.back();
  }

  std::string any_text(int depth) {
    std::string text;
    for (int items = random.between(1, 3); items > 0; --items) {
      if (depth > 0 && random.one_in(2)) {
        text += "[" + any_text(depth - 1) + "]";
      } else {
        text += random.one_in(2) ? '+' : '-';
      }
    }
    return text;
  }

  // Nothing if it lies outside the field.
  std::optional<Surreal> worth(const Signs& signs) {
    try {
      return number_of(guard, signs);
    } catch (const Error&) {
      return std::nullopt;
    }
  }

  Surreal any_place_below(const Surreal& length) {
    for (;;) {
      Surreal place;
      for (int degree = 0; degree < 3; ++degree) {
        if (random.one_in(2)) place += omega_to(degree) * random.between(1, 4);
      }
      if (place < length) return place;
    }
  }

  static Player first_sign(Signs::Pieces pieces) {
    return pieces.front().is_run() ? pieces.front().sign : first_sign(pieces.front().body);
  }

  Guard guard;
  test::Random random{11};
  Surreal omega = omega_to(1);
};

TEST_F(SignExpansions, KnownNumbersGoBothWays) {
  const Rational half(1, 2);
  const std::vector<std::pair<std::string, Surreal>> known = {
      {"[+-]", Rational(2, 3)},
      {"+-[-+]", Rational(1, 3)},
      {"+[-]", 1 / omega},
      {"+[-]+", 2 / omega},
      {"+[-]-", half / omega},
      {"+[-][-]", omega_to(-2)},
      {"+[-][+]", omega_to(-half)},
      {"+[[-]]", omega_to(-omega)},
      {"[+]-", omega - 1},
      {"[+][-]", omega * half},
      {"[+][[-]]", omega_to(half)},
      {"[+][[[-]]]", omega_to(1 / omega)},
      {"[+-]+", Rational(2, 3) + 1 / omega},
      {"[+[-]]", 1 / (omega - 1)},
      {"[+[-]-[+]]", 1 / (omega + 1)},
      {"[[+[-]]]", 1 / (omega - 1) / (1 - omega_to(-omega))},
  };
  for (const auto& [text, x] : known) {
    EXPECT_EQ(to_text(number_of(guard, read(text)), Notation::book), to_text(x, Notation::book));
    EXPECT_EQ(signs_of(guard, x).text(), text);
  }
}

TEST_F(SignExpansions, RationalsAgreeWithTheirFirstSigns) {
  for (int trial = 0; trial < test::trials(200); ++trial) {
    const Rational x(random.between(-200, 200), random.between(1, 60));
    const Signs signs = signs_of(guard, x);
    ASSERT_EQ(number_of(guard, signs), x);
    if (x.is_dyadic()) {
      ASSERT_EQ(signs.text(), sign_expansion(guard, x));
      continue;
    }
    const Rational close = Rational::dyadic(2 * (x * power_of_two(400)).floor() + 1, 401);
    ASSERT_EQ(signs.before(250).text(), sign_expansion(guard, close).substr(0, 250));
  }
}

TEST_F(SignExpansions, SignsSurviveTheWayToANumberAndBack) {
  int supported = 0;
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const std::string text = any_text(3);
    SCOPED_TRACE(text);
    const Signs signs = read(text);
    const std::optional<Surreal> x = worth(signs);
    if (!x) continue;
    ++supported;
    const Signs back = signs_of(guard, *x);
    ASSERT_EQ(number_of(guard, read(back.text())), *x);
    ASSERT_EQ(back.length(), signs.length());
    ASSERT_EQ(birthday(guard, *x), signs.length());
    for (int sample = 0; sample < 5; ++sample) {
      const Surreal place = any_place_below(signs.length());
      ASSERT_EQ(first_sign(back.from(place).pieces()), first_sign(signs.from(place).pieces()));
    }
  }
  EXPECT_GT(supported, test::trials(300) / 2);
}

// That is what defines the number: it is the simplest on the proper side of each truncation.
TEST_F(SignExpansions, ANumberIsAboveJustTheTruncationsThatAPlusFollows) {
  for (int trial = 0; trial < test::trials(300); ++trial) {
    const std::string text = any_text(3);
    SCOPED_TRACE(text);
    const Signs signs = read(text);
    const std::optional<Surreal> x = worth(signs);
    for (int sample = 0; x && sample < 4; ++sample) {
      const Surreal place = any_place_below(signs.length());
      const Surreal start = number_of(guard, signs.before(place));
      ASSERT_NE(start, *x);
      ASSERT_EQ(start < *x, first_sign(signs.from(place).pieces()) == Player::left);
    }
  }
}

TEST_F(SignExpansions, TheSimplestNumberBetweenTwoIsWhatTheirSignsShare) {
  for (int trial = 0; trial < test::trials(400); ++trial) {
    const std::string shared = any_text(2);
    const std::string below = shared + (random.one_in(4) ? "" : "-" + any_text(2));
    const std::string above = shared + (random.one_in(4) ? "" : "+" + any_text(2));
    SCOPED_TRACE(testing::Message() << below << " " << above);
    const auto [low, middle, high] =
        std::array{worth(read(below)), worth(read(shared)), worth(read(above))};
    if (!low || !middle || !high) continue;
    ASSERT_EQ(common_ancestor(guard, *high, *low), *middle);
    // With an end left out, the way goes on by one sign, and then back for as long as it must.
    if (const auto next = worth(read(shared + "+"))) {
      ASSERT_EQ(simplest_in(guard, {End{*middle}, End{*next, true}}), next);
      ASSERT_EQ(simplest_in(guard, {End{*middle}, End{*next}}), worth(read(shared + "+-")));
    }
  }
}

TEST_F(SignExpansions, BirthdaysReachPastWhatBracketsSpell) {
  const Surreal third = Rational(1, 3);
  const Surreal tower = omega_to(omega);
  EXPECT_EQ(birthday(guard, tower - 1), tower + 1);
  EXPECT_EQ(birthday(guard, omega_to(third)), tower);
  EXPECT_EQ(birthday(guard, omega_to(third) * 2 + omega_to(Rational(1, 4))), tower * 2 + omega);
  EXPECT_EQ(birthday(guard, 1 / (omega - 2)), omega * omega);
  EXPECT_EQ(birthday(guard, omega + Rational(1, 1'000'000'007)), omega * 2);
  EXPECT_THROW(birthday(guard, omega_to(omega_to(third))), Error);
  EXPECT_THROW(signs_of(guard, omega_to(third)), Error);
  EXPECT_THROW(signs_of(guard, 1 / (omega - 2)), Error);
  EXPECT_THROW(signs_of(guard, tower).text(), Error);
  EXPECT_THROW(signs_of(guard, Rational(1, 1'000'000'007)), LimitReached);
  EXPECT_THROW(number_of(guard, read("[[+][[-]]]")), Error);
}

}  // namespace
}  // namespace upstar::surreal
