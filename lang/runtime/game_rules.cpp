#include "lang/runtime/game_rules.hpp"

#include <algorithm>
#include <functional>

#include "lang/runtime/closure.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/game_position.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

// Games are told apart by form, and everything else by value.
std::uint64_t hash_of_game(Engine& engine, const Object& game) {
  const Object written = as_written(engine, game);
  if (!written.is_boxed()) return written.word();
  if (written.is_number()) return written.number().hash();
  return position_of(engine, written)->identity(engine).hash();
}

bool are_same_game(Engine& engine, const Object& a, const Object& b) {
  const Object ours = as_written(engine, a);
  const Object theirs = as_written(engine, b);
  if (ours.is_number() || theirs.is_number()) {
    return ours.is_number() && theirs.is_number() && ours.number() == theirs.number();
  }
  return position_of(engine, ours)->identity(engine) ==
         position_of(engine, theirs)->identity(engine);
}

std::uint64_t hash_by_form(const Call& call, std::size_t argument, const Object& object) {
  if (object.is(Object::Kind::integer)) return object.word();
  if (object.is_string()) return std::hash<std::string_view>()(object.text());
  if (object.is_game()) return hash_of_game(call.engine(), object);
  if (object.is_list()) {
    std::uint64_t hash = 1;
    const Object list = written_out(call.guard(), object);
    for (const Object& item : list.items()) {
      call.guard().poll();
      hash = mix(hash ^ (item.is(Object::Kind::integer) ? item.word()
                                                        : hash_by_form(call, argument, item))) +
             1;
    }
    return hash;
  }
  if (!object.is(Object::Kind::boolean) && !object.is(Object::Kind::player)) {
    call[argument].reject("made of numbers, strings, lists and games");
  }
  return object.word();
}

bool have_same_form(Engine& engine, const Object& a, const Object& b);

bool have_same_forms(Engine& engine, std::span<const Object> ours, std::span<const Object> theirs) {
  return std::ranges::equal(ours, theirs, [&engine](const Object& a, const Object& b) {
    return a.is_same(b) || have_same_form(engine, a, b);
  });
}

bool have_same_form(Engine& engine, const Object& a, const Object& b) {
  if (a.kind() == b.kind() && !a.is_boxed()) return false;
  if (a.is_string() && b.is_string()) return a.text() == b.text();
  if (a.is_game() && b.is_game()) return are_same_game(engine, a, b);
  if (!a.is_list() || !b.is_list()) return false;
  engine.guard().poll();
  const Object ours = written_out(engine.guard(), a);
  const Object theirs = written_out(engine.guard(), b);
  return have_same_forms(engine, ours.items(), theirs.items());
}

}  // namespace

GameRules::GameRules(Interpreter& interpreter, Object closure)
    : interpreter_(interpreter),
      closure_(std::move(closure)),
      snapshot_(interpreter.guard(), closure_) {}

PositionPtr GameRules::position(const Call& call) {
  const std::span<const Object> arguments = call.objects();
  std::uint64_t hash = 1;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    hash = mix(hash, hash_by_form(call, index, arguments[index]));
  }
  if (!by_hash_) by_hash_.emplace(call.guard());
  // Arguments whose hash is taken go under the next free one.
  for (; const auto found = by_hash_->find(hash); ++hash) {
    if (have_same_forms(call.engine(), (*found)->arguments(), arguments)) {
      return (*found)->shared_from_this();
    }
  }
  auto made = std::make_shared<GamePosition>(shared_from_this(), arguments);
  if (positions_.empty()) interpreter_.game_tables().add(shared_from_this());
  positions_.push_back(made);
  by_hash_->insert(hash, made.get());
  return made;
}

Object GameRules::run_body(std::span<const Object> arguments) {
  const auto& closure = closure_.box<Closure>();
  const Snapshot::Installation installation(snapshot_, interpreter_.slots());
  const SlotStack::Slots slots(interpreter_.slots(), closure.code().slot_count);
  std::ranges::copy(arguments, slots.start());
  return closure.run_body(interpreter_, slots.start());
}

void GameRules::drop_table() noexcept {
  by_hash_.reset();
  for (const auto& position : positions_) position->forget_body();
  positions_ = {};
}

}  // namespace upstar
