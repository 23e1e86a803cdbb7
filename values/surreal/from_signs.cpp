#include <fmt/format.h>

#include <utility>

#include "values/support/errors.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/limits.hpp"
#include "values/surreal/ordinal.hpp"
#include "values/surreal/terms.hpp"

namespace upstar::surreal {
namespace {

// A real number, read a run of signs at a time.
struct Coefficient {
  Rational value;
  Rational step = 1;     // what the last sign was worth
  Rational last_change;  // with its sign
  bool has_turned = false;

  void append(Player sign, const Integer& count) {
    const int direction = sign == Player::left ? 1 : -1;
    has_turned = has_turned || value.sign() == -direction;
    const Rational before = step;
    if (has_turned) step = step / power_of_two(count);
    value += (has_turned ? before - step : Rational(count)) * direction;
    last_change = step * direction;
  }
};

// Reads the terms of the normal form off the runs of signs, each run as long as it can be. Where an
// exponent has p pluses so far, a run of ω^(p+1) or more goes on with it, one of ω^p is part of the
// coefficient, and a shorter one starts the next term.
class SignReader {
 public:
  explicit SignReader(Guard& guard) : guard_(guard) {}

  Surreal read(const Signs& signs) && {
    feed(signs.pieces());
    take_run();
    if (stage_ != Stage::between_terms) finish_term();
    return std::move(total_);
  }

 private:
  enum class Stage : std::uint8_t { between_terms, exponent, coefficient };

  // The minuses that an exponent has after so many pluses.
  struct Minuses {
    Surreal pluses_before;
    Surreal count;
  };

  void feed(Signs::Pieces pieces) {
    for (const Signs::Piece& piece : pieces) {
      guard_.poll();
      if (!piece.is_run()) {
        feed_for_ever(piece.body);
        continue;
      }
      if (piece.sign != run_.sign) take_run();
      run_ = {followed_by(guard_, run_.length, piece.length), piece.sign};
    }
  }

  // After a few rounds, each adds the same digits to one coefficient, or else the same terms with
  // their exponents lowered. Either way the rest is a geometric series.
  void feed_for_ever(Signs::Pieces body) {
    if (++depth_ > limits::nested_series) {
      throw LimitReached(
          fmt::format("brackets with both colours inside are nested deeper than the limit of {}",
                      limits::nested_series));
    }
    constexpr int rounds_to_settle = 3;
    for (int round = 0; round < rounds_to_settle; ++round) feed(body);
    const Surreal total = total_;
    const Surreal minuses = first_minuses();
    const Coefficient before = coefficient_;
    feed(body);
    --depth_;
    run_.length = 0;
    if (total_ == total) {
      coefficient_.value = before.value + (coefficient_.value - before.value) /
                                              (1 - coefficient_.step / before.step);
      finish_term();
      return add_minuses(1);
    }
    const Surreal shift = first_minuses() - minuses;
    if (shift.is_zero()) {
      throw Error(
          "this stalk is worth an endless series whose exponents do not fall in equal steps; the "
          "supported numbers are finite sums of powers of ω, and their quotients");
    }
    total_ = total + (total_ - total) / (1 - Surreal::omega_to(guard_, -shift));
    minuses_ = {{0, followed_by(guard_, minuses, repeated_for_ever(guard_, shift))}};
    pluses_ = 0;
    stage_ = Stage::between_terms;
  }

  void take_run() {
    const Player sign = run_.sign;
    for (const auto& [degree, times] : std::exchange(run_.length, 0).numerator()) {
      Integer count = times.numerator();
      if (stage_ != Stage::between_terms && degree < pluses_) finish_term();
      if (stage_ == Stage::coefficient && degree > pluses_) start_term_with_last_block();
      if (stage_ == Stage::between_terms) {
        start_term(sign, degree);
        count -= 1;
      } else if (degree > pluses_ && sign == own_sign_) {
        pluses_ = degree;
        count -= 1;
      } else if (degree > pluses_) {
        add_minuses(Surreal::omega_to(guard_, left_after(guard_, degree, pluses_ + 1)) * count);
        count = 0;
      }
      if (count.is_zero()) continue;
      stage_ = Stage::coefficient;
      coefficient_.append(sign, count);
    }
  }

  // The new exponent shares the last one's signs, as far as its first pluses reach.
  void start_term(Player sign, Surreal pluses) {
    pluses_ = std::move(pluses);
    while (!minuses_.empty() && minuses_.back().pluses_before > pluses_) minuses_.pop_back();
    own_sign_ = sign;
    coefficient_ = {};
    coefficient_.append(sign, 1);
    stage_ = Stage::exponent;
  }

  void start_term_with_last_block() {
    coefficient_.value -= coefficient_.last_change;
    finish_term();
    start_term(coefficient_.last_change.sign() > 0 ? Player::left : Player::right, pluses_);
  }

  void add_minuses(const Surreal& count) {
    if (minuses_.empty() || minuses_.back().pluses_before != pluses_) {
      minuses_.push_back({pluses_, 0});
    }
    minuses_.back().count = followed_by(guard_, minuses_.back().count, count);
  }

  Surreal first_minuses() const {
    return !minuses_.empty() && minuses_.front().pluses_before.is_zero() ? minuses_.front().count
                                                                         : 0;
  }

  void finish_term() {
    Signs exponent(guard_);
    Surreal pluses;
    for (const auto& [pluses_before, count] : minuses_) {
      exponent.append(Player::left, left_after(guard_, pluses_before, pluses));
      exponent.append(Player::right, count);
      pluses = pluses_before;
    }
    exponent.append(Player::left, left_after(guard_, pluses_, pluses));
    total_ += Surreal::omega_to(guard_, number_of(guard_, exponent)) * coefficient_.value;
    stage_ = Stage::between_terms;
  }

  Guard& guard_;
  Signs::Piece run_;       // which the next piece may yet lengthen
  Surreal total_;          // of the finished terms
  std::size_t depth_ = 0;  // in brackets
  Stage stage_ = Stage::between_terms;
  Player own_sign_ = Player::left;
  Surreal pluses_;  // these two are the signs of the latest exponent
  std::vector<Minuses> minuses_;
  Coefficient coefficient_;
};

}  // namespace

Surreal number_of(Guard& guard, const Signs& signs) {
  const Signs::Pieces pieces = signs.pieces();
  if (pieces.empty()) return 0;
  if (const Signs::Piece& only = pieces.front(); pieces.size() == 1 && only.is_run()) {
    return only.sign == Player::left ? only.length : -only.length;
  }
  return SignReader(guard).read(signs);
}

}  // namespace upstar::surreal
