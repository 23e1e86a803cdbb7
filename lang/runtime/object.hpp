#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/position.hpp"

namespace upstar {

class Object;

// The shared part of an object that does not fit in a word. It belongs to one thread.
class Box {
 public:
  Box() = default;
  Box(const Box&) = delete;
  Box& operator=(const Box&) = delete;
  virtual ~Box() = default;

  // The objects inside. Naming them lets a nest of any depth be freed without recursion.
  virtual std::span<Object> parts() { return {}; }
  // Whether another box may hold those very parts, and not copies of them.
  virtual bool shares_parts() const { return false; }
  std::size_t owner_count() const { return owners_; }

 protected:
  // The boxes that wait to be freed.
  class Remains {
   public:
    // Leaves no box in the objects.
    void take(std::span<Object> objects) noexcept;

   private:
    friend class Object;
    Box* next_ = nullptr;
  };

  // Just before it is freed.
  virtual void give_up_parts(Remains& remains) noexcept { remains.take(parts()); }

 private:
  friend class Object;
  union {
    std::size_t owners_ = 0;
    Box* next_to_free_;
  };
};

// Anything that a name can stand for. Immutable, and cheap to copy.
class Object {
 public:
  enum class Kind : std::uint8_t {
    unset,    // in a variable that has not been assigned; never the result of an expression
    nothing,  // what `print` gives
    boolean,
    integer,  // that fits a word
    value,    // a canonical form that is not a number
    player,
    short_string,  // ASCII that fits a word
    // The rest are boxed.
    number,  // any other rational
    string,
    list,
    range,
    position,
    move,
    closure,   // these three are of class Entity,
    function,  // and the first two of class Function
    entity,
    variable,  // in a frame or a closure only
  };

  // Nothing: a result that does not print.
  Object() = default;
  template <std::same_as<bool> Bool>
  Object(Bool truth) : Object(Kind::boolean, truth ? 1 : 0) {}
  template <std::integral Word>
    requires(!std::same_as<Word, bool> && !std::same_as<Word, char>)
  Object(Word word) : Object(Kind::integer, static_cast<std::int64_t>(word)) {
    if constexpr (std::unsigned_integral<Word> && sizeof(Word) == sizeof(std::int64_t)) {
      if (word_ < 0) *this = Object(Integer(word));
    }
  }
  Object(const Integer& n);
  Object(const Rational& x);
  // A value that is a number becomes a plain number.
  Object(const Store& store, Value g);
  Object(Player player) : Object(Kind::player, static_cast<std::int64_t>(player)) {}
  // UTF-8.
  Object(std::string_view text);
  Object(std::string text);
  Object(const char* text) : Object(std::string_view(text)) {}
  Object(PositionPtr g);
  Object(Move move);
  // Lists.
  Object(std::vector<Object> items);
  Object(Moves moves);
  Object(const Store& store, Values values);

  static Object unset() { return {Kind::unset, 0}; }
  // The integers from first to last, which are not stored.
  static Object range(Integer first, Integer last);
  // A string that is known to be ASCII.
  static Object ascii(std::string_view text);
  // Characters [start, start + count) of a string that has one byte for each.
  Object ascii_part(std::size_t start, std::size_t count) const;
  // Of two short strings that fit a word together. The tail is not empty.
  static Object short_join(const Object& head, const Object& tail);
  // A new Entity (see entity.hpp) or other box.
  template <std::derived_from<Box> Boxed, class... Arguments>
  static Object make(Arguments&&... arguments) {
    return Object(Boxed::object_kind, *new Boxed(std::forward<Arguments>(arguments)...));
  }

  Object(const Object& other) : kind_(other.kind_), word_(other.word_) {
    if (is_boxed()) ++box_->owners_;
  }
  Object(Object&& other) noexcept
      : kind_(std::exchange(other.kind_, Kind::nothing)), word_(other.word_) {}
  Object& operator=(Object other) noexcept {
    swap(other);
    return *this;
  }
// g++ 12 can lose track of the kind, and then takes a small integer for a bad pointer.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
  [[gnu::always_inline]] ~Object() {
    if (is_boxed() && --box_->owners_ == 0) destroy(box_);
  }
#pragma GCC diagnostic pop
  void swap(Object& other) noexcept {
    std::swap(kind_, other.kind_);
    std::swap(word_, other.word_);
  }

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  // A plain number, rather than a position whose value is one.
  bool is_number() const { return is(Kind::integer) || is(Kind::number); }
  // A number, a value, a position or a move.
  bool is_game() const {
    return is_number() || is(Kind::value) || is(Kind::position) || is(Kind::move);
  }
  bool is_string() const { return is(Kind::short_string) || is(Kind::string); }
  // A list or a range.
  bool is_list() const { return is(Kind::list) || is(Kind::range); }
  bool is_function() const { return is(Kind::closure) || is(Kind::function); }
  bool is_entity() const { return is_function() || is(Kind::entity); }
  // False if there is no function in it at any depth. It takes constant time.
  bool may_hold_function() const;

  // Null unless this is an entity of that class.
  template <class Class>
  const Class* as() const {
    return is_entity() ? dynamic_cast<const Class*>(box_) : nullptr;
  }

  // Each of these is for an object of the right kind only. Built-ins use Argument, which checks.
  bool boolean() const { return word_ != 0; }
  std::int64_t word() const { return word_; }
  Value value() const { return Value(static_cast<std::uint32_t>(word_)); }
  Player player() const { return static_cast<Player>(word_); }
  Rational number() const;
  // Valid until this very object is moved or destroyed.
  std::string_view text() const;
  // Of Kind::list.
  std::span<const Object> items() const;
  template <class Boxed>
  Boxed& box() const {
    return *static_cast<Boxed*>(box_);
  }

  // Whether one is a copy of the other.
  bool is_same(const Object& other) const { return kind_ == other.kind_ && word_ == other.word_; }
  bool is_boxed() const { return kind_ >= Kind::number; }
  // If so, nobody else can see the box change.
  bool is_sole_owner() const { return is_boxed() && box_->owners_ == 1; }

 private:
  friend class Box;

  Object(Kind kind, std::int64_t word) : kind_(kind), word_(word) {}
  Object(Kind kind, Box& box) : kind_(kind), box_(&box) { box.owners_ = 1; }
  static void destroy(Box* box) noexcept;

  Kind kind_ = Kind::nothing;
  union {
    std::int64_t word_ = 0;
    Box* box_;
    std::array<char, sizeof(std::int64_t)> characters_;  // padded with zeros
  };
};

using Objects = std::vector<Object>;

// A list of anything that makes an object: numbers, strings, positions.
template <class Range>
Object list_of(const Range& range) {
  return Objects(range.begin(), range.end());
}

}  // namespace upstar
