#include "values/numbers/integer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/multiprecision/gmp.hpp>
#include <charconv>
#include <new>
#include <numeric>

#include "values/platform/memory.hpp"
#include "values/support/errors.hpp"
#include "values/support/hash.hpp"
#include "values/support/limits.hpp"

namespace upstar {
namespace {

namespace mp = boost::multiprecision;

// The GMP back end prints and multiplies long numbers far faster than cpp_int.
using BigNumber = mp::number<mp::gmp_int, mp::et_off>;

// For the few operations that Boost lacks, or refuses on negative numbers.
mpz_srcptr raw(const BigNumber& n) { return n.backend().data(); }

void require_bits(std::uint64_t bits) {
  if (bits > limits::number_bits) {
    throw LimitReached(fmt::format("this number would pass the limit of 2^{} bits",
                                   std::countr_zero(limits::number_bits)));
  }
}

// GMP ends the program if it is refused memory, as under `ulimit`, and has no way to recover. So
// first borrow, untouched, more than any of its operations needs for numbers of this many bits.
void require_workspace(std::size_t bits) {
  static const bool may_be_refused = is_memory_capped();
  if (!may_be_refused) return;

  const std::size_t bytes = 4096 + 2 * bits;
  // A large block may be mapped apart, so it shows room in the heap only if it covers the heap's
  // next growth too.
  constexpr std::size_t least_mapped = std::size_t{120} << 10U;
  constexpr std::size_t heap_growth = std::size_t{8} << 20U;
  void* volatile const trial =
      ::operator new(bytes < least_mapped ? bytes : bytes + heap_growth, std::nothrow);
  if (trial == nullptr) throw OutOfMemory();
  ::operator delete(trial);
}

void require_divisor(const Integer& divisor) {
  if (divisor.is_zero()) throw Error("division by zero");
}

std::uint64_t magnitude(std::int64_t word) {
  const auto bits = static_cast<std::uint64_t>(word);
  return word < 0 ? -bits : bits;
}

// GMP's own conversions go through `long`, and its limbs too may have only 32 bits.
constexpr std::size_t limb_bits = GMP_NUMB_BITS;

// The 64 bits of the magnitude from bit 64 * index up.
std::uint64_t word_of(const BigNumber& n, std::size_t index) {
  constexpr std::size_t limbs = 64 / limb_bits;
  std::uint64_t word = 0;
  for (std::size_t limb = 0; limb < limbs; ++limb) {
    const std::uint64_t bits = mpz_getlimbn(raw(n), static_cast<mp_size_t>(index * limbs + limb));
    word |= bits << (limb * limb_bits);
  }
  return word;
}

std::optional<std::int64_t> as_word(const BigNumber& n) {
  if (mpz_size(raw(n)) > 64 / limb_bits) return std::nullopt;
  const std::uint64_t bits = word_of(n, 0);
  const bool is_negative = n.sign() < 0;
  if (bits > magnitude(is_negative ? INT64_MIN : INT64_MAX)) return std::nullopt;
  return static_cast<std::int64_t>(is_negative ? -bits : bits);
}

}  // namespace

struct Integer::Big {
  BigNumber number;
  std::size_t owners = 1;

  // Every number that fits a word is kept as one, so that each has one representation.
  static Integer wrap(BigNumber number) {
    if (const auto word = as_word(number)) return *word;
    require_bits(mpz_sizeinbase(raw(number), 2));
    Integer result = number.sign();
    result.big_ = new Big{std::move(number)};
    return result;
  }

  template <class Operation>
  static auto apply(const Integer& a, Operation operation) {
    return a.is_word() ? operation(BigNumber(a.word_)) : operation(a.big_->number);
  }

  template <class Operation>
  static Integer combine(const Integer& a, const Integer& b, Operation operation) {
    require_workspace(a.bit_length() + b.bit_length());
    return apply(a, [&](const BigNumber& x) {
      return apply(b, [&](const BigNumber& y) { return wrap(operation(x, y)); });
    });
  }

  static Integer divide(const Integer& a, const Integer& b,
                        void (*division)(mpz_ptr, mpz_srcptr, mpz_srcptr)) {
    return combine(a, b, [&](const BigNumber& x, const BigNumber& y) {
      BigNumber result;
      division(result.backend().data(), raw(x), raw(y));
      return result;
    });
  }
};

void Integer::retain() const { ++big_->owners; }

void Integer::release() const {
  if (--big_->owners == 0) delete big_;
}

void Integer::widen_unsigned() {
  require_workspace(64);
  *this = Big::wrap(BigNumber(static_cast<std::uint64_t>(word_)));
}

std::optional<Integer> Integer::parse(std::string_view text) {
  std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  std::int64_t word = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), word).ec == std::errc{}) return word;

  digits.remove_prefix(digits.find_first_not_of('0'));  // Boost would read them as octal
  require_bits(std::uint64_t{digits.size()} * 3);
  require_workspace(digits.size() * 4);
  const BigNumber number{std::string(digits)};
  return Big::wrap(text.starts_with('-') ? -number : number);
}

Integer Integer::from_words(std::span<const std::uint64_t> words) {
  require_workspace(words.size() * 64);
  BigNumber number;
  mpz_import(number.backend().data(), words.size(), -1, sizeof(std::uint64_t), 0, 0, words.data());
  return Big::wrap(std::move(number));
}

std::size_t Integer::bit_length() const {
  if (is_word()) return 64 - std::countl_zero(magnitude(word_));
  return mpz_sizeinbase(raw(big_->number), 2);
}

std::size_t Integer::trailing_zeros() const {
  if (is_zero()) return 0;
  return is_word() ? std::countr_zero(magnitude(word_)) : mpz_scan1(raw(big_->number), 0);
}

bool Integer::bit(std::size_t index) const {
  if (is_word()) return index < 64 && ((magnitude(word_) >> index) & 1U) != 0;
  return ((word_of(big_->number, index / 64) >> (index % 64)) & 1U) != 0;
}

std::string Integer::to_string() const {
  if (is_word()) return std::to_string(word_);
  require_workspace(bit_length());
  return big_->number.str();
}

std::uint64_t Integer::hash() const {
  std::uint64_t hash = mix(static_cast<std::uint64_t>(word_));
  if (is_word()) return hash;
  const std::size_t words = (bit_length() + 63) / 64;
  for (std::size_t index = 0; index < words; ++index) {
    hash = mix(hash + 1, word_of(big_->number, index));
  }
  return hash;
}

int Integer::compare_big(const Integer& a, const Integer& b) {
  if (a.is_word()) return -b.sign();
  return b.is_word() ? a.sign() : a.big_->number.compare(b.big_->number);
}

Integer Integer::add_big(const Integer& a, const Integer& b) {
  return Big::combine(a, b, std::plus{});
}

Integer Integer::subtract_big(const Integer& a, const Integer& b) {
  return Big::combine(a, b, std::minus{});
}

Integer Integer::multiply_big(const Integer& a, const Integer& b) {
  require_bits(a.bit_length() + b.bit_length() - 1);
  return Big::combine(a, b, std::multiplies{});
}

Integer Integer::xor_big(const Integer& a, const Integer& b) {
  return Big::combine(a, b, std::bit_xor{});
}

Integer Integer::operator<<(std::size_t bits) const {
  if (is_zero() || bits == 0) return *this;
  require_bits(bits);
  const std::size_t length = bit_length() + bits;
  if (length < 64) return word_ * (std::int64_t{1} << bits);
  require_bits(length);
  require_workspace(bit_length() + bits);
  return Big::apply(*this, [&](const BigNumber& n) { return Big::wrap(n << bits); });
}

Integer Integer::operator>>(std::size_t bits) const {
  if (is_word()) return word_ >> std::min<std::size_t>(bits, 63);
  if (bits == 0) return *this;
  require_workspace(bit_length());
  return Big::wrap(big_->number >> bits);  // which with GMP rounds a negative number down too
}

Integer floor_div(const Integer& a, const Integer& b) {
  require_divisor(b);
  if (b == -1) return -a;  // the one quotient that can overflow a word
  if (!a.is_word() || !b.is_word()) return Integer::Big::divide(a, b, mpz_fdiv_q);
  const bool was_rounded_up = a.word_ % b.word_ != 0 && a.sign() != b.sign();
  return a.word_ / b.word_ - (was_rounded_up ? 1 : 0);
}

Integer floor_mod(const Integer& a, const Integer& b) {
  require_divisor(b);
  if (b == -1) return 0;
  if (!a.is_word() || !b.is_word()) return Integer::Big::divide(a, b, mpz_fdiv_r);
  const std::int64_t rest = a.word_ % b.word_;
  return rest != 0 && a.sign() != b.sign() ? rest + b.word_ : rest;
}

Integer gcd(const Integer& a, const Integer& b) {
  if (a.is_word() && b.is_word()) return std::gcd(magnitude(a.word_), magnitude(b.word_));
  return Integer::Big::combine(
      a, b, [](const BigNumber& x, const BigNumber& y) { return mp::gcd(x, y); });
}

Integer power(const Integer& base, const Integer& exponent) {
  if (exponent.is_zero()) return 1;
  if (base.bit_length() <= 1) return exponent.is_odd() ? base : abs(base);
  const std::size_t times = exponent.as_size(limits::number_bits).value_or(limits::number_bits);
  require_bits(std::uint64_t{base.bit_length() - 1} * times + 1);
  if (base == 2) return Integer(1) << times;
  Integer result = base;
  for (std::size_t index = exponent.bit_length() - 1; index-- > 0;) {
    result *= result;
    if (exponent.bit(index)) result *= base;
  }
  return result;
}

Integer square_root(const Integer& n) {
  require_workspace(n.bit_length());
  return Integer::Big::apply(n, [](const BigNumber& x) { return Integer::Big::wrap(mp::sqrt(x)); });
}

}  // namespace upstar
