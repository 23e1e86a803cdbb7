#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/figure.hpp"
#include "lang/rulesets/game_graph.hpp"

namespace upstar::rulesets {

// What the hints of a `game` say about its calls. Only the searches use `split`, `symmetry` and
// `order`, so positions and moves are always shown as the user made them.
class Hints {
 public:
  explicit Hints(GameGraph& graph) : graph_(graph) {}

  // For a call with no sign: the sum of its parts, each in the form that `symmetry` gives. Those
  // stand for themselves, so that no two calls can each stand for the other.
  Term stand_in(Term call) {
    if (const std::optional<Term> known = known_stand_in(call)) return *known;
    return graph_.has_stand_ins(call) ? find_stand_in(call) : call;
  }

  // For a call with no sign: what `order` gives, if there is one.
  std::optional<int> order_of(Term call);

 private:
  std::optional<Term> known_stand_in(Term call) const {
    return call.index() < stand_ins_.size() ? stand_ins_[call.index()] : std::nullopt;
  }
  Term find_stand_in(Term call);
  void remember(Term call, Term stand_in);
  // The arguments that a hint gave: the object itself if there is one parameter, else a list.
  Objects arguments_from(const Object& given, std::size_t count, std::string_view role) const;

  GameGraph& graph_;
  GrowingArray<std::optional<Term>> stand_ins_;
};

// What `picture` gives, or else the arguments, if all can be drawn. Empty if there is neither.
std::vector<Figure> figures_of(GameGraph& graph, Term call, Notation notation);

}  // namespace upstar::rulesets
