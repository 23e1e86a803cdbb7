#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace upstar {

// An integer of any size: a machine word while it fits, then a shared, immutable big number.
// A result of more than limits::number_bits bits throws LimitReached.
class Integer {
 public:
  Integer() = default;
  template <std::integral Word>
  Integer(Word word) : word_(static_cast<std::int64_t>(word)) {
    if constexpr (std::unsigned_integral<Word> && sizeof(Word) == sizeof(std::int64_t)) {
      if (word_ < 0) widen_unsigned();
    }
  }
  Integer(const Integer& other) : word_(other.word_), big_(other.big_) {
    if (big_ != nullptr) retain();
  }
  Integer(Integer&& other) noexcept
      : word_(other.word_), big_(std::exchange(other.big_, nullptr)) {}
  Integer& operator=(Integer other) noexcept {
    word_ = other.word_;
    std::swap(big_, other.big_);
    return *this;
  }
  ~Integer() {
    if (big_ != nullptr) release();
  }

  // Decimal digits, perhaps after a minus sign. Leading zeros mean nothing.
  static std::optional<Integer> parse(std::string_view text);
  // Least significant word first.
  static Integer from_words(std::span<const std::uint64_t> words);

  bool is_word() const { return big_ == nullptr; }
  // Only if is_word().
  std::int64_t word() const { return word_; }
  // This number, if it lies in 0..most.
  std::optional<std::size_t> as_size(std::size_t most = PTRDIFF_MAX) const {
    if (!is_word() || word_ < 0 || static_cast<std::uint64_t>(word_) > most) return std::nullopt;
    return static_cast<std::size_t>(word_);
  }

  int sign() const { return static_cast<int>(word_ > 0) - static_cast<int>(word_ < 0); }
  bool is_zero() const { return word_ == 0; }
  bool is_odd() const { return is_word() ? (word_ & 1) != 0 : bit(0); }

  // These three look at the magnitude. Zero has no bits.
  std::size_t bit_length() const;
  std::size_t trailing_zeros() const;
  bool bit(std::size_t index) const;

  std::string to_string() const;
  std::uint64_t hash() const;

  friend bool operator==(const Integer& a, const Integer& b) {
    return a.word_ == b.word_ && (a.big_ == b.big_ || compare_big(a, b) == 0);
  }
  friend std::strong_ordering operator<=>(const Integer& a, const Integer& b) {
    return a.is_word() && b.is_word() ? a.word_ <=> b.word_ : compare_big(a, b) <=> 0;
  }

  friend Integer operator+(const Integer& a, const Integer& b) {
    std::int64_t sum = 0;
    if (a.is_word() && b.is_word() && !__builtin_add_overflow(a.word_, b.word_, &sum)) return sum;
    return add_big(a, b);
  }
  friend Integer operator-(const Integer& a, const Integer& b) {
    std::int64_t rest = 0;
    if (a.is_word() && b.is_word() && !__builtin_sub_overflow(a.word_, b.word_, &rest)) return rest;
    return subtract_big(a, b);
  }
  friend Integer operator*(const Integer& a, const Integer& b) {
    std::int64_t all = 0;
    if (a.is_word() && b.is_word() && !__builtin_mul_overflow(a.word_, b.word_, &all)) return all;
    return multiply_big(a, b);
  }
  // The nim-sum.
  friend Integer operator^(const Integer& a, const Integer& b) {
    return a.is_word() && b.is_word() ? Integer(a.word_ ^ b.word_) : xor_big(a, b);
  }
  Integer operator-() const { return Integer() - *this; }
  Integer operator<<(std::size_t bits) const;
  // Rounds down.
  Integer operator>>(std::size_t bits) const;

  Integer& operator+=(const Integer& other) { return *this = *this + other; }
  Integer& operator-=(const Integer& other) { return *this = *this - other; }
  Integer& operator*=(const Integer& other) { return *this = *this * other; }
  Integer& operator^=(const Integer& other) { return *this = *this ^ other; }

  // Both throw Error on a zero divisor. The remainder has the sign of the divisor.
  friend Integer floor_div(const Integer& a, const Integer& b);
  friend Integer floor_mod(const Integer& a, const Integer& b);
  friend Integer gcd(const Integer& a, const Integer& b);
  // The exponent is not negative.
  friend Integer power(const Integer& base, const Integer& exponent);
  // Rounds down. The argument is not negative.
  friend Integer square_root(const Integer& n);

 private:
  struct Big;

  void retain() const;
  void release() const;
  void widen_unsigned();
  static int compare_big(const Integer& a, const Integer& b);
  static Integer add_big(const Integer& a, const Integer& b);
  static Integer subtract_big(const Integer& a, const Integer& b);
  static Integer multiply_big(const Integer& a, const Integer& b);
  static Integer xor_big(const Integer& a, const Integer& b);

  std::int64_t word_ = 0;  // for a big number, its sign
  Big* big_ = nullptr;
};

inline Integer abs(const Integer& n) { return n.sign() < 0 ? -n : n; }

// 2^exponent, for an exponent that is not negative.
inline Integer power_of_two(const Integer& exponent) { return power(Integer(2), exponent); }

}  // namespace upstar
