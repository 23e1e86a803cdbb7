#include "games/hackenbush/dyadic.hpp"

#include <algorithm>
#include <bit>

namespace upstar::hackenbush {

Dyadic::Dyadic(const Rational& x) {
  const Integer whole = x.floor();
  const Integer fraction = (x - whole).numerator();
  for (std::size_t place = 0; place < x.exponent(); ++place) push_place(fraction.bit(place));
  whole_ = whole.word();
}

Rational Dyadic::to_rational() const {
  if (is_integer()) return whole_;
  if (tail_.empty()) {
    const auto unused = static_cast<std::size_t>(std::countr_zero(head_));
    return Rational::dyadic(head_ >> unused, head_places - unused) + whole_;
  }
  std::vector<std::uint64_t> words(tail_.size() / head_places + 1);
  for (std::size_t place = 0; place < tail_.size(); ++place) {
    words[place / head_places] |= std::uint64_t{tail_[place]} << (place % head_places);
  }
  const Integer fraction = (Integer(head_) << tail_.size()) + Integer::from_words(words);
  return Rational::dyadic(fraction, head_places + tail_.size()) + whole_;
}

// Berlekamp's rule, read from the top down. A blue edge adds 1 to what is not negative, and turns
// -n + 0.f into 0.00…01f, with n places in front of f. Red is the same with 0 and 1 exchanged.
void Dyadic::stand_on(Colour colour) {
  const bool is_blue = colour == Colour::blue;
  if (is_blue == (whole_ >= 0)) {
    whole_ += is_blue ? 1 : -1;
    return;
  }
  push_place(is_blue);
  for (std::int64_t run = is_blue ? ~whole_ : whole_; run > 0; --run) push_place(!is_blue);
  whole_ = is_blue ? 0 : -1;
}

void Dyadic::step_off(Colour colour) {
  const bool is_blue = colour == Colour::blue;
  if (whole_ != (is_blue ? 0 : -1)) {
    whole_ -= is_blue ? 1 : -1;
    return;
  }
  std::int64_t run = 0;
  while (pop_place() != is_blue) ++run;
  whole_ = is_blue ? ~run : run;
}

std::optional<Dyadic> Dyadic::option(Player player) const {
  const int direction = player == Player::left ? -1 : 1;
  if (is_integer()) {
    return sign() == -direction ? std::optional(Dyadic(whole_ + direction)) : std::nullopt;
  }
  Dyadic moved;
  if (tail_.empty()) {
    moved.head_ = head_ & -head_;
  } else {
    moved.tail_.resize(tail_.size());
    moved.tail_.front() = 1;
  }
  if (player == Player::left) moved = -moved;
  moved += *this;
  return moved;
}

Dyadic Dyadic::operator-() const {
  if (is_integer()) return Dyadic(-whole_);
  Dyadic negative = *this;
  negative.whole_ = ~whole_;
  negative.head_ = tail_.empty() ? -head_ : ~head_;
  for (std::size_t place = 1; place < tail_.size(); ++place) negative.tail_[place] ^= 1U;
  return negative;
}

bool Dyadic::add_tail(Places& other) {
  if (other.size() > tail_.size()) tail_.swap(other);
  unsigned carry = 0;
  std::size_t place = tail_.size() - other.size();
  for (const std::uint8_t digit : other) {
    carry += tail_[place] + digit;
    tail_[place++] = static_cast<std::uint8_t>(carry % 2);
    carry /= 2;
  }
  tail_.erase(tail_.begin(), std::ranges::find(tail_, 1));
  return carry != 0;
}

std::strong_ordering Dyadic::compare_tails(const Dyadic& other) const {
  return std::lexicographical_compare_three_way(tail_.rbegin(), tail_.rend(), other.tail_.rbegin(),
                                                other.tail_.rend());
}

void Dyadic::push_place(bool digit) {
  const auto spilt = static_cast<std::uint8_t>(head_ % 2);
  if (spilt != 0 || !tail_.empty()) tail_.push_back(spilt);
  head_ = (head_ >> 1U) | (static_cast<std::uint64_t>(digit) << (head_places - 1));
}

bool Dyadic::pop_place() {
  const bool digit = (head_ >> (head_places - 1)) != 0;
  head_ <<= 1U;
  if (!tail_.empty()) {
    head_ |= tail_.back();
    tail_.pop_back();
  }
  return digit;
}

}  // namespace upstar::hackenbush
