#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "lang/rulesets/body_table.hpp"
#include "lang/rulesets/call_table.hpp"
#include "lang/rulesets/definition.hpp"

namespace upstar::rulesets {

// The calls of all of a session's `game`s, and what their bodies gave. With one graph for all,
// games that use each other are searched as one ruleset. A body runs when it is first needed.
class GameGraph {
 public:
  // To need one of these for a call while it is under way for that call is to have found a loop.
  enum class Task : std::uint16_t {
    body = 1,
    moves = 2,
    impartiality = 4,
    end = 8,
    first_hint = 256,  // and a bit for each further kind
  };
  // What can be known of a call.
  enum class Fact : std::uint16_t { has_body = 16, has_names = 32, is_impartial = 64, ends = 128 };

  // Calls for which a task is under way, for as long as this lives.
  class Line {
   public:
    Line(GameGraph& graph, Task task) : graph_(graph), task_(task), start_(graph.line_.size()) {}
    Line(GameGraph& graph, Task task, Term call) : Line(graph, task) { enter(call); }
    Line(const Line&) = delete;
    Line& operator=(const Line&) = delete;
    ~Line() {
      while (graph_.line_.size() > start_) leave();
    }

    void enter(Term call);
    Term leave();

   private:
    GameGraph& graph_;
    Task task_;
    std::size_t start_;
  };

  // What `named` was told: where a move leads, and what to call it.
  using Names = std::vector<std::pair<PositionPtr, std::string>>;

  // A body or a hint.
  struct Running {
    const std::shared_ptr<Definition> definition;
    std::vector<Barless> barless{};
    bool has_names = false;
    Names* names = nullptr;  // if they are wanted
  };

  explicit GameGraph(Engine& engine);
  GameGraph(const GameGraph&) = delete;
  GameGraph& operator=(const GameGraph&) = delete;
  ~GameGraph();

  Engine& engine() const { return engine_; }
  // Once there is a call.
  Interpreter& interpreter() const { return definitions_.front()->interpreter(); }
  const BodyTable& bodies() const { return bodies_; }
  // The innermost, or null.
  Running* running() const { return running_; }
  const std::vector<std::shared_ptr<Definition>>& definitions() const { return definitions_; }
  std::size_t call_count() const { return calls_.size(); }
  // How many bodies have run, and how many options they gave. A hint counts as a few.
  std::uint64_t body_count() const { return body_count_; }
  std::uint64_t option_count() const { return option_count_; }

  Term call_of(const std::shared_ptr<Definition>& definition, std::span<const Object> arguments);
  // If the position is a call.
  std::optional<Term> call_of(const Position& g);
  PositionPtr position_of(Term term);

  // For a term with no sign: the body of a call, or else the term itself.
  Term resolved(Term term) {
    if (!term.is_call()) return term;
    if (!knows(term, Fact::has_body)) run_body(term);
    return entries_[term.index()].body;
  }

  // Runs the body again, for the names of its moves.
  PositionPtr named_body(Term call, Names& names);

  const std::shared_ptr<Definition>& definition_of(Term call) const {
    return definitions_[calls_.function_at(call.index())];
  }
  bool has_hint(Term call, syntax::GameHint::Kind hint) const {
    return has_any_hint_ && definition_of(call)->has(hint);
  }
  // Whether the term is a call of a `game` with `split` or `symmetry`.
  bool has_stand_ins(Term term) const {
    return term.is_call() && (has_hint(term, syntax::GameHint::Kind::split) ||
                              has_hint(term, syntax::GameHint::Kind::symmetry));
  }
  Objects arguments_of(Term call) const;
  std::string_view key_of(Term call) const { return calls_.key_at(call.index()); }
  // Runs a hint of that call's definition on these arguments.
  void run_hint(Term call, syntax::GameHint::Kind hint, std::span<const Object> arguments,
                const Definition::Use& use);
  Term sum_of(std::span<const Term> terms) { return bodies_.pack_sum(terms); }

  bool knows(Term call, Fact fact) const {
    return (entries_[call.index()].marks & static_cast<std::uint16_t>(fact)) != 0;
  }
  void learn(Term call, Fact fact) {
    entries_[call.index()].marks |= static_cast<std::uint16_t>(fact);
  }

  // Throws Error if a call comes twice in the line of play, and LimitReached if it is too long.
  void review(std::span<const Term> line);

 private:
  struct Entry {
    Term body;
    std::uint16_t marks = 0;  // tasks and facts
  };

  void keep_recent(std::size_t number, std::span<const Object> arguments);
  void run_body(Term call);
  PositionPtr run_body(Term call, Running& running);
  [[noreturn]] void reject_depth(Term call) const;
  [[noreturn]] void reject_loop(std::span<const Term> loop);

  Engine& engine_;
  std::vector<std::shared_ptr<Definition>> definitions_;
  CallTable calls_;
  GrowingArray<Entry> entries_;  // one for each call
  BodyTable bodies_;
  // The arguments of the latest calls that have hints, which are soon wanted and costly to make
  // again. A call's place here is its number, modulo the size.
  struct Recent {
    std::optional<std::size_t> number;
    Objects arguments;
  };
  std::vector<Recent> recent_;
  std::vector<Term> line_;
  Running* running_ = nullptr;
  bool has_any_hint_ = false;  // if not, no call's key need be read to find out
  std::uint64_t body_count_ = 0;
  std::uint64_t option_count_ = 0;
};

}  // namespace upstar::rulesets
