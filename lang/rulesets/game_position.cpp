#include "lang/rulesets/game_position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "games/compose.hpp"
#include "lang/rulesets/argument_key.hpp"
#include "lang/rulesets/game_tables.hpp"
#include "lang/rulesets/game_tree.hpp"
#include "lang/rulesets/loopy_rules.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/printing.hpp"

namespace upstar::rulesets {
namespace {

GameGraph& graph_of(Engine& engine) { return GameTables::of(engine).graph(); }

}  // namespace

GamePosition::GamePosition(std::shared_ptr<Definition> definition,
                           std::span<const Object> arguments, Term call)
    : Position(definition->is_loopy() ? Theory::loopy : Theory::short_game),
      definition_(std::move(definition)),
      count_(static_cast<std::uint32_t>(arguments.size())),
      call_(call),
      generation_(definition_->entry.generation) {
  if (count_ <= few_.size()) {
    std::ranges::copy(arguments, few_.begin());
  } else {
    few_.front() = list_of(arguments);
  }
}

Term GamePosition::call_in(GameGraph& graph) const {
  Definition::Entry& entry = definition_->entry;
  if (!entry.number || entry.generation != generation_) {
    call_ = graph.call_of(definition_, arguments());
    generation_ = entry.generation;
  }
  entry.is_used = true;
  return call_;
}

auto GamePosition::about_moves(Engine& engine, auto ask) const {
  GameGraph& graph = graph_of(engine);
  const Term call = call_in(graph);
  GameGraph::Line line(graph, GameGraph::Task::moves, call);
  const Term body = graph.resolved(call);
  if (is_short() && GameTables::of(engine).rules().is_in_braces(body)) {
    graph.bodies().for_each(graph.bodies().members_of(body), [&](Term option) {
      if (option == call) line.enter(call);
    });
  }
  return ask(*graph.position_of(body));
}

Moves GamePosition::moves(Engine& engine, Player player) const {
  return about_moves(engine, [&](const Position& body) {
    GameGraph& graph = graph_of(engine);
    if (!graph.knows(call_, GameGraph::Fact::has_names)) return body.moves(engine, player);
    GameGraph::Names names;
    Moves all = graph.named_body(call_, names)->moves(engine, player);
    const auto name_of = std::map(names.begin(), names.end());
    for (Move& move : all) {
      if (const auto named = name_of.find(move.result); named != name_of.end()) {
        move.action = named->second;
      }
    }
    return all;
  });
}

Positions GamePosition::options(Engine& engine, Player player) const {
  return about_moves(engine, [&](const Position& body) { return body.options(engine, player); });
}

Positions GamePosition::parts(Engine& engine) const {
  if (!is_short()) return {};  // a part might lead back to the whole
  GameGraph& graph = graph_of(engine);
  const Term call = call_in(graph);
  // A search of the game tree starts here, and would not notice a loop.
  require_end(graph, call);
  const Term body = graph.resolved(call);
  if (GameTables::of(engine).rules().is_in_braces(body)) return {};
  return graph.position_of(body)->parts(engine);
}

// A call whose body is a sum or another position is that position, as its moves are made there.
void GamePosition::list_components(Engine& engine, ComponentSink& sink) const {
  about_moves(engine, [&](const Position& body) {
    if (!is_bare_form(body)) return sink.add_all_of(body);
    const Position& bare = body.shape() == Shape::negative ? *inner_of(body) : body;
    // A short value, or braces with no moves.
    const bool is_plain = bare.is_short() && members_of(bare).empty();
    sink.add_named(identity_key(engine),
                   is_plain ? std::optional(body.value(engine)) : std::nullopt);
  });
}

std::string GamePosition::form(Engine& engine, Notation notation) const {
  const std::string_view name = definition_->name();
  if (definition_->is_superseded()) {
    definition_->interpreter().note(
        fmt::format("old game {}", name),
        fmt::format("this position of {0} was made before {0}, or a name that it uses, changed; "
                    "typing its form now would give a position of the new {0}",
                    name));
  }
  std::string text = std::string(name) + "(";
  for (const Object& argument : arguments()) {
    if (&argument != arguments().data()) text += ", ";
    text += form_text(engine, argument, notation);
  }
  return text + ")";
}

loopy::Node GamePosition::node_in(loopy::PlayGraph& graph) const {
  GameGraph& calls = graph_of(graph.engine());
  return node_of_call(graph, calls, call_in(calls));
}

// The form will not do: after a redefinition, it stands for another game.
std::string GamePosition::identity_key(Engine& engine) const {
  std::string key = "@";
  append_count(definition_->serial(), key);
  const auto has_key = [&](const Object& argument) { return append_key(engine, argument, key); };
  if (std::ranges::all_of(arguments(), has_key)) return key;
  const Term call = call_in(graph_of(engine));
  key += spare_tag;
  append_count(generation_, key);
  append_count(call.index(), key);
  return key;
}

std::vector<Figure> GamePosition::figures(Engine& engine, Notation notation) const {
  GameGraph& graph = graph_of(engine);
  return figures_of(graph, call_in(graph), notation);
}

std::optional<Value> GamePosition::find_value(Engine& engine) const {
  GameTables& tables = GameTables::of(engine);
  return tables.value(call_in(tables.graph()));
}

std::optional<bool> GamePosition::find_win(Engine& engine, Player player, Value rest) const {
  if (known_value()) return std::nullopt;
  GameTables& tables = GameTables::of(engine);
  return tables.wins_moving_first(call_in(tables.graph()), player, rest);
}

std::optional<Moves> GamePosition::find_winning_moves(Engine& engine, Player player,
                                                      Value rest) const {
  return about_moves(engine, [&](const Position& body) -> std::optional<Moves> {
    if (unsigned_shape_of(body) == Shape::braces) return std::nullopt;
    return winning_moves_beside(engine, body, player, rest);
  });
}

std::optional<std::size_t> GamePosition::search_bits(Engine& engine) const {
  GameTables& tables = GameTables::of(engine);
  return tables.rules().search_bits(call_in(tables.graph()));
}

std::optional<Integer> GamePosition::nim_heap(Engine& engine) const {
  GameGraph& graph = graph_of(engine);
  const Term body = graph.resolved(call_in(graph));
  if (body.is_call() || graph.bodies().kind_of(body) != BodyTable::Kind::whole) return std::nullopt;
  const PositionPtr whole = graph.position_of(body);
  return whole->shape() == Shape::other ? as_nim_heap(engine, *whole) : std::nullopt;
}

std::optional<bool> GamePosition::impartiality(Engine& engine) const {
  GameGraph& graph = graph_of(engine);
  return rulesets::is_impartial(graph, call_in(graph));
}

}  // namespace upstar::rulesets
