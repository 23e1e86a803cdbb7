#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace upstar {
class Store;
}

// Canonical forms of short games, for other programs. Bad input, or a limit that is reached, throws
// a std::runtime_error whose message says why.
namespace upstar::values {

enum class Player : std::uint8_t { left, right };

// Who wins: Left or Right whoever starts, the next player to move, or the previous one.
enum class Outcome : std::uint8_t { left, right, next, previous };

// `9½↑`, `19/2^`, or TeX for math mode.
enum class Notation : std::uint8_t { book, ascii, latex };

// A canonical form. It is cheap to copy, and keeps what it needs of its Context alive.
class Value {
 public:
  Value operator+(const Value& other) const;
  Value operator-(const Value& other) const;
  Value operator-() const;
  Value operator*(std::int64_t times) const;
  friend Value operator*(std::int64_t times, const Value& g) { return g * times; }

  bool operator==(const Value& other) const;
  // Games that are confused are unordered.
  std::partial_ordering operator<=>(const Value& other) const;

  Outcome outcome() const;
  std::vector<Value> options(Player player) const;
  bool is_number() const;
  // Both are numbers.
  Value mean() const;
  Value temperature() const;

  std::string text(Notation notation = Notation::book) const;

 private:
  friend struct Access;
  Value(std::shared_ptr<Store> store, std::uint32_t index);

  std::shared_ptr<Store> store_;
  std::uint32_t index_;
};

// Makes values, and holds their tables. Values from two contexts do not mix.
// Any thread may use a context and its values, however small its stack, but only one at a time:
// even a const member changes the tables. Separate contexts may work at once.
class Context {
 public:
  Context();

  // The denominator, in lowest terms, must be a power of two.
  Value number(std::int64_t numerator, std::int64_t denominator = 1) const;
  // An integer or a fraction of any size: "-19/2".
  Value number(std::string_view text) const;
  Value nimber(std::uint64_t n) const;
  Value up() const;
  // {lefts | rights}.
  Value form(const std::vector<Value>& lefts, const std::vector<Value>& rights) const;

 protected:
  explicit Context(std::shared_ptr<Store> store);

 private:
  std::shared_ptr<Store> store_;
};

}  // namespace upstar::values
