#include <upstar/games.hpp>

#include "games/analysis.hpp"
#include "games/boards/rulesets.hpp"
#include "games/compose.hpp"
#include "games/hackenbush/hackenbush.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/heaps/heaps.hpp"
#include "games/include/access.hpp"

namespace upstar::games {

namespace {

std::shared_ptr<Store> store_in(const std::shared_ptr<Engine>& engine) {
  return {engine, &engine->store()};
}

template <class Work>
auto computed(const std::shared_ptr<Engine>& engine, const Work& work) {
  return values::guarded(engine->guard(), [&] { return Access::outer(engine, work()); });
}

}  // namespace

Position::Position(std::shared_ptr<Engine> engine, PositionPtr position)
    : engine_(std::move(engine)), position_(std::move(position)) {}

Position Position::operator+(const Position& other) const {
  if (engine_ != other.engine_) throw Error("these positions come from different contexts");
  return computed(engine_, [&] { return sum_position({position_, other.position_}); });
}

Position Position::operator-() const {
  return computed(engine_, [&] { return negative_position(position_); });
}

Value Position::value() const {
  return Access::outer(store_in(engine_), values::guarded(engine_->guard(), [&] {
                         return position_->value(*engine_);
                       }));
}

Outcome Position::outcome() const {
  return Access::outer(
      values::guarded(engine_->guard(), [&] { return upstar::outcome(*engine_, *position_); }));
}

Outcome Position::misere_outcome() const {
  return Access::outer(values::guarded(
      engine_->guard(), [&] { return upstar::misere_outcome(*engine_, *position_); }));
}

std::vector<Move> Position::moves(Player player) const {
  return computed(engine_,
                  [&] { return distinct_moves(*engine_, *position_, Access::inner(player)); });
}

std::vector<Move> Position::winning_moves(Player player) const {
  return computed(
      engine_, [&] { return upstar::winning_moves(*engine_, *position_, Access::inner(player)); });
}

std::string Position::form(Notation notation) const {
  return values::guarded(engine_->guard(),
                         [&] { return position_->form(*engine_, Access::inner(notation)); });
}

Context::Context() : Context(std::make_shared<Engine>()) {}

Context::Context(std::shared_ptr<Engine> engine)
    : values::Context(store_in(engine)), engine_(std::move(engine)) {}

Position Context::position(const Value& g) const {
  return computed(engine_, [&] { return value_position(Access::inner(engine_->store(), g)); });
}

Position Context::hackenbush(std::string_view picture) const {
  return computed(engine_, [&] {
    return hackenbush::make_position(hackenbush::read_string(engine_->guard(), picture));
  });
}

Position Context::nim(const std::vector<std::uint64_t>& heaps) const {
  return computed(engine_, [&] {
    return heaps::heaps_position(heaps::nim_rules(), {heaps.begin(), heaps.end()});
  });
}

Position Context::octal(std::string_view code, const std::vector<std::uint64_t>& heaps) const {
  return computed(engine_, [&] {
    const heaps::RulesPtr rules = heaps::octal_rules(heaps::read_octal_code(code));
    return heaps::heaps_position(rules, {heaps.begin(), heaps.end()});
  });
}

Position Context::domineering(std::size_t rows, std::size_t columns) const {
  return computed(engine_, [&] { return boards::domineering(engine_->guard(), rows, columns); });
}

Position Context::domineering(std::string_view board) const {
  return computed(engine_, [&] { return boards::domineering(board); });
}

Position Context::toads_and_frogs(std::string_view strip) const {
  return computed(engine_, [&] { return boards::toads_and_frogs(strip); });
}

Position Context::clobber(std::string_view board) const {
  return computed(engine_, [&] { return boards::clobber(board); });
}

Position Context::amazons(std::string_view board) const {
  return computed(engine_, [&] { return boards::amazons(board); });
}

}  // namespace upstar::games
