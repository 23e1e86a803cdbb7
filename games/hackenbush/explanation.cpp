#include "games/hackenbush/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <set>

#include "games/explain/move_lists.hpp"
#include "games/hackenbush/blue_red_theory.hpp"
#include "games/hackenbush/hackenbush.hpp"
#include "games/hackenbush/valuation.hpp"

namespace upstar::hackenbush {
namespace {

// Up to these sizes every block, every plant and every cut is worked through.
constexpr std::size_t most_blocks_shown = 24;
constexpr std::size_t blocks_shown_of_many = 8;
constexpr std::size_t most_plants_worked = 4;
constexpr std::size_t most_cuts_valued = 200;
constexpr std::size_t most_fusions_worked = 3;

// A line to type is shown whole or not at all.
constexpr std::size_t longest_suggestion = 400;

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  return text;
}

// A rule need not be stated again for each plant.
void say_once(Working& working, std::string_view rule, std::string_view text) {
  const std::string shown = in_notation(text, working.notation());
  const auto is_same = [&](const Step& step) { return step.text == shown; };
  if (std::ranges::none_of(working.steps(), is_same)) working.step(rule, text);
}

PositionPtr excerpt_position(Working& working, const Picture& picture, const Graph& graph,
                             Vertex base, std::span<const EdgeIndex> edges) {
  return make_position(excerpt(working.engine().guard(), picture, Extractor()(graph, base, edges)));
}

// As it is written, so with its edges numbered afresh.
PositionPtr position_of(Working& working, const Plant& plant) {
  return plant.edges.size() == plant.whole.graph.edges.size()
             ? make_position(plant.whole)
             : excerpt_position(working, plant.whole, plant.whole.graph, ground, plant.edges);
}

void explain_cuts(Working& working, const Plant& plant) {
  Guard& guard = working.engine().guard();
  const auto cuts_of = [&](Player player) {
    Moves cuts;
    for (EdgeIndex edge = 0; edge < plant.picture.graph.edge_count(); ++edge) {
      if (!may_cut(player, plant.picture.graph.edges[edge].colour)) continue;
      cuts.push_back(
          {"cut " + plant.describe(edge), make_position(after_cut(guard, plant.picture, edge))});
    }
    return cuts;
  };
  working.step("cuts",
               "A cycle with blue or red in it or above it does not fuse, so we value each cut in "
               "turn.");
  explain_by_moves(working, *position_of(working, plant), *make_position(plant.whole), cuts_of);
}

void explain_terrain(Working& working, const Plant& plant) {
  const Picture& picture = plant.picture;
  const Terrain terrain(working.engine().guard(), picture.graph);
  working.step("mountain",
               fmt::format("Blue and red edges alone join {} to the ground: call that the "
                           "mountain. A cut there costs the cutter a number, and a cut elsewhere "
                           "only an infinitesimal, so the mountain is left until last. The rest "
                           "can therefore treat it as ground, and the two add.",
                           plant.list(terrain.mountain.edges)));
  Positions terms;
  for (const Graph* graph : {&terrain.mountain.graph, &terrain.jungle.graph}) {
    EdgeIndices all(graph->edges.size());
    std::iota(all.begin(), all.end(), 0);
    terms.push_back(excerpt_position(working, picture, *graph, ground, all));
  }
  working.by_terms(terms);
}

// Tells how one plant was valued, block by block, from the evaluator's record.
class PlantTeller {
 public:
  PlantTeller(Working& working, const Plant& plant)
      : working_(working),
        store_(working.store()),
        plant_(plant),
        picture_(plant.picture),
        tree_(working.engine().guard(), picture_.graph) {
    choose_blocks();
    value_of(working.engine(), picture_, tree_, record_);
  }

  void tell() {
    const Principle lowest = record_.entries.rbegin()->second.principle;
    const std::size_t size = picture_.graph.edges.size();
    if (lowest == Principle::mountain && size > Working::most_listed) {
      explain_terrain(working_, plant_);
    } else if (lowest >= Principle::arch &&
               size <= (lowest == Principle::arch ? Working::most_listed : most_cuts_valued)) {
      explain_cuts(working_, plant_);
    } else {
      introduce();
      for (const auto& [block, entry] : record_.entries) tell_block(block, entry);
    }
  }

 private:
  // Those nearest the ground.
  void choose_blocks() {
    std::vector<std::pair<std::uint32_t, BlockIndex>> heights(tree_.size());
    for (BlockIndex block = tree_.size(); block-- > 0;) {
      const BlockIndex below = tree_.below(block);
      heights[block] = {below == none ? 0 : heights[below].first + 1, block};
    }
    if (heights.size() > most_blocks_shown) {
      std::ranges::nth_element(heights, heights.begin() + blocks_shown_of_many);
      heights.resize(blocks_shown_of_many);
    }
    for (const auto& [height, block] : heights) record_.entries[block] = {};
  }

  void introduce() {
    if (tree_.size() == 1) return;
    say_once(
        working_, "colon",
        "By the colon principle, whatever stands on a vertex matters only through its value, and "
        "branches from one vertex add. So we work from the twigs down.");
    std::set<std::string> rules;
    std::size_t unshown = picture_.graph.edges.size();
    for (const auto& [block, entry] : record_.entries) {
      unshown -= tree_.edges(block).size();
      if (entry.principle == Principle::colon)
        add_rules(edge_of(block).colour, entry.carried, rules);
    }
    for (const std::string& rule : rules) say_once(working_, "colon", rule);
    if (unshown > 0) {
      working_.step("colon", fmt::format("We show only the last steps, nearest the ground. The "
                                         "other {} edges are valued first, in the same way.",
                                         unshown));
    }
  }

  void add_rules(Colour colour, Value carried, std::set<std::string>& rules) const {
    if (carried.is_zero()) return;
    if (colour == Colour::green) {
      rules.insert(store_.as_nimber(carried) != nullptr
                       ? "A green edge that carries *n is worth *(n + 1)."
                       : "A green edge that carries x is worth *:x, in which either player may "
                         "move in x or cut down to 0.");
      return;
    }
    if (!store_.stop(carried, Player::left).is_zero())
      rules.insert(
          colour == Colour::blue
              ? "A blue edge that carries a number x is worth the first of x + 1, (x + 2)/2, "
                "(x + 3)/4, … in which the sum is 1 or more."
              : "A red edge that carries a number x is worth the first of x − 1, (x − 2)/2, "
                "(x − 3)/4, … in which the difference is -1 or less.");
    if (store_.as_number(carried) == nullptr) {
      rules.insert(
          "An all-small part, such as ↑ or *, passes through a blue or red edge unchanged.");
    }
  }

  const Edge& edge_of(BlockIndex block) const {
    return picture_.graph.edges[tree_.edges(block).front()];
  }

  // Ready to stand after a plus sign.
  std::string term(Value g) const {
    const std::string text = working_.show(g);
    return text.starts_with('-') || text.find('+') != std::string::npos ? "(" + text + ")" : text;
  }

  // "*2 + * = *3", or just the total. Empty if nothing stands on the block.
  std::string carried_text(BlockIndex block, Value total) const {
    std::size_t count = 0;
    std::string sum;
    for (BlockIndex above = 0; above < block; ++above) {
      if (tree_.below(above) != block) continue;
      const auto shown = record_.entries.find(above);
      if (shown == record_.entries.end()) return working_.show(total);
      const Value value = shown->second.value;
      sum += ++count == 1 ? working_.show(value) : " + " + term(value);
    }
    return count < 2 ? sum : sum + " = " + working_.show(total);
  }

  // The left side of "(-½ + 2)/2 = ¾". Empty where there is nothing to calculate.
  std::string calculation(Colour colour, Value carried) const {
    if (carried.is_zero()) return {};
    if (colour == Colour::green) {
      if (store_.as_nimber(carried) != nullptr) return {};
      const bool is_plain = store_.as_number(carried) != nullptr;
      return "*:" + (is_plain ? term(carried) : "(" + working_.show(carried) + ")");
    }
    const bool is_blue = colour == Colour::blue;
    const Rational& x = store_.stop(carried, Player::left);
    const Integer step = std::max(Integer(1), 1 - (is_blue ? x : -x).floor());
    std::string text =
        fmt::format("{} {} {}", working_.show(x), is_blue ? "+" : "−", step.to_string());
    if (x.is_zero()) text = is_blue ? "1" : "-1";
    if (step > 1)
      text = fmt::format("({})/{}", text, working_.show(Rational(power_of_two(step - 1))));
    const Value small = store_.subtract(carried, store_.number(x));
    return small.is_zero() ? text : text + " + " + term(small);
  }

  void tell_block(BlockIndex block, const Record::Entry& entry) {
    switch (entry.principle) {
      case Principle::colon:
        return tell_edge(block, entry);
      case Principle::fusion:
        return tell_fusion(block, entry);
      case Principle::arch:
        return tell_arch(block, entry);
      default:
        return tell_search(block, entry);
    }
  }

  void tell_edge(BlockIndex block, const Record::Entry& entry) {
    const std::string edge = capitalised(plant_.describe(tree_.edges(block).front()));
    const std::string carried = carried_text(block, entry.carried);
    const std::string working = calculation(edge_of(block).colour, entry.carried);
    working_.step("colon", fmt::format("{} carries {}, so it is worth {}{}{}.", edge,
                                       carried.empty() ? "nothing" : carried, working,
                                       working.empty() ? "" : " = ", working_.show(entry.value)));
  }

  void tell_fusion(BlockIndex block, const Record::Entry& entry) {
    const std::span<const EdgeIndex> edges = tree_.edges(block);
    std::string text;
    if (++fusions_ <= most_fusions_worked) {
      explain_fusing(working_, plant_, tree_.base(block), edges);
      text = fmt::format("Each loop is worth *, and stars cancel in pairs, so these {} come to {}.",
                         edges.size(), edges.size() % 2 == 0 ? "0" : "*");
    } else {
      text = fmt::format("Likewise {} fuse into {} loops, which come to {}.", plant_.list(edges),
                         edges.size(), edges.size() % 2 == 0 ? "0" : "*");
    }
    if (const std::string carried = carried_text(block, entry.carried); !carried.empty()) {
      text += fmt::format(" The fused vertex also carries {}, which makes {} in all.", carried,
                          working_.show(entry.value));
    }
    working_.step("fusion", text);
  }

  void tell_arch(BlockIndex block, const Record::Entry& entry) {
    const std::span<const EdgeIndex> edges = tree_.edges(block);
    const Graph arch = Extractor()(picture_.graph, tree_.base(block), edges).graph;
    std::string text = capitalised(plant_.list(edges)) + " form one cycle";
    const auto [one, other] = arch_stalks(arch);
    if (other.empty()) {
      text += " of one colour, so each is a free move.";
    } else {
      text += fmt::format(
          ". Find the lowest change of colour on each side, and break the cycle midway between "
          "them; an edge broken in half counts on both sides. That leaves stalks of {} and {} "
          "edges, worth {} and {}.",
          one.size(), other.size(), working_.show(stalk_value(arch, one).to_rational()),
          working_.show(stalk_value(arch, other).to_rational()));
    }
    if (!entry.carried.is_zero()) {
      text +=
          fmt::format(" The cycle carries {}, which passes through.", working_.show(entry.carried));
    }
    working_.step("cycle", fmt::format("{} That makes {}.", text, working_.show(entry.value)));
  }

  void tell_search(BlockIndex block, const Record::Entry& entry) {
    std::string text = fmt::format(
        "{} form cycles that no formula covers. With what they carry, a search of the cuts shows "
        "them to be worth {}.",
        capitalised(plant_.list(tree_.edges(block))), working_.show(entry.value));
    const EdgeIndices edges = edges_from(block);
    if (edges.size() <= most_cuts_valued) {
      const std::string form =
          excerpt_position(working_, picture_, picture_.graph, tree_.base(block), edges)
              ->form(working_.engine(), working_.notation());
      if (character_count(form) <= longest_suggestion) text += " To see how: explain " + form;
    }
    working_.step("search", text);
  }

  // Of the block and all that it carries.
  EdgeIndices edges_from(BlockIndex lowest) const {
    EdgeIndices edges;
    std::vector<bool> is_included(tree_.size());
    for (BlockIndex block = lowest + 1; block-- > 0;) {
      const BlockIndex below = tree_.below(block);
      is_included[block] = block == lowest || (below != none && is_included[below]);
      if (is_included[block])
        edges.insert(edges.end(), tree_.edges(block).begin(), tree_.edges(block).end());
    }
    std::ranges::sort(edges);
    return edges;
  }

  Working& working_;
  Store& store_;
  const Plant& plant_;
  const Picture& picture_;
  BlockTree tree_;
  Record record_;
  std::size_t fusions_ = 0;
};

void explain_plant(Working& working, const Plant& plant) {
  const Graph& graph = plant.picture.graph;
  if (is_stalk(graph) && !graph.has(Colour::green)) {
    explain_stalk(working, plant);
  } else if (is_stalk(graph) && graph.is_green()) {
    working.step("stalk", fmt::format("Either player can cut a green stalk down to any lower "
                                      "height, so this one is a Nim heap of size {}.",
                                      graph.edges.size()));
  } else {
    PlantTeller(working, plant).tell();
  }
}

}  // namespace

void explain_picture(Working& working, const Picture& picture) {
  Engine& engine = working.engine();
  const std::vector<EdgeIndices> groups = plants(engine.guard(), picture.graph);
  if (groups.empty())
    return working.step("empty", "There is no edge to cut, so neither player can move.");
  const bool is_worked =
      groups.size() <= most_plants_worked && picture.graph.edges.size() <= 2 * most_blocks_shown;
  if (!is_stalk(picture.graph) && (groups.size() == 1 || is_worked)) {
    working.lay_out(
        "numbering",
        {.lead = "The edges are numbered from 1, in the order in which they are written.",
         .figures = working.small_figures(*make_position(picture))});
  }
  if (groups.size() == 1) return explain_plant(working, {engine.guard(), picture, groups.front()});
  working.step("plants",
               fmt::format("The picture has {} plants that meet only at the ground. A cut "
                           "in one leaves the others alone, so their values add.",
                           groups.size()));
  if (!is_worked) return working.by_terms(make_position(picture)->parts(engine));
  std::vector<Value> values;
  for (const EdgeIndices& edges : groups) {
    const Plant plant(engine.guard(), picture, edges);
    const PositionPtr position = position_of(working, plant);
    values.push_back(position->value(engine));
    EdgeIndices all(edges.size());
    std::iota(all.begin(), all.end(), 0);
    working.step("plant", fmt::format("Plant {} is {}, made of {}.", values.size(),
                                      working.show(*position), plant.list(all)));
    explain_plant(working, plant);
  }
  working.by_adding(values);
}

}  // namespace upstar::hackenbush
