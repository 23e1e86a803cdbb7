#include "lang/runtime/keyed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <typeinfo>

#include "lang/runtime/comparison.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {

std::optional<std::size_t> Keyed::find(Engine& engine, const Object& key) const {
  return find(engine, key, hash_of(engine, key));
}

std::optional<std::size_t> Keyed::find(Engine& engine, const Object& key,
                                       std::uint64_t hash) const {
  return index_->find(
      hash, [&](std::size_t entry) { return are_equal(engine, keys().items()[entry], key); });
}

std::pair<std::size_t, bool> Keyed::enter(Engine& engine, const Object& key, const Object* value) {
  const std::uint64_t hash = hash_of(engine, key);
  if (const auto found = find(engine, key, hash)) return {*found, false};
  Guard& guard = engine.guard();
  Objects& own_keys = own_items(guard, lists_[0], key);
  make_room(guard, own_keys, 1);
  Objects* const own_values = value != nullptr ? &own_items(guard, values(), *value) : nullptr;
  if (own_values != nullptr) make_room(guard, *own_values, 1);
  if (index_.use_count() > 1) {
    guard.require_memory(size(), 3 * sizeof(hash));
    index_ = std::make_shared<KeyIndex>(*index_);
  }
  index_->add(guard, hash);
  own_keys.push_back(key);
  if (own_values != nullptr) own_values->push_back(*value);
  return {size() - 1, true};
}

void Keyed::share_entries_of(const Keyed& other) {
  lists_ = other.lists_;
  index_ = other.index_;
}

std::string Keyed::description(Engine& engine, const Object& self, Notation notation) const {
  const std::string text = preview(engine, self, notation, sample_characters);
  return self.as<MapEntity>() != nullptr ? "the map " + text : text;
}

bool Keyed::equals(Engine& engine, const Object& a, const Object& b, By by) const {
  const auto* ours = a.as<Keyed>();
  const auto* theirs = b.as<Keyed>();
  if (ours == theirs) return true;
  if (ours == nullptr || theirs == nullptr) return false;
  if (typeid(*ours) != typeid(*theirs) || ours->size() != theirs->size()) return false;
  // A loop shows the order, so it is part of the form.
  if (by == By::form) {
    return have_same_form(engine, ours->keys(), theirs->keys()) &&
           have_same_form(engine, ours->values(), theirs->values());
  }
  const std::span<const Object> our_values = ours->values().items();
  for (std::size_t entry = 0; entry < ours->size(); ++entry) {
    engine.guard().poll();
    const auto found =
        theirs->find(engine, ours->keys().items()[entry], ours->index_->hash_at(entry));
    if (!found) return false;
    if (our_values.empty()) continue;
    if (!are_equal(engine, our_values[entry], theirs->values().items()[*found])) return false;
  }
  return true;
}

std::uint64_t Keyed::hash(Engine& engine, const Object& /*self*/, By by) const {
  if (by == By::form) return mix(hash_by_form(engine, keys()), hash_by_form(engine, values()));
  const std::span<const Object> all_values = values().items();
  std::uint64_t total = size();
  for (std::size_t entry = 0; entry < size(); ++entry) {
    engine.guard().poll();
    total +=
        mix(index_->hash_at(entry), all_values.empty() ? 1 : hash_of(engine, all_values[entry]));
  }
  return total;
}

std::optional<Object> Keyed::items(Engine& /*engine*/, const Object& /*self*/) const {
  return keys();
}

std::optional<bool> Keyed::contains(Interpreter& interpreter, const Object& /*self*/,
                                    const Object& item) const {
  return find(interpreter.engine(), item).has_value();
}

bool Keyed::may_hold_function() { return any_may_hold_function(lists_); }

void SetEntity::write(Printer& out, const Object& /*self*/) const {
  // Braces would read as a game.
  out.put(out.notation() == Notation::latex ? R"(\mathrm{set}([)" : "set([");
  out.write_items(keys());
  out.put("])");
}

std::optional<Relation> SetEntity::compare(Interpreter& interpreter, const Object& a,
                                           const Object& b) const {
  const auto* ours = a.as<SetEntity>();
  const auto* theirs = b.as<SetEntity>();
  if (ours == nullptr || theirs == nullptr) return std::nullopt;
  const auto [fewer, more] =
      ours->size() <= theirs->size() ? std::pair(ours, theirs) : std::pair(theirs, ours);
  for (const Object& item : fewer->keys().items()) {
    if (!more->find(interpreter.engine(), item)) return Relation::confused;
  }
  return relation_from(ours->size() <=> theirs->size());
}

void MapEntity::put(Engine& engine, const Object& key, const Object& value) {
  const auto [entry, is_new] = enter(engine, key, &value);
  if (!is_new) own_items(engine.guard(), values(), value)[entry] = value;
}

void MapEntity::write(Printer& out, const Object& /*self*/) const {
  const bool is_latex = out.notation() == Notation::latex;
  if (size() == 0) return out.put(is_latex ? R"([{\mapsto}])" : "[=>]");
  out.put("[");
  for (std::size_t entry = 0; entry < size() && !out.is_full(); ++entry) {
    if (entry > 0) out.put(", ");
    out.write(keys().items()[entry]);
    out.put(is_latex ? R"( \mapsto )" : " => ");
    out.write(values().items()[entry]);
  }
  out.put("]");
}

std::optional<Object> MapEntity::item(Interpreter& interpreter, const Object& /*self*/,
                                      const Object& index) const {
  return values().items()[place_of(interpreter, index)];
}

bool MapEntity::set_item(Interpreter& interpreter, Object& self, const Object& index,
                         const Object& item) const {
  own(self).put(interpreter.engine(), index, item);
  return true;
}

Object* MapEntity::own_item(Interpreter& interpreter, Object& self, const Object& index,
                            const Object& part) const {
  const std::size_t entry = place_of(interpreter, index);
  return &own_items(interpreter.guard(), own(self).values(), part)[entry];
}

MapEntity& MapEntity::own(Object& self) {
  if (!self.is_sole_owner()) {
    Object copy = Object::make<MapEntity>();
    copy.box<MapEntity>().share_entries_of(self.box<MapEntity>());
    self = std::move(copy);
  }
  return self.box<MapEntity>();
}

std::size_t MapEntity::place_of(Interpreter& interpreter, const Object& key) const {
  if (const auto found = find(interpreter.engine(), key)) return *found;
  throw Error(fmt::format(
      "the map has no key {}; get(m, k, default) allows for that",
      brief_text(interpreter.engine(), key, interpreter.prose_notation(), sample_characters)));
}

Object set_of(Engine& engine, const Object& sequence) {
  if (sequence.is(Object::Kind::range)) {
    require_room(engine.guard(), length_of(sequence), 2 * sizeof(Object));
  }
  Object set = Object::make<SetEntity>();
  for (Cursor cursor(sequence); cursor.has_next();) set.box<SetEntity>().add(engine, cursor.next());
  return set;
}

Object map_of(Engine& engine, std::span<const Object> keys_and_values) {
  Object map = Object::make<MapEntity>();
  for (std::size_t index = 0; index < keys_and_values.size(); index += 2) {
    map.box<MapEntity>().put(engine, keys_and_values[index], keys_and_values[index + 1]);
  }
  return map;
}

}  // namespace upstar
