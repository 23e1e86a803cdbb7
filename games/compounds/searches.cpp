#include "games/compounds/searches.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <unordered_map>
#include <vector>

#include "games/borrowed.hpp"
#include "games/compounds/game_trees.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::compounds {
namespace {

using Node = GameTrees::Node;

template <Kind SumKind>
class CompoundSearch {
 public:
  // A position for each component. They are sorted, as their order does not matter.
  using Team = std::u32string;

  explicit CompoundSearch(Engine& engine) : engine_(engine), trees_(engine) {}

  std::size_t size() const { return trees_.size() + values_.size(); }

  Value value_of(std::span<const PositionPtr> components) {
    Team team;
    for (const PositionPtr& g : components) team += trees_.node_of(*g);
    std::ranges::sort(team);
    settle_from_the_end(engine_, team, *this);
    return values_.at(team);
  }

  bool is_settled(const Team& team) const { return values_.contains(team); }

  std::vector<Team> needs_of(const Team& team) {
    std::vector<Team> needs = options_of(team, Player::left);
    if (has_shared_moves(team)) return needs;
    for (Team& option : options_of(team, Player::right)) needs.push_back(std::move(option));
    return needs;
  }

  void settle(const Team& team) {
    const auto values_for = [&](Player player) {
      std::vector<Value> values;
      for (const Team& option : options_of(team, player)) values.push_back(values_.at(option));
      return values;
    };
    const std::vector<Value> lefts = values_for(Player::left);
    const Value value =
        engine_.store().make(lefts, has_shared_moves(team) ? lefts : values_for(Player::right));
    values_.emplace(team, value);
  }

 private:
  bool has_shared_moves(const Team& team) {
    return std::ranges::all_of(team, [&](Node node) {
      return trees_.options_of(node, Player::left) == trees_.options_of(node, Player::right);
    });
  }

  std::vector<Team> options_of(const Team& team, Player player) {
    std::vector<Team> teams(1);
    for (std::size_t index = 0; index < team.size(); ++index) {
      std::vector<Node> choices = trees_.options_of(team[index], player);
      if constexpr (SumKind == Kind::selective) choices.push_back(team[index]);
      require_listable(Integer(teams.size()) * choices.size());
      std::vector<Team> longer;
      for (const Team& start : teams) {
        for (const Node choice : choices) {
          engine_.guard().poll();
          Team& next = longer.emplace_back(start);
          next.insert(std::ranges::upper_bound(next, choice), choice);
        }
      }
      // With many like components, repeats would grow exponentially.
      if (index > 0 && index + 1 < team.size()) sort_unique(longer);
      teams = std::move(longer);
    }
    if constexpr (SumKind == Kind::selective) std::erase(teams, team);
    return teams;
  }

  Engine& engine_;
  GameTrees trees_;
  std::unordered_map<Team, Value> values_;
};

// By the distributive law it needs only the products of indivisible parts.
class ProductSearch {
 public:
  // Two parts, the lesser in the upper half.
  using Pair = std::uint64_t;

  explicit ProductSearch(Engine& engine) : engine_(engine), trees_(engine) {}

  std::size_t size() const { return trees_.size() + values_.size(); }

  Value value_of(std::span<const PositionPtr> factors) {
    const Node x = trees_.node_of(*factors[0]);
    const Node y = trees_.node_of(*factors[1]);
    for (const Pair pair : pairs_in(x, y)) settle_from_the_end(engine_, pair, *this);
    return product(x, y);
  }

  bool is_settled(Pair pair) const { return values_.contains(pair); }

  std::vector<Pair> needs_of(Pair pair) {
    std::vector<Pair> needs;
    for_each_move(pair, [&](Player /*player*/, const Terms& terms) {
      for (const auto& [x, y] : terms) {
        for (const Pair need : pairs_in(x, y)) {
          if (!is_settled(need)) needs.push_back(need);
        }
      }
    });
    sort_unique(needs);
    return needs;
  }

  void settle(Pair pair) {
    Store& store = engine_.store();
    const auto value = [&](const auto& term) { return product(term.first, term.second); };
    PerPlayer<std::vector<Value>> options;
    for_each_move(pair, [&](Player player, const Terms& terms) {
      options[player].push_back(
          store.add(value(terms[0]), store.subtract(value(terms[1]), value(terms[2]))));
    });
    values_.emplace(pair, store.make(options.left, options.right));
  }

 private:
  // The factors of x′y, xy′ and x′y′.
  using Terms = std::array<std::pair<Node, Node>, 3>;

  void for_each_move(Pair pair, auto visit) {
    const auto x = static_cast<Node>(pair >> 32U);
    const auto y = static_cast<Node>(pair);
    for (const Player first : players) {
      for (const Player second : players) {
        for (const Node next_x : trees_.options_of(x, first)) {
          for (const Node next_y : trees_.options_of(y, second)) {
            engine_.guard().poll();
            visit(first == second ? Player::left : Player::right,
                  Terms{{{next_x, y}, {x, next_y}, {next_x, next_y}}});
          }
        }
      }
    }
  }

  std::vector<Pair> pairs_in(Node x, Node y) {
    std::vector<Pair> pairs;
    const std::vector<Node> of_y = trees_.parts_of(y);
    for (const Node a : trees_.parts_of(x)) {
      for (const Node b : of_y) {
        engine_.guard().poll();
        pairs.push_back((Pair{std::min(a, b)} << 32U) | std::max(a, b));
      }
    }
    return pairs;
  }

  Value product(Node x, Node y) {
    Value total;
    for (const Pair pair : pairs_in(x, y)) total = engine_.store().add(total, values_.at(pair));
    return total;
  }

  Engine& engine_;
  GameTrees trees_;
  std::unordered_map<Pair, Value, Hash> values_;
};

}  // namespace

Value searched_value(Engine& engine, const Compound& compound) {
  const auto& [kind, games] = compound;
  if (kind == Kind::product) return Borrowed<ProductSearch>(engine)->value_of(games);
  if (kind == Kind::selective)
    return Borrowed<CompoundSearch<Kind::selective>>(engine)->value_of(games);
  return Borrowed<CompoundSearch<Kind::conjunctive>>(engine)->value_of(games);
}

}  // namespace upstar::compounds
