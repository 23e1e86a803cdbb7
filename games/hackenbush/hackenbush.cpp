#include "games/hackenbush/hackenbush.hpp"

#include <fmt/format.h>

#include <utility>

#include "games/explain/working.hpp"
#include "games/hackenbush/childish.hpp"
#include "games/hackenbush/explanation.hpp"
#include "games/hackenbush/valuation.hpp"
#include "games/hackenbush/verdicts.hpp"

namespace upstar::hackenbush {
namespace {

// The result of a move is the picture before it and the cut, so a list of moves copies no graph.
class HackenbushPosition : public Position {
 public:
  HackenbushPosition(PicturePtr uncut, EdgeIndex cut, Rules rules, bool has_outcome_search)
      : uncut_(std::move(uncut)),
        cut_(cut),
        rules_(rules),
        has_outcome_search_(has_outcome_search) {}

  Moves moves(Engine& engine, Player player) const override {
    const PicturePtr picture = standing(engine);
    return moves_for(engine, picture, legal_cuts(engine, picture->graph, player));
  }

  std::string form(Engine& engine, Notation /*notation*/) const override {
    return form_of(engine.guard(), *uncut_, rules_, cut_);
  }

  // Writing out each option of a long list would be quadratic. There, two cuts give the same form
  // only if they are in one run of equal edges.
  std::string identity(Engine& engine) const override {
    constexpr std::size_t most_edges_written = 1000;
    const std::vector<Edge>& edges = uncut_->graph.edges;
    if (cut_ == none || uncut_->spelling->is_string || edges.size() <= most_edges_written) {
      return Position::identity(engine);
    }
    EdgeIndex first = cut_;
    while (first > 0 && edges[first - 1] == edges[cut_]) --first;
    return fmt::format("cut {} of {}", first, static_cast<const void*>(uncut_.get()));
  }

  bool is_impartial(Engine& engine) const override { return standing(engine)->graph.is_green(); }

  Positions parts(Engine& engine) const override {
    const PicturePtr picture = standing(engine);
    const std::vector<EdgeIndices> groups = plants(engine.guard(), picture->graph);
    Positions all;
    if (groups.size() < 2) return all;
    Extractor extract;
    for (const EdgeIndices& plant : groups) {
      const Subgraph& part = extract(picture->graph, ground, plant);
      all.push_back(make_position(excerpt(engine.guard(), *picture, part), rules_));
    }
    return all;
  }

  bool has_outcome_search() const override { return has_outcome_search_; }
  std::size_t search_size() const override { return uncut_->graph.edges.size(); }

  bool wins_moving_first(Engine& engine, Player player, Value rest) const override {
    if (awaits_search()) {
      const Verdict verdict = judge_moving_first(engine, *standing(engine), player, rest);
      if (verdict != Verdict::unknown) return verdict == Verdict::wins;
    }
    return Position::wins_moving_first(engine, player, rest);
  }

  Moves winning_moves(Engine& engine, Player player, Value rest) const override {
    const PicturePtr picture = standing(engine);
    if (is_childish(*picture)) return Position::winning_moves(engine, player, rest);
    const std::vector<Verdict> verdicts = judge_cuts(engine, *picture, player, rest);
    EdgeIndices cuts = legal_cuts(engine, picture->graph, player);
    std::erase_if(cuts, [&](EdgeIndex cut) {
      if (verdicts[cut] != Verdict::unknown) return verdicts[cut] == Verdict::loses;
      return after(picture, cut)->wins_moving_first(engine, opponent(player), rest);
    });
    return moves_for(engine, picture, cuts);
  }

  std::optional<Integer> as_nim_heap(Engine& engine) const override {
    const PicturePtr picture = standing(engine);
    if (!picture->graph.is_green() || !is_stalk(picture->graph)) return std::nullopt;
    return picture->graph.edge_count();
  }

  void explain(Working& working) const override {
    const PicturePtr picture = standing(working.engine());
    if (is_childish(*picture)) {
      working.step("childish",
                   "In Childish Hackenbush a blue or red edge may be cut only if nothing else "
                   "falls, so the usual formulas do not apply.");
      Position::explain(working);
    } else {
      explain_picture(working, *picture);
    }
  }

  std::vector<Figure> figures(Engine& engine, Notation /*notation*/) const override {
    return {figure_of(engine.guard(), *standing(engine))};
  }

 protected:
  Value compute_value(Engine& engine) const override {
    return value_of(engine, *standing(engine), rules_);
  }

 private:
  // Not kept: every use of it takes as long as making it.
  PicturePtr standing(Engine& engine) const {
    if (cut_ == none) return uncut_;
    return std::make_shared<const Picture>(after_cut(engine.guard(), *uncut_, cut_));
  }

  PositionPtr after(const PicturePtr& picture, EdgeIndex cut) const {
    return std::make_shared<HackenbushPosition>(picture, cut, rules_, has_outcome_search_);
  }

  bool is_childish(const Picture& picture) const {
    return rules_ == Rules::childish && !picture.graph.is_green();
  }

  EdgeIndices legal_cuts(Engine& engine, const Graph& graph, Player player) const {
    if (rules_ == Rules::childish) return childish_cuts(engine.guard(), graph, player);
    EdgeIndices cuts;
    for (EdgeIndex edge = 0; edge < graph.edge_count(); ++edge) {
      if (may_cut(player, graph.edges[edge].colour)) cuts.push_back(edge);
    }
    return cuts;
  }

  Moves moves_for(Engine& engine, const PicturePtr& picture, const EdgeIndices& cuts) const {
    require_listable(cuts.size());
    Moves all;
    for (const EdgeIndex cut : cuts) {
      engine.guard().poll();
      all.push_back({"cut " + describe_edge(*picture, cut), after(picture, cut)});
    }
    return all;
  }

  PicturePtr uncut_;
  EdgeIndex cut_;  // or `none`
  Rules rules_;
  bool has_outcome_search_;  // inherited by the results of moves, as finding it takes a pass
};

}  // namespace

PositionPtr make_position(Picture picture, Rules rules) {
  const Graph& graph = picture.graph;
  const bool has_cycle = graph.edges.size() >= graph.vertex_count;
  const bool has_outcome_search =
      rules == Rules::ordinary && (has_cycle || graph.has(Colour::green)) && !graph.is_green();
  return std::make_shared<HackenbushPosition>(std::make_shared<const Picture>(std::move(picture)),
                                              none, rules, has_outcome_search);
}

}  // namespace upstar::hackenbush
