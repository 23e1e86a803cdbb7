#include "games/position.hpp"

#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/infinite.hpp"
#include "games/loopy.hpp"
#include "games/positions/impartiality.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar {

Positions Position::options(Engine& engine, Player player) const {
  Positions results;
  for (Move& move : moves(engine, player)) results.push_back(std::move(move.result));
  return results;
}

Positions Position::parts(Engine& /*engine*/) const { return {}; }

Identity Position::identity(Engine& engine) const {
  if (shape_ == Shape::value) return Identity(plain_value_of(*this));
  if (identity_ == nullptr) {
    engine.guard().poll();
    identity_ = engine.identities().intern(engine, *this);
  }
  return *identity_;
}

bool Position::is_value_within_reach(Engine& engine) const {
  if (value_) return true;
  if (is_given_up_ || !is_short()) return false;
  try {
    const Guard::Allowance allowance(engine.guard());
    value(engine);
  } catch (const TooCostly&) {
    is_given_up_ = true;
  }
  return !is_given_up_;
}

bool Position::is_impartial(Engine& engine) const {
  if (!is_impartial_) {
    engine.guard().poll();
    if (infinite::is_infinite(*this))
      return *(is_impartial_ = infinite::is_impartial(engine, *this));
    if (is_loopy(*this)) return *(is_impartial_ = has_impartial_graph(engine, *this));
    require_short(engine);
    const Shortcuts* own = shortcuts();
    const std::optional<bool> known = own != nullptr ? own->impartiality(engine) : std::nullopt;
    is_impartial_ = known ? *known : positions::has_impartial_tree(engine, *this);
  }
  return *is_impartial_;
}

Value Position::compute_value(Engine& engine) const {
  engine.guard().poll();
  if (infinite::is_infinite(*this)) return infinite::short_value_of(engine, *this);
  if (is_loopy(*this)) {
    if (const std::optional<Value> plain = loopy_value(engine, *this).short_value()) return *plain;
  }
  require_short(engine);
  if (const Shortcuts* own = shortcuts()) {
    if (const std::optional<Value> found = own->find_value(engine)) return *found;
  }
  const auto values = option_values(engine, *this);
  return engine.store().make(values.left, values.right);
}

void Position::reject_theory(Engine& engine) const {
  constexpr std::size_t most_characters = 60;
  const char* kind = theory_ == Theory::loopy      ? "loopy"
                     : theory_ == Theory::infinite ? "infinite"
                                                   : "both loopy and infinite";
  throw Error(fmt::format("this needs a short game, and {} is {}",
                          brief_form(engine, *this, Notation::ascii, most_characters), kind));
}

Positions parts_or_whole(Engine& engine, const Position& g) {
  engine.guard().poll();
  Positions parts = g.parts(engine);
  return parts.empty() ? Positions{g.shared_from_this()} : parts;
}

bool is_plainly_impartial(Engine& engine, const Position& g) {
  try {
    const Guard::Allowance allowance(engine.guard());
    return g.is_short() && g.is_impartial(engine);
  } catch (const TooCostly&) {
    return false;
  }
}

void require_listable(const Integer& move_count) {
  if (move_count <= limits::listed_options) return;
  throw TooCostly(fmt::format("this needs a list of moves longer than the limit of {}",
                              limits::listed_options));
}

}  // namespace upstar
