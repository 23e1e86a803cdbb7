#include "lang/rulesets/game_graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <typeinfo>

#include "lang/rulesets/game_position.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/scoped.hpp"

namespace upstar::rulesets {

void GameGraph::Line::enter(Term call) {
  graph_.engine_.guard().poll();
  std::vector<Term>& line = graph_.line_;
  const auto mark = static_cast<std::uint16_t>(task_);
  if ((graph_.entries_[call.index()].marks & mark) != 0) {
    std::vector<Term> loop(std::ranges::find(line, call), line.end());
    loop.erase(std::ranges::unique(loop).begin(), loop.end());
    loop.push_back(call);
    graph_.reject_loop(loop);
  }
  if (line.size() > limits::game_depth + 1) graph_.reject_depth(call);
  line.push_back(call);
  graph_.entries_[call.index()].marks |= mark;
}

Term GameGraph::Line::leave() {
  const Term call = graph_.line_.back();
  graph_.line_.pop_back();
  graph_.entries_[call.index()].marks ^= static_cast<std::uint16_t>(task_);
  return call;
}

GameGraph::GameGraph(Engine& engine)
    : engine_(engine),
      calls_(engine),
      bodies_(engine.guard(), [this](const Position& g) { return call_of(g); }) {}

GameGraph::~GameGraph() {
  for (const auto& definition : definitions_) definition->entry.number.reset();
}

Term GameGraph::call_of(const std::shared_ptr<Definition>& definition,
                        std::span<const Object> arguments) {
  Definition::Entry& entry = definition->entry;
  if (!entry.number) {
    definitions_.push_back(definition);
    has_any_hint_ = has_any_hint_ || definition->has_any_hint();
    entry = {.number = definitions_.size() - 1, .generation = entry.generation + 1};
  }
  entry.is_used = true;
  entries_.reserve(1);
  const std::size_t number = calls_.number_of(*entry.number, arguments);
  if (number == entries_.size()) {
    entries_.push_back({});
    ++entry.calls;
    if (definition->has_any_hint()) keep_recent(number, arguments);
  }
  return Term::call(number);
}

void GameGraph::keep_recent(std::size_t number, std::span<const Object> arguments) {
  constexpr std::size_t most_kept = 256;
  recent_.resize(most_kept);
  Recent& recent = recent_[number % most_kept];
  recent.number.reset();
  recent.arguments.assign(arguments.begin(), arguments.end());
  recent.number = number;
}

Objects GameGraph::arguments_of(Term call) const {
  if (!recent_.empty()) {
    const Recent& recent = recent_[call.index() % recent_.size()];
    if (recent.number == call.index()) return recent.arguments;
  }
  return calls_.call_at(call.index()).arguments;
}

std::optional<Term> GameGraph::call_of(const Position& g) {
  if (typeid(g) != typeid(GamePosition)) return std::nullopt;
  return static_cast<const GamePosition&>(g).call_in(*this);
}

PositionPtr GameGraph::position_of(Term term) {
  return bodies_.unpack(term, [this](Term call) {
    const CallTable::Call made = calls_.call_at(call.index());
    return std::make_shared<GamePosition>(definitions_[made.function], made.arguments, call);
  });
}

void GameGraph::run_body(Term call) {
  Running running{definition_of(call)};
  const Term body = bodies_.pack(run_body(call, running), running.barless);
  ++body_count_;
  option_count_ += 1 + (body.is_call() ? 0 : bodies_.members_of(body).size());
  entries_[call.index()].body = body;
  learn(call, Fact::has_body);
  if (running.has_names) learn(call, Fact::has_names);
}

PositionPtr GameGraph::named_body(Term call, Names& names) {
  Running running{.definition = definition_of(call), .names = &names};
  return run_body(call, running);
}

PositionPtr GameGraph::run_body(Term call, Running& running) {
  const Line line(*this, Task::body, call);
  const Objects arguments = arguments_of(call);
  const Scoped scoped(running_, &running);
  PositionPtr body;
  running.definition->run(
      std::nullopt, std::make_shared<GamePosition>(running.definition, arguments, call), arguments,
      [&](const Object& game) {
        body = interpreter().position(game, "the body of a game");
        if (body->theory() != Theory::loopy || running.definition->is_loopy()) return;
        throw Error(fmt::format("the body of {0} has a loopy game in it, so write `loopy game {0}`",
                                running.definition->name()));
      });
  return body;
}

void GameGraph::run_hint(Term call, syntax::GameHint::Kind hint, std::span<const Object> arguments,
                         const Definition::Use& use) {
  const unsigned mark = static_cast<unsigned>(Task::first_hint) << static_cast<unsigned>(hint);
  const Line line(*this, static_cast<Task>(mark), call);
  constexpr std::uint64_t options_as_costly = 4;
  option_count_ += options_as_costly;
  Running running{definition_of(call)};
  const Scoped scoped(running_, &running);
  running.definition->run(hint, std::make_shared<GamePosition>(running.definition, arguments, call),
                          arguments, use);
}

void GameGraph::review(std::span<const Term> line) {
  std::vector<Term> calls;
  FlatTable<Term, std::size_t> places(engine_.guard());
  for (const Term term : line) {
    if (!term.is_call()) continue;
    calls.push_back(term);
    if (const auto first = places.find(term)) reject_loop(std::span(calls).subspan(*first));
    places.insert(term, calls.size() - 1);
  }
  if (calls.size() > limits::game_depth + 1) reject_depth(calls.back());
}

void GameGraph::reject_depth(Term call) const {
  throw LimitReached(
      fmt::format("play in {} goes on past the limit of {} moves; does it never end?",
                  definition_of(call)->name(), limits::game_depth));
}

void GameGraph::reject_loop(std::span<const Term> loop) {
  constexpr std::size_t most_shown = 10;
  constexpr std::size_t most_characters = 100;
  const Notation notation = interpreter().prose_notation();
  std::string text;
  for (std::size_t index = 0; index < loop.size(); ++index) {
    if (index == most_shown - 2 && loop.size() > most_shown) {
      text += fmt::format(" → … ({} more)", loop.size() - most_shown);
      index = loop.size() - 2;
    }
    text += (index == 0 ? "" : " → ") +
            shortened(position_of(loop[index])->form(engine_, notation), most_characters, notation);
  }
  const Definition& definition = *definition_of(loop.front().without_sign());
  if (definition.is_loopy()) {
    throw Error("a position is needed to work out its own moves; the loop is " + text);
  }
  throw Error(
      fmt::format("a position can return to itself, so play may never end; the loop is {}; "
                  "if that is meant, write `loopy game {}`",
                  text, definition.name()));
}

}  // namespace upstar::rulesets
