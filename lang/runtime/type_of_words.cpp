#include <functional>

#include "lang/runtime/builtin_types.hpp"
#include "lang/runtime/printing.hpp"

// The objects that print as one word, and that can only be told apart.
namespace upstar {
namespace {

class WordType : public Type {
 public:
  Sort sort() const final { return Sort::word; }
  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const final {
    return a.kind() == b.kind() && word_for(a) == word_for(b);
  }
  std::uint64_t hash(Engine& /*engine*/, const Object& self, By /*by*/) const final {
    return std::hash<std::string_view>()(word_for(self));
  }
  void write(Printer& out, const Object& self) const final { out.put(word_for(self)); }

 protected:
  virtual std::string_view word_for(const Object& self) const = 0;
};

class NothingType final : public WordType {
  std::string_view noun() const override {
    return "nothing (as from an `if` with no `else`, or a function with no result)";
  }
  std::string_view word_for(const Object& /*self*/) const override { return "nothing"; }
};

class BooleanType final : public WordType {
  std::string_view noun() const override { return "true or false"; }
  std::string description(Engine& /*engine*/, const Object& self,
                          Notation /*notation*/) const override {
    return std::string(word_for(self));
  }
  std::string_view word_for(const Object& self) const override {
    return self.boolean() ? "true" : "false";
  }
};

class PlayerType final : public WordType {
  std::string_view noun() const override { return "a player"; }
  std::string description(Engine& /*engine*/, const Object& self,
                          Notation /*notation*/) const override {
    return std::string("the player ").append(word_for(self));
  }
  std::string_view word_for(const Object& self) const override {
    return self.player() == Player::left ? "left" : "right";
  }
};

}  // namespace

const Type& nothing_type() {
  static constexpr NothingType type;
  return type;
}

const Type& boolean_type() {
  static constexpr BooleanType type;
  return type;
}

const Type& player_type() {
  static constexpr PlayerType type;
  return type;
}

}  // namespace upstar
