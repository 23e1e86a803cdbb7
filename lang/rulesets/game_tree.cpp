#include "lang/rulesets/game_tree.hpp"

#include <unordered_set>
#include <vector>

#include "games/compose.hpp"

namespace upstar::rulesets {
namespace {

using Kind = BodyTable::Kind;

// Learns a fact that holds of a call if `passes` its body and it holds of the calls that `passes`
// lists. False as soon as one fails.
bool prove(GameGraph& graph, Term start, GameGraph::Task task, GameGraph::Fact fact, auto passes) {
  GameGraph::Line line(graph, task);
  std::vector<Term> waiting = {start};
  std::vector<std::size_t> waiting_before;  // for each call in the line
  while (!waiting.empty() || !waiting_before.empty()) {
    if (!waiting_before.empty() && waiting.size() == waiting_before.back()) {
      waiting_before.pop_back();
      graph.learn(line.leave(), fact);
      continue;
    }
    const Term call = waiting.back().without_sign();
    waiting.pop_back();
    if (graph.knows(call, fact)) continue;
    line.enter(call);
    waiting_before.push_back(waiting.size());
    if (!passes(graph.resolved(call), waiting)) return false;
  }
  return true;
}

void list_calls_in(GameGraph& graph, const Position& whole, std::vector<Term>& calls) {
  std::unordered_set<const Position*> seen;
  for (std::vector<const Position*> waiting = {&whole}; !waiting.empty();) {
    graph.engine().guard().poll();
    const Position& g = *waiting.back();
    waiting.pop_back();
    if (g.known_value() || !seen.insert(&g).second) continue;
    if (const std::optional<Term> call = graph.call_of(g)) calls.push_back(*call);
    for (const PositionPtr& member : members_of(g)) waiting.push_back(member.get());
  }
}

void list_calls(GameGraph& graph, Term term, std::vector<Term>& calls) {
  const BodyTable& bodies = graph.bodies();
  if (term.is_call()) return calls.push_back(term);
  if (bodies.kind_of(term) == Kind::whole) {
    return list_calls_in(graph, *bodies.whole_of(term).position, calls);
  }
  bodies.for_each(bodies.members_of(term), [&](Term member) { list_calls(graph, member, calls); });
}

// Whether the term is impartial, provided that the calls which this lists are.
bool may_be_impartial(GameGraph& graph, Term term, std::vector<Term>& calls) {
  const BodyTable& bodies = graph.bodies();
  if (term.is_call()) {
    calls.push_back(term);
    return true;
  }
  if (!bodies.is_shared(term) && bodies.kind_of(term) != Kind::sum) {
    return graph.position_of(term)->is_impartial(graph.engine());
  }
  bool holds = true;
  bodies.for_each(bodies.members_of(term),
                  [&](Term member) { holds = holds && may_be_impartial(graph, member, calls); });
  return holds;
}

}  // namespace

void require_end(GameGraph& graph, Term call) {
  prove(graph, call, GameGraph::Task::end, GameGraph::Fact::ends,
        [&](Term body, std::vector<Term>& calls) {
          list_calls(graph, body, calls);
          return true;
        });
}

bool is_impartial(GameGraph& graph, Term call) {
  return prove(
      graph, call, GameGraph::Task::impartiality, GameGraph::Fact::is_impartial,
      [&](Term body, std::vector<Term>& calls) { return may_be_impartial(graph, body, calls); });
}

}  // namespace upstar::rulesets
