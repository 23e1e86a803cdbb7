#include "lang/runtime/move_matching.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "games/same_position.hpp"
#include "lang/runtime/convert.hpp"

namespace upstar {
namespace {

constexpr std::size_t most_destinations_named = 20;
constexpr std::size_t destination_characters = 200;

bool is_move_against_ruleset(Engine& engine, const Object& move, const Object& other) {
  return move.is(Object::Kind::move) &&
         (other.is(Object::Kind::position) || other.is(Object::Kind::move)) &&
         has_ruleset(engine, *position_of(engine, other));
}

std::string destination_of(Engine& engine, const Object& game, Notation notation) {
  return brief_form(engine, *position_of(engine, game), notation, destination_characters);
}

bool is_plainly_equal(Engine& engine, const Object& a, const Object& b) {
  const PositionPtr g = position_of(engine, a);
  const PositionPtr h = position_of(engine, b);
  return g->is_value_within_reach(engine) && h->is_value_within_reach(engine) &&
         g->value(engine) == h->value(engine);
}

std::string how_move_misses(Engine& engine, const Object& move, const Object& wanted,
                            Notation notation) {
  return fmt::format(
      "The move leads to {}, not to {}.{}", destination_of(engine, move, notation),
      destination_of(engine, wanted, notation),
      is_plainly_equal(engine, move, wanted) ? " They have one value, but are two positions." : "");
}

std::string how_list_misses(Engine& engine, std::span<const Object> moves, const Object& wanted,
                            Notation notation) {
  const std::string missed =
      fmt::format("No move in the list leads to {}.", destination_of(engine, wanted, notation));
  const auto named = moves.first(std::min(moves.size(), most_destinations_named));
  std::string reached;
  for (const Object& move : named) reached += "\n  " + destination_of(engine, move, notation);
  if (named.size() < moves.size()) {
    reached += fmt::format("\n  and {} more", moves.size() - named.size());
  }
  return fmt::format("{} What can be reached is:{}", missed, reached);
}

}  // namespace

bool is_matched_by_position(Engine& engine, const Object& a, const Object& b) {
  if (a.is(Object::Kind::move) && b.is(Object::Kind::move)) return false;
  return is_move_against_ruleset(engine, a, b) || is_move_against_ruleset(engine, b, a);
}

std::vector<Step> why_not_reached(Engine& engine, const Object& a, const Object& b,
                                  Notation notation) {
  if (is_matched_by_position(engine, a, b)) {
    const bool is_first = a.is(Object::Kind::move);
    return {{"not reached", how_move_misses(engine, is_first ? a : b, is_first ? b : a, notation)}};
  }
  if (!b.is(Object::Kind::list) || b.items().empty()) return {};
  const bool has_only_moves = std::ranges::all_of(
      b.items(), [](const Object& item) { return item.is(Object::Kind::move); });
  if (!has_only_moves || !is_move_against_ruleset(engine, b.items().front(), a)) return {};
  return {{"not reached", how_list_misses(engine, b.items(), a, notation)}};
}

}  // namespace upstar
