#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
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
  enum class Task : std::uint8_t { body = 1, moves = 2, impartiality = 4, end = 8 };
  // What can be known of a call.
  enum class Fact : std::uint8_t { has_body = 16, is_impartial = 32, ends = 64 };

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

  struct RunningBody {
    const std::shared_ptr<Definition> definition;
    std::vector<Barless> barless{};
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
  RunningBody* running_body() const { return running_body_; }
  const std::vector<std::shared_ptr<Definition>>& definitions() const { return definitions_; }
  std::size_t call_count() const { return calls_.size(); }
  // In all the bodies that have run.
  std::uint64_t option_count() const { return option_count_; }

  // Throws CallTable::Unfit.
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

  bool knows(Term call, Fact fact) const {
    return (entries_[call.index()].marks & static_cast<std::uint8_t>(fact)) != 0;
  }
  void learn(Term call, Fact fact) {
    entries_[call.index()].marks |= static_cast<std::uint8_t>(fact);
  }

  // Throws Error if a call comes twice in the line of play, and LimitReached if it is too long.
  void review(std::span<const Term> line);

 private:
  struct Entry {
    Term body;
    std::uint8_t marks = 0;  // tasks and facts
  };

  void run_body(Term call);
  [[noreturn]] void reject_depth(Term call) const;
  [[noreturn]] void reject_loop(std::span<const Term> loop);

  Engine& engine_;
  std::vector<std::shared_ptr<Definition>> definitions_;
  CallTable calls_;
  GrowingArray<Entry> entries_;  // one for each call
  BodyTable bodies_;
  std::vector<Term> line_;
  RunningBody* running_body_ = nullptr;
  std::uint64_t option_count_ = 0;
};

}  // namespace upstar::rulesets
