#include "values/loopy/analysis.hpp"

#include "tests/values/loopy/fixture.hpp"

namespace upstar::test {
namespace {

using loopy::Convention;
using loopy::Result;

TEST_F(Loopy, BackwardAnalysisFindsTheWinnerAndTheLength) {
  for (int trial = 0; trial < trials(500); ++trial) {
    const PlainGraph g = any_graph(10);
    const bool is_misere = random.one_in(2);
    const auto verdicts = backward_analysis(store, filled_from(g),
                                            is_misere ? Convention::misere : Convention::normal);
    ASSERT_EQ(loopy::outcome_of(verdicts.front()), plain_outcome(g, is_misere));
    for (const Player starter : players) {
      const loopy::Verdict verdict = verdicts.front()[starter];
      if (verdict.result == Result::draw) continue;
      const Player winner = verdict.result == Result::win ? starter : opponent(starter);
      ASSERT_EQ(static_cast<int>(verdict.remoteness), moves_to_win(g, winner, starter, is_misere));
    }
  }
}

TEST_F(Loopy, GivenVerdictsStandForTheirSubgraphs) {
  for (int trial = 0; trial < trials(300); ++trial) {
    PlainGraph g = any_graph(12);
    const auto whole = backward_analysis(store, filled_from(g));
    std::vector<loopy::Given> given;
    for (loopy::Node node = 0; node < g.size(); ++node) {
      if (!random.one_in(3)) continue;
      g[node] = {};
      given.push_back({node, whole[node]});
    }
    const auto rest = backward_analysis(store, filled_from(g), Convention::normal, given);
    for (const Player starter : players) {
      ASSERT_EQ(rest.front()[starter].result, whole.front()[starter].result);
      ASSERT_EQ(rest.front()[starter].remoteness, whole.front()[starter].remoteness);
    }
  }
}

TEST_F(Loopy, SmithsValuesSayWhoWinsBesideEachHeap) {
  for (int trial = 0; trial < trials(200); ++trial) {
    PlainGraph g = random.one_in(2) ? random_graph(random, 7, 4) : random_descent(random, 8);
    for (auto& node : g) node.right = node.left;
    const loopy::SmithValue found = smith_values(store, filled_from(g)).front();
    loopy::SmithValue expected;
    for (int n = 0; n < 6; ++n) {
      const Result result =
          plain_outcome(plain_sum(g, graph_of(store, store.nimber(n)))).moving_first.left;
      if (result == Result::loss) expected.nim_value = n;
      if (result == Result::win) expected.wins.emplace_back(n);
    }
    if (expected.nim_value) expected.wins.clear();
    ASSERT_EQ(found, expected) << trial;
  }
}

}  // namespace
}  // namespace upstar::test
