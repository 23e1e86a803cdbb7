#include "lang/rulesets/game_tables.hpp"

#include <algorithm>
#include <utility>

#include "games/borrowed.hpp"
#include "games/loopy/play_graph.hpp"
#include "games/search/searches.hpp"

namespace upstar::rulesets {

struct GameTables::Searches : search::Searches<ScriptRules> {
  explicit Searches(GameGraph& graph)
      : search::Searches<ScriptRules>(graph.engine(), ScriptRules(graph)) {}
};

GameTables::GameTables(Engine& engine)
    : graph_(std::make_unique<GameGraph>(engine)), searches_(std::make_unique<Searches>(*graph_)) {}

GameTables::~GameTables() = default;

const ScriptRules& GameTables::rules() const { return searches_->solver().rules(); }

Value GameTables::value(Term term) {
  if (is_valuing_) return searches_->value(term);
  const Scoped valuing(is_valuing_, true);
  // A small game is valued in full, which also brings any fault in its rules to light.
  constexpr std::uint64_t most_bodies_of_a_small_game = 1000;
  try {
    const auto allowed = rules().allow_bodies(most_bodies_of_a_small_game);
    return searches_->value(term);
  } catch (const ScriptRules::Large&) {
    if (rules().starts_impartially(term)) {
      rules().start_search();
      return searches_->nimber_search().value(term);
    }
    const std::optional<Value> simple = search::simple_value(
        graph_->engine().store(),
        [&](Player player, Value rest) { return wins_moving_first(term, player, rest); });
    return simple ? *simple : searches_->value(term);
  }
}

bool GameTables::wins_moving_first(Term term, Player player, Value rest) {
  rules().start_search();
  if (const auto part = rest.is_zero() ? rules().part_for_nimber_search(term) : std::nullopt) {
    const std::optional<bool> is_zero = searches_->nimber_search().is_zero(*part);
    if (is_zero) return !*is_zero;
  }
  return searches_->outcome_search().wins_moving_first(term, player, rest);
}

void GameTables::drop_if_stale() {
  // A definition keeps the objects that it saw, so it counts as many calls.
  constexpr std::size_t definition_weight = 1000;
  const std::size_t weight =
      graph_->call_count() + definition_weight * graph_->definitions().size();
  if (weight < weight_to_review_ || graph_->running() != nullptr) return;
  std::size_t in_use = 0;
  for (const auto& definition : graph_->definitions()) {
    Definition::Entry& entry = definition->entry;
    if (std::exchange(entry.is_used, false)) in_use += definition_weight + entry.calls;
  }
  // The graph of loopy play holds calls by their numbers, so it must go too.
  if (in_use > weight / 2 || !Borrowed<loopy::PlayGraph>::drop(graph_->engine())) {
    weight_to_review_ = weight / 2 * 3;
    return;
  }
  auto graph = std::make_unique<GameGraph>(graph_->engine());
  searches_ = std::make_unique<Searches>(*graph);
  graph_ = std::move(graph);
  weight_to_review_ = least_weight_reviewed;
}

}  // namespace upstar::rulesets
