#include "games/hackenbush/hackenbush.hpp"

#include <fmt/format.h>

#include <utility>

#include "games/explain/working.hpp"
#include "games/hackenbush/childish.hpp"
#include "games/hackenbush/edge_values.hpp"
#include "games/hackenbush/explanation.hpp"
#include "games/hackenbush/outline.hpp"
#include "games/hackenbush/valuation.hpp"
#include "games/hackenbush/verdicts.hpp"
#include "games/hackenbush/weighing.hpp"
#include "games/impartial.hpp"
#include "games/same_position.hpp"
#include "games/short_position.hpp"

namespace upstar::hackenbush {
namespace {

// The result of a move is the picture before it and the cut, so a list of moves copies no graph.
class HackenbushPosition : public ShortPosition,
                           public HasComponents,
                           public HasImpartialTwin,
                           public HasWeight {
 public:
  using Uncut = std::shared_ptr<const HackenbushPosition>;

  HackenbushPosition(PicturePtr picture, Rules rules, bool has_outcome_search)
      : uncut_(std::move(picture)), rules_(rules), has_outcome_search_(has_outcome_search) {}

  HackenbushPosition(Uncut before, EdgeIndex cut)
      : uncut_(before->uncut_),
        before_(std::move(before)),
        cut_(cut),
        rules_(before_->rules_),
        has_outcome_search_(before_->has_outcome_search_) {}

  Moves moves(Engine& engine, Player player) const override {
    const Uncut from = as_uncut(engine);
    return moves_for(engine, from, legal_cuts(engine, from->uncut_->graph, player));
  }

  Positions options(Engine& engine, Player player) const override {
    const Uncut from = as_uncut(engine);
    const EdgeIndices cuts = legal_cuts(engine, from->uncut_->graph, player);
    require_listable(cuts.size());
    Positions all;
    for (const EdgeIndex cut : cuts) all.push_back(after(from, cut));
    return all;
  }

  std::string form(Engine& engine, Notation /*notation*/) const override {
    return form_of(engine.guard(), *uncut_, rules_, cut_);
  }

  // Writing out each option of a long list would be quadratic. There, two cuts give the same form
  // only if they are in one run of equal edges.
  std::string identity_key(Engine& engine) const override {
    constexpr std::size_t most_edges_written = 1000;
    const std::vector<Edge>& edges = uncut_->graph.edges;
    if (cut_ == none || uncut_->spelling->is_string || edges.size() <= most_edges_written) {
      return Position::identity_key(engine);
    }
    EdgeIndex first = cut_;
    while (first > 0 && edges[first - 1] == edges[cut_]) --first;
    std::string key = fmt::format("%cut {} of ", first);
    before_->identity(engine).append_to(key);
    return key;
  }

  PositionPtr impartial_twin(Engine& engine) const override {
    if (rules_ == Rules::childish) return nullptr;
    Picture green = *standing(engine);
    for (Edge& edge : green.graph.edges) edge.colour = Colour::green;
    return make_position(std::move(green), rules_);
  }

  std::optional<bool> impartiality(Engine& engine) const override {
    return standing(engine)->graph.is_green();
  }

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

  void list_components(Engine& engine, ComponentSink& sink) const override {
    const PicturePtr picture = standing(engine);
    const std::string kind = rules_ == Rules::childish ? "childish plant " : "plant ";
    Extractor extract;
    for (const EdgeIndices& plant : plants(engine.guard(), picture->graph)) {
      const Graph& graph = extract(picture->graph, ground, plant).graph;
      sink.add_named(kind + outline_of(engine.guard(), graph), {});
    }
  }

  std::optional<std::size_t> search_bits(Engine& /*engine*/) const override {
    return has_outcome_search_ ? std::optional(uncut_->graph.edges.size()) : std::nullopt;
  }

  std::optional<bool> find_win(Engine& engine, Player player, Value rest) const override {
    if (awaits_search(engine, *this)) {
      const Verdict verdict = judge_moving_first(engine, *standing(engine), player, rest);
      if (verdict != Verdict::unknown) return verdict == Verdict::wins;
    }
    return std::nullopt;
  }

  std::optional<Moves> find_winning_moves(Engine& engine, Player player,
                                          Value rest) const override {
    const Uncut from = as_uncut(engine);
    const PicturePtr& picture = from->uncut_;
    if (is_childish(*picture)) return std::nullopt;
    const std::vector<Verdict> verdicts = judge_cuts(engine, *picture, player, rest);
    EdgeIndices cuts = legal_cuts(engine, picture->graph, player);
    std::erase_if(cuts, [&](EdgeIndex cut) {
      if (verdicts[cut] != Verdict::unknown) return verdicts[cut] == Verdict::loses;
      return wins_moving_first(engine, *after(from, cut), opponent(player), rest);
    });
    return moves_for(engine, from, cuts);
  }

  bool is_weighed(Engine& engine) const override {
    if (!has_outcome_search_) return false;
    if (weight_) return true;
    const PicturePtr picture = standing(engine);
    return picture->graph.has(Colour::green) && !picture->graph.is_green();
  }

  Weight weight(Engine& engine) const override {
    if (!weight_) weight_ = std::make_unique<Weight>(weigh_picture(engine, *standing(engine)));
    return *weight_;
  }

  std::vector<Value> small_terms(Engine& engine) const override {
    const PicturePtr picture = standing(engine);
    return jungle_values(engine, *picture, Terrain(engine.guard(), picture->graph));
  }

  std::vector<std::string> rules_of_weight(Engine& engine) const override {
    return rules_of_weighing(engine, *standing(engine));
  }

  std::optional<Integer> nim_heap(Engine& engine) const override {
    const PicturePtr picture = standing(engine);
    if (!picture->graph.is_green() || !is_stalk(picture->graph)) return std::nullopt;
    return picture->graph.edge_count();
  }

  bool explain(Working& working) const override {
    const PicturePtr picture = standing(working.engine());
    if (is_childish(*picture)) {
      working.step("childish",
                   "In Childish Hackenbush a blue or red edge may be cut only if nothing else "
                   "falls, so the usual formulas do not apply.");
      return false;
    }
    explain_picture(working, *picture);
    return true;
  }

  bool is_flower(Engine& engine) const override {
    return rules_ == Rules::ordinary && has_flower_shape(standing(engine)->graph);
  }

  std::vector<Figure> figures(Engine& engine, Notation /*notation*/) const override {
    return {figure_of(engine.guard(), *standing(engine))};
  }

  std::vector<std::optional<Value>> edge_values(Engine& engine, EdgeValues which) const override {
    return values_on_edges(engine, *standing(engine), rules_, which);
  }

 protected:
  std::optional<Value> find_value(Engine& engine) const override {
    return value_of(engine, *standing(engine), rules_);
  }

 private:
  // Not kept: every use of it takes as long as making it.
  PicturePtr standing(Engine& engine) const {
    if (cut_ == none) return uncut_;
    return std::make_shared<const Picture>(after_cut(engine.guard(), *uncut_, cut_));
  }

  Uncut as_uncut(Engine& engine) const {
    if (cut_ == none) return {shared_from_this(), this};
    return std::make_shared<HackenbushPosition>(standing(engine), rules_, has_outcome_search_);
  }

  static PositionPtr after(const Uncut& from, EdgeIndex cut) {
    return std::make_shared<HackenbushPosition>(from, cut);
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

  static Moves moves_for(Engine& engine, const Uncut& from, const EdgeIndices& cuts) {
    require_listable(cuts.size());
    Moves all;
    for (const EdgeIndex cut : cuts) {
      engine.guard().poll();
      all.push_back({"cut " + describe_edge(*from->uncut_, cut), after(from, cut)});
    }
    return all;
  }

  PicturePtr uncut_;
  Uncut before_;  // the position of that picture, if there is a cut
  EdgeIndex cut_ = none;
  Rules rules_;
  bool has_outcome_search_;  // inherited by the results of moves, as finding it takes a pass
  mutable std::unique_ptr<const Weight> weight_;
};

}  // namespace

PositionPtr make_position(Picture picture, Rules rules) {
  const Graph& graph = picture.graph;
  const bool has_cycle = graph.edges.size() >= graph.vertex_count;
  const bool has_outcome_search =
      rules == Rules::ordinary && (has_cycle || graph.has(Colour::green)) && !graph.is_green();
  return std::make_shared<HackenbushPosition>(std::make_shared<const Picture>(std::move(picture)),
                                              rules, has_outcome_search);
}

}  // namespace upstar::hackenbush
