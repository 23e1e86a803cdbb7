#include "lang/rulesets/loopy_rules.hpp"

#include "lang/rulesets/hints.hpp"

namespace upstar::rulesets {
namespace {

// The users' loopy games as one ruleset, whose states are their calls.
class LoopyRules final : public loopy::PlayGraph::Rules {
 public:
  LoopyRules(loopy::PlayGraph& graph, GameGraph& calls)
      : Rules(graph), calls_(calls), hints_(calls), others_(graph.engine().guard()) {}

  // Only a call is a state. Anything else must have the node that it has as a position.
  loopy::Node node_of_term(Term term) {
    if (is_loopy_call(term)) {
      const Term stand_in = hints_.stand_in(term);
      if (stand_in.is_call()) return node_of(stand_in.bits());
      term = stand_in;
    }
    const std::optional<loopy::Node> known = others_.find(term);
    return known ? *known : others_.insert(term, graph().node_of(*calls_.position_of(term)));
  }

  void add_options(loopy::PlayGraph::State state, Player player,
                   std::vector<loopy::Node>& options) override {
    const Term call(static_cast<std::uint32_t>(state));
    const Term body = calls_.resolved(call);
    const BodyTable& bodies = calls_.bodies();
    if (!body.is_call() && !body.is_negated() && bodies.is_braces(body)) {
      return bodies.for_each(bodies.side_of(body, player),
                             [&](Term option) { options.push_back(node_of_term(option)); });
    }
    for (const PositionPtr& option : calls_.position_of(call)->options(calls_.engine(), player)) {
      options.push_back(graph().node_of(*option));
    }
  }

 private:
  bool is_loopy_call(Term term) const {
    return term.is_call() && !term.is_negated() && calls_.definition_of(term)->is_loopy();
  }

  GameGraph& calls_;
  Hints hints_;
  FlatTable<Term, loopy::Node> others_;
};

}  // namespace

loopy::Node node_of_call(loopy::PlayGraph& graph, GameGraph& calls, Term call) {
  return graph.rules<LoopyRules>("loopy game", calls).node_of_term(call);
}

}  // namespace upstar::rulesets
