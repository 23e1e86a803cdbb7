#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "games/hackenbush/graph.hpp"
#include "games/hackenbush/key_writer.hpp"
#include "values/numbers/rational.hpp"

namespace upstar::hackenbush {

// The value of a blue-red picture: an integer plus binary places. Standing it on an edge only puts
// places in front, and a sum costs the length of the shorter term, so a whole tree takes linear
// time, where Rational would copy every digit at every edge.
class Dyadic {
 public:
  Dyadic() = default;
  explicit Dyadic(std::int64_t whole) : whole_(whole) {}
  // x is dyadic, and its integer part fits a word.
  explicit Dyadic(const Rational& x);

  Rational to_rational() const;
  // Approximate.
  double to_double() const {
    return static_cast<double>(whole_) + static_cast<double>(head_) * 0x1p-64;
  }

  bool is_integer() const { return head_ == 0 && tail_.empty(); }
  bool is_zero() const { return whole_ == 0 && is_integer(); }
  int sign() const { return whole_ < 0 ? -1 : static_cast<int>(!is_zero()); }

  // Becomes the value of a blue or red edge that carries this.
  void stand_on(Colour colour);
  // The reverse. The number is positive for blue, and negative for red.
  void step_off(Colour colour);

  // In the canonical form.
  std::optional<Dyadic> option(Player player) const;

  std::size_t most_key_bytes() const { return 3 * KeyWriter::number_bytes + tail_.size(); }
  void write_to(KeyWriter& key) const {
    const auto magnitude = static_cast<std::uint64_t>(whole_ < 0 ? ~whole_ : whole_);
    key.write(4 * magnitude + (whole_ < 0 ? 2 : 0) + (is_integer() ? 0 : 1));
    if (is_integer()) return;
    key.write(__builtin_bswap64(head_));  // the unused places are then high bytes
    key.write(tail_.size());
    for (const std::uint8_t digit : tail_) key.write(digit);
  }

  Dyadic& operator+=(Dyadic other) {
    if (!other.tail_.empty() && add_tail(other.tail_)) add_to_head(1);
    whole_ += other.whole_;
    add_to_head(other.head_);
    return *this;
  }
  Dyadic operator-() const;
  bool operator==(const Dyadic&) const = default;
  std::strong_ordering operator<=>(const Dyadic& other) const {
    if (whole_ != other.whole_) return whole_ <=> other.whole_;
    return head_ != other.head_ ? head_ <=> other.head_ : compare_tails(other);
  }

 private:
  using Places = std::vector<std::uint8_t>;
  static constexpr std::size_t head_places = 64;

  void add_to_head(std::uint64_t places) {
    whole_ += static_cast<int>(__builtin_add_overflow(head_, places, &head_));
  }
  // Returns the carry, and spoils `other`.
  bool add_tail(Places& other);
  std::strong_ordering compare_tails(const Dyadic& other) const;
  void push_place(bool digit);
  bool pop_place();

  std::int64_t whole_ = 0;  // the floor
  std::uint64_t head_ = 0;  // the first places after the point
  Places tail_;             // the rest, the last place first. That one is never 0.
};

// Whether the player would rather have x than y.
inline bool prefers(Player player, const Dyadic& x, const Dyadic& y) {
  return player == Player::left ? x > y : x < y;
}

}  // namespace upstar::hackenbush
