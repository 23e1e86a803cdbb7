#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "values/support/errors.hpp"
#include "values/surreal.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/limits.hpp"
#include "values/surreal/ordinal.hpp"
#include "values/surreal/series.hpp"
#include "values/surreal/simplest.hpp"
#include "values/surreal/terms.hpp"

namespace upstar::surreal {
namespace {

// Thrown inside this file only, for a number whose signs do not repeat.
struct Irregular : std::exception {
  explicit Irregular(std::string why) : reason(std::move(why)) {}
  std::string reason;
};

Player sign_of(const Rational& r) { return r.sign() > 0 ? Player::left : Player::right; }

// The signs of r after its first, each `block` times. Past the first change of sign they are the
// binary digits of r, less the last 1.
void append_coefficient(Guard& guard, Signs& signs, const Rational& r, const Surreal& block) {
  const Player outward = sign_of(r);
  const Rational size = abs(r);
  signs.append(outward, block * (size.ceil() - 1));
  if (size.is_integer()) return;
  signs.append(opponent(outward), block);
  const Integer& whole = size.denominator();
  Integer rest = floor_mod(size.numerator(), whole);
  const auto append_digit = [&](Signs& to) {
    guard.poll();
    rest = rest << 1;
    to.append(rest >= whole ? outward : opponent(outward), block);
    if (rest >= whole) rest -= whole;
  };
  for (std::size_t place = size.is_dyadic() ? 1 : 0; place < size.exponent(); ++place) {
    append_digit(signs);
  }
  if (size.is_dyadic()) return;
  Signs period(guard);
  const Integer first = rest;
  do {
    append_digit(period);
  } while (rest != first);
  signs.append_for_ever(std::move(period));
}

Signs regular_signs_of(Guard& guard, const Surreal& x);

// An exponent without the minuses that are left out: so many pluses, and then the rest.
struct Reduced {
  Surreal pluses;
  Signs rest;
};

// Takes the terms of a normal form in order.
class Exponents {
 public:
  explicit Exponents(Guard& guard) : guard_(guard) {}

  Reduced reduce(const Term& term) {
    const Signs signs = regular_signs_of(guard_, term.exponent);
    const std::optional<Term> last = std::exchange(last_, term);
    if (!last) return {0, signs};
    const Surreal shared = common_ancestor(guard_, last->exponent, term.exponent);
    const int more = shared == last->exponent && !last->coefficient.is_dyadic() ? 1 : 0;
    const Surreal length = birthday(guard_, shared);
    return {signs.before(length).count(Player::left), signs.from(length + more)};
  }

  // After endless terms whose exponents start with ever more minuses, up to that many.
  void pass_to_limit(const Surreal& minuses) { last_ = {-minuses, 1}; }

 private:
  Guard& guard_;
  std::optional<Term> last_;
};

class Speller {
 public:
  explicit Speller(Guard& guard) : guard_(guard), exponents_(guard) {}

  void spell(Surreal x, Signs& signs) {
    while (!x.is_finite_sum()) {
      // The series from one term of the numerator never reaches a term that is infinitely further
      // off than the denominator's terms are from each other.
      const Surreal spread = -x.denominator().back().exponent;
      Terms near = x.numerator();
      std::erase_if(near, [&](const Term& term) {
        return term.exponent != x.degree() &&
               (x.degree() - term.exponent).degree() > spread.degree();
      });
      if (near.size() == x.numerator().size()) return spell_series(x, spread, signs);
      const Surreal start =
          Surreal::sum_of(guard_, near) / Surreal::sum_of(guard_, x.denominator());
      spell(start, signs);
      x -= start;
    }
    for (const Term& term : x.numerator()) spell_term(term, signs);
  }

 private:
  // What is left of a series, as a multiple of a power of ω.
  struct Remainder {
    Surreal shape;
    Surreal degree;
    std::size_t blocks_before;
  };

  void spell_term(const Term& term, Signs& signs) {
    auto [pluses, rest] = exponents_.reduce(term);
    const Player own = sign_of(term.coefficient);
    signs.append(own, Surreal::omega_to(guard_, pluses));
    for (const Signs::Piece& piece : rest.pieces()) {
      if (!piece.is_run()) {
        throw Irregular(
            "an exponent in it has endless signs of both kinds, which make ever longer "
            "runs");
      }
      if (piece.sign == Player::left) {
        pluses = followed_by(guard_, pluses, piece.length);
        signs.append(own, Surreal::omega_to(guard_, pluses));
      } else {
        signs.append(opponent(own), blocks_of(guard_, pluses + 1, piece.length));
      }
    }
    append_coefficient(guard_, signs, term.coefficient, Surreal::omega_to(guard_, pluses));
  }

  Surreal first_minuses(const Surreal& exponent) const {
    return exponent.sign() >= 0 ? 0 : regular_signs_of(guard_, exponent).pieces().front().length;
  }

  // Whether taking `step` from the exponent only lengthens the minuses that it starts with.
  bool falls_steadily(const Surreal& exponent, const Surreal& step) const {
    const Surreal minuses = first_minuses(exponent);
    return !minuses.is_zero() && first_minuses(exponent - step) == minuses + step;
  }

  // Long division, until a remainder comes round again.
  void spell_series(Surreal x, const Surreal& spread, Signs& signs) {
    const Surreal unit = Surreal::omega_to(guard_, spread.degree());
    std::vector<Surreal> blocks;
    std::vector<Remainder> seen;
    while (is_ordinal(unit) && blocks.size() < limits::surreal_terms) {
      Remainder now{x / Surreal::omega_to(guard_, x.degree()), x.degree(), blocks.size()};
      for (const Remainder& earlier : seen) {
        if (earlier.shape != now.shape) continue;
        const Surreal shift = earlier.degree - now.degree;
        if (is_ordinal(shift) && shift.numerator().size() == 1) {
          return spell_repeat(blocks, earlier, shift, signs);
        }
      }
      if (falls_steadily(now.degree, unit)) seen.push_back(std::move(now));
      x -= blocks.emplace_back(nearest_terms(guard_, x, spread));
      if (is_growing(blocks)) break;
    }
    throw Irregular(
        fmt::format("it is an endless series, and no repeat was found in its first {} terms",
                    std::max<std::size_t>(blocks.size(), 1)));
  }

  // Where each block is a series itself, one that repeats keeps their denominators small.
  static bool is_growing(const std::vector<Surreal>& blocks) {
    constexpr std::size_t slack = 16;
    return blocks.back().denominator().size() > 2 * blocks.front().denominator().size() + slack;
  }

  void spell_repeat(std::span<const Surreal> blocks, const Remainder& start, const Surreal& shift,
                    Signs& signs) {
    for (const Surreal& block : blocks) spell(block, signs);
    Signs body(guard_);
    for (const Surreal& block : blocks.subspan(start.blocks_before)) {
      spell(block / Surreal::omega_to(guard_, shift), body);
    }
    signs.append_for_ever(std::move(body));
    exponents_.pass_to_limit(
        followed_by(guard_, first_minuses(start.degree), repeated_for_ever(guard_, shift)));
  }

  Guard& guard_;
  Exponents exponents_;
};

Signs regular_signs_of(Guard& guard, const Surreal& x) {
  Signs signs(guard);
  if (const Rational* r = x.as_rational(); r == nullptr) {
    Speller(guard).spell(x, signs);
  } else if (!r->is_zero()) {
    signs.append(sign_of(*r), 1);
    append_coefficient(guard, signs, *r, 1);
  }
  return signs;
}

// How many signs these signs of an exponent give. It brings the count of pluses up to date.
Surreal length_given_by(Guard& guard, Signs::Pieces pieces, Surreal& pluses) {
  Surreal length;
  for (const Signs::Piece& piece : pieces) {
    Surreal more;
    if (!piece.is_run()) {
      const Surreal before = pluses;
      const Surreal once = length_given_by(guard, piece.body, pluses);
      pluses =
          followed_by(guard, before, repeated_for_ever(guard, left_after(guard, pluses, before)));
      more = std::max(Surreal::omega_to(guard, pluses), repeated_for_ever(guard, once));
    } else if (piece.sign == Player::left) {
      pluses = followed_by(guard, pluses, piece.length);
      more = Surreal::omega_to(guard, pluses);
    } else {
      more = blocks_of(guard, pluses + 1, piece.length);
    }
    length = followed_by(guard, length, more);
  }
  return length;
}

Surreal birthday_of_rational(Guard& guard, const Rational& r) {
  return r.is_dyadic() ? Surreal(number_birthday(r)) : Surreal::omega_to(guard, 1);
}

Surreal birthday_of_sum(Guard& guard, const Terms& terms) {
  Exponents exponents(guard);
  Surreal day;
  for (const Term& term : terms) {
    auto [pluses, rest] = exponents.reduce(term);
    day = followed_by(guard, day, Surreal::omega_to(guard, pluses));
    day = followed_by(guard, day, length_given_by(guard, rest.pieces(), pluses));
    const Surreal later_signs = left_after(guard, birthday_of_rational(guard, term.coefficient), 1);
    day = followed_by(guard, day, blocks_of(guard, pluses, later_signs));
  }
  return day;
}

bool has_whole_exponents(const Terms& terms) {
  return std::ranges::all_of(terms, [](const Term& term) {
    const Rational* exponent = term.exponent.as_rational();
    return exponent != nullptr && exponent->is_integer();
  });
}

std::string brief_text_of(const Surreal& x) {
  constexpr std::size_t most_characters = 60;
  return shortened(to_text(x, Notation::book), most_characters, Notation::book);
}

}  // namespace

Signs signs_of(Guard& guard, const Surreal& x) {
  try {
    return regular_signs_of(guard, x);
  } catch (const Irregular& irregular) {
    throw Error(fmt::format("brackets cannot spell {}: {}", brief_text_of(x), irregular.reason));
  }
}

Surreal birthday(Guard& guard, const Surreal& x) {
  if (const Rational* r = x.as_rational()) return birthday_of_rational(guard, *r);
  try {
    if (x.is_finite_sum()) return birthday_of_sum(guard, x.numerator());
    if (!has_whole_exponents(x.numerator()) || !has_whole_exponents(x.denominator())) {
      return regular_signs_of(guard, x).length();
    }
    // The rest is ω terms, each of fewer than ω² signs, and endlessly many of them with ω or more.
    return followed_by(guard, birthday_of_sum(guard, terms_above(guard, x, 0).numerator()),
                       Surreal::omega_to(guard, 2));
  } catch (const Irregular&) {
    throw Error(fmt::format(
        "cannot find the birthday of {}: that needs a finite sum whose exponents have signs that "
        "repeat, a quotient with whole exponents, or a number that brackets can spell",
        brief_text_of(x)));
  }
}

}  // namespace upstar::surreal
