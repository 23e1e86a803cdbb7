#include "games/infinite/hackenbush.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <iterator>
#include <utility>

#include "games/hackenbush/hackenbush.hpp"
#include "games/hackenbush/outline.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/infinite/branches.hpp"
#include "games/infinite/explanation.hpp"
#include "games/infinite/infinite_position.hpp"
#include "values/support/errors.hpp"
#include "values/surreal/expansion.hpp"

namespace upstar::infinite {
namespace {

class TallPosition final : public InfinitePosition {
 public:
  explicit TallPosition(TallPicture picture) : picture_(std::move(picture)) {}

  Moves moves(Engine& engine, Player player) const override {
    if (has_endless_moves(player)) reject_endless_moves(engine, player);
    Moves all;
    for (const Cut& cut : single_cuts(player)) all.push_back(picture_.move(engine.guard(), cut));
    return all;
  }

  std::string form(Engine& engine, Notation /*notation*/) const override {
    return picture_.form(engine.guard());
  }

  WinningMoves find_winning_moves(Engine& engine, Player player,
                                  const InfiniteValue& rest) const override {
    const bool is_endless = has_endless_moves(player);
    std::vector<Cut> cuts;
    if (is_endless) {
      cuts = promising_cuts(engine, picture_, branches_of(engine, picture_), player, rest);
    }
    std::ranges::move(single_cuts(player), std::back_inserter(cuts));
    WinningMoves found;
    std::exception_ptr refusal;
    for (const Cut& cut : cuts) {
      Move move = picture_.move(engine.guard(), cut);
      try {
        if (!wins_by_leaving(engine.store(), player, value_of(engine, *move.result), rest))
          continue;
      } catch (const Error&) {
        // Where one winning move will do, a cut that leaves no known value need not be judged.
        if (!is_endless) throw;
        if (refusal == nullptr) refusal = std::current_exception();
        continue;
      }
      if (is_endless) return {{std::move(move)}, true};
      found.moves.push_back(std::move(move));
    }
    if (refusal != nullptr) std::rethrow_exception(refusal);
    return found;
  }

  // A repeat with any other colour starts with one.
  bool has_impartial_rules() const override { return picture_.graph().is_green(); }

  void list_components(Engine& engine, ComponentSink& sink) const override {
    hackenbush::Extractor extract;
    for (const EdgeIndices& plant : plants(engine.guard(), picture_.graph())) {
      const hackenbush::Graph& graph = extract(picture_.graph(), hackenbush::ground, plant).graph;
      std::string name = "plant " + outline_of(engine.guard(), graph);
      // The outline forgets which edge is which, so a plant with repeats goes by its edges in
      // order.
      if (std::ranges::any_of(plant, [&](EdgeIndex edge) { return is_repeat(edge); })) {
        for (std::size_t index = 0; index < plant.size(); ++index) {
          const Column& column = picture_.column(plant[index]);
          name += fmt::format(" {}-{}{}", graph.edges[index].from, graph.edges[index].to,
                              letters_of(column.signs, column.is_green));
        }
      }
      sink.add_named(name, {});
    }
  }

 private:
  InfiniteValue find_worth(Engine& engine) const override {
    return branches_of(engine, picture_).front().value;
  }

  bool explain(Working& working) const override {
    explain_branches(working, picture_, branches_of(working.engine(), picture_));
    return true;
  }

  std::vector<Figure> figures(Engine& engine, Notation /*notation*/) const override {
    GraphFigure figure = figure_of(engine.guard(), picture_.outline());
    for (const auto& [edge, letters] : picture_.repeats()) figure.edges[edge].repeat = letters;
    return {figure};
  }

  std::vector<std::optional<Value>> edge_values(Engine& /*engine*/,
                                                EdgeValues /*which*/) const override {
    throw Error(
        "values cannot be written on a picture with edges that repeat; explain gives those of its "
        "branches");
  }

  bool is_repeat(EdgeIndex edge) const { return picture_.repeats().contains(edge); }

  bool may_cut_in(Player player, EdgeIndex edge) const {
    const Column& column = picture_.column(edge);
    return column.is_green || !column.signs.count(player).is_zero();
  }

  bool has_endless_moves(Player player) const {
    return std::ranges::any_of(picture_.repeats(),
                               [&](const auto& entry) { return may_cut_in(player, entry.first); });
  }

  // Of the edges that do not repeat.
  std::vector<Cut> single_cuts(Player player) const {
    std::vector<Cut> cuts;
    for (EdgeIndex edge = 0; edge < picture_.graph().edge_count(); ++edge) {
      if (!is_repeat(edge) && may_cut_in(player, edge)) cuts.push_back({edge});
    }
    return cuts;
  }

  TallPicture picture_;
};

}  // namespace

PositionPtr hackenbush_position(Guard& guard, hackenbush::Picture picture,
                                const hackenbush::Repeats& repeats) {
  if (repeats.empty()) return make_position(std::move(picture));
  return std::make_shared<TallPosition>(TallPicture(guard, std::move(picture), repeats));
}

PositionPtr hackenbush_position(Guard& guard, std::string_view text) {
  hackenbush::Repeats repeats;
  hackenbush::Picture picture = hackenbush::read_string(guard, text, &repeats);
  return hackenbush_position(guard, std::move(picture), repeats);
}

std::optional<std::string> stalk_worth(Store& store, const InfiniteValue& g) {
  const Integer* finite = store.as_nimber(g.rest());
  if (finite == nullptr) return std::nullopt;
  surreal::Signs green(store.guard());
  green.append(Player::left, g.heap() + *finite);
  return letters_of(surreal::signs_of(store.guard(), g.number()), false) + letters_of(green, true);
}

}  // namespace upstar::infinite
