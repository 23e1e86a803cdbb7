#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <utility>

#include "lang/runtime/entity.hpp"
#include "lang/runtime/key_index.hpp"

// Maps and sets. Keys compare as `==` does, and keep the order in which they came.
namespace upstar {

// What the two share. The keys and the values are ordinary lists, so to ask for either copies
// nothing, and a change copies only what something else still holds.
class Keyed : public Entity {
 public:
  std::size_t size() const { return keys().items().size(); }
  const Object& keys() const { return lists_[0]; }
  // Its place among the keys, from 0.
  std::optional<std::size_t> find(Engine& engine, const Object& key) const;

  std::string description(Engine& engine, const Object& self, Notation notation) const override;
  bool has_latex() const final { return true; }
  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override;
  std::uint64_t hash(Engine& engine, const Object& self, By by) const override;
  std::optional<Object> items(Engine& engine, const Object& self) const override;
  std::optional<bool> contains(Interpreter& interpreter, const Object& self,
                               const Object& item) const override;
  std::span<Object> parts() override { return lists_; }
  bool may_hold_function() override;

 protected:
  Keyed() = default;

  // Empty for a set.
  const Object& values() const { return lists_[1]; }
  Object& values() { return lists_[1]; }
  void share_entries_of(const Keyed& other);
  // The key's place, and whether it is new. A new one comes with `value`, unless that is null. A
  // throw changes nothing.
  std::pair<std::size_t, bool> enter(Engine& engine, const Object& key, const Object* value);

 private:
  std::optional<std::size_t> find(Engine& engine, const Object& key, std::uint64_t hash) const;

  std::array<Object, 2> lists_ = {Object(Objects()), Object(Objects())};
  std::shared_ptr<KeyIndex> index_ = std::make_shared<KeyIndex>();
};

// In both, the members that change it are for one that nothing else holds yet.

class SetEntity final : public Keyed {
 public:
  // Gives its place.
  std::size_t add(Engine& engine, const Object& item) { return enter(engine, item, nullptr).first; }

  std::string_view noun() const override { return "a set"; }
  void write(Printer& out, const Object& self) const override;
  // By inclusion.
  std::optional<Relation> compare(Interpreter& interpreter, const Object& a,
                                  const Object& b) const override;
};

class MapEntity final : public Keyed {
 public:
  const Object& value_list() const { return values(); }
  // A key that is there already keeps its place.
  void put(Engine& engine, const Object& key, const Object& value);

  std::string_view noun() const override { return "a map"; }
  void write(Printer& out, const Object& self) const override;
  std::optional<Object> item(Interpreter& interpreter, const Object& self,
                             const Object& index) const override;
  bool set_item(Interpreter& interpreter, Object& self, const Object& index,
                const Object& item) const override;
  Object* own_item(Interpreter& interpreter, Object& self, const Object& index,
                   const Object& part) const override;

 private:
  // Makes `self` a copy that nothing else holds.
  static MapEntity& own(Object& self);
  std::size_t place_of(Interpreter& interpreter, const Object& key) const;
};

// Of the items of any sequence.
Object set_of(Engine& engine, const Object& sequence);
// Of keys and values in turn.
Object map_of(Engine& engine, std::span<const Object> keys_and_values);

}  // namespace upstar
