#include "values/loopy/simplify.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

#include "values/loopy/order.hpp"

// Dropping options and bypassing them one at a time can change a loopy game, or go round for ever.
// So nothing is changed until every unknown's new options have been read off the old graph.
//
// Say that draws go to Left, and that G equals a canonical stopper S. For an option of S, some
// option of G is at least as good, and if that one reverses, so is one of the options that replace
// it. For Right such a chain must end, or Left would not survive S - G. For Left it may go round,
// but it passes through the option of S, since she survives by returning to S. So the options of S
// are the best of those in the chains that do not reverse, provided that Left's are judged by
// their new Right options. An unknown that equals no stopper may come out wrong, and is checked.
namespace upstar::loopy {
namespace {

class Simplifier {
 public:
  Simplifier(Store& store, const System& system, Player favoured)
      : store_(store),
        size_(system.size()),
        all_(system),
        favoured_(favoured),
        rival_(opponent(favoured)),
        order_(store, all_, favoured) {
    open_endless_forms(store, all_);
    new_ = all_;
  }

  // The unknowns that were given come first.
  System run() {
    const bool is_stopper = !has_alternating_cycle(store_.guard(), skeleton_of(all_));
    for (const Player player : {rival_, favoured_}) {
      for (Node node = 0; node < size_; ++node) {
        new_[node][player] =
            best_of(unreversed(best_of(all_[node][player], player), node, player), player);
      }
    }
    if (is_stopper) return std::move(new_);

    std::vector<Node> given(size_);
    std::iota(given.begin(), given.end(), 0);
    const std::vector<Node> wrong = changed_in_value(given);
    const std::vector<bool> ends = stoppers_in(store_.guard(), skeleton_of(new_));
    std::erase_if(
        given, [&](Node node) { return ends[node] && !std::ranges::binary_search(wrong, node); });
    endless_ = std::move(given);
    if (!wrong.empty()) simplify_with_care();
    fuse_equals();
    return std::move(new_);
  }

 private:
  // Starts again from changes that cannot alter a value, and checks each further one.
  void simplify_with_care() {
    const System bold = new_;
    for (const Node node : endless_) {
      new_[node][favoured_] = best_of(all_[node][favoured_], favoured_);
      new_[node][rival_] = unreversed(all_[node][rival_], node, rival_);
    }
    if (!changed_in_value(endless_).empty()) {
      for (const Node node : endless_) new_[node] = all_[node];
    }
    for (const Node node : endless_) {
      for (const Player player : players) try_options(node, player, bold[node][player]);
      for (const Term option : Terms(new_[node][rival_])) {
        if (std::ranges::count(bold[node][rival_], option) != 0) continue;
        Terms fewer = new_[node][rival_];
        std::erase(fewer, option);
        try_options(node, rival_, std::move(fewer));
      }
    }
  }

  // An unknown takes the options of an equal one, which makes the two twins.
  void fuse_equals() {
    for (const Node node : endless_) {
      std::vector<Node> others(new_.size() - size_);
      std::iota(others.begin(), others.end(), size_);
      others.insert(others.end(), endless_.begin(), std::ranges::find(endless_, node));
      for (const Node other : others) {
        if (are_equal(node, other) && try_equation(node, new_[other])) break;
      }
    }
  }

  void try_options(Node node, Player player, Terms options) {
    Equation equation = new_[node];
    equation[player] = std::move(options);
    try_equation(node, std::move(equation));
  }

  // Gives whether the unknown has that equation afterwards.
  bool try_equation(Node node, Equation equation) {
    // Each check compares a copy of all these unknowns with them.
    constexpr std::size_t most_checked = 40;
    const auto sorted = [](const Equation& any) { return changed(any, std::identity()); };
    if (sorted(equation) == sorted(new_[node])) return true;
    if (endless_.size() > most_checked) return false;
    std::swap(equation, new_[node]);
    if (changed_in_value(endless_).empty()) return true;
    new_[node] = std::move(equation);
    return false;
  }

  bool are_equal(std::size_t node, std::size_t other) {
    const Term g = Term::of_unknown(node);
    const Term h = Term::of_unknown(other);
    return order_.holds({g, h}) && order_.holds({h, g});
  }

  // Those of the unknowns, which ascend, whose worth their new equations would change.
  std::vector<Node> changed_in_value(const std::vector<Node>& nodes) {
    const std::size_t first_copy = all_.size();
    for (const Node node : nodes) {
      all_.push_back(changed(new_[node], [&](Term option) {
        if (option.is_form()) return option;
        const auto place = std::ranges::lower_bound(nodes, option.unknown());
        const bool is_copied = place != nodes.end() && *place == option.unknown();
        return is_copied ? Term::of_unknown(first_copy + (place - nodes.begin())) : option;
      }));
    }
    std::vector<Node> wrong;
    for (std::size_t at = 0; at < nodes.size(); ++at) {
      if (!are_equal(nodes[at], first_copy + at)) wrong.push_back(nodes[at]);
    }
    return wrong;
  }

  // Of equal options, a form stays rather than an unknown.
  Terms best_of(Terms options, Player player) {
    sort_unique(options);
    Terms best;
    for (const Term option : options) {
      store_.guard().poll();
      const auto beats_it = [&](Term other) { return order_.is_as_good(player, other, option); };
      if (std::ranges::any_of(best, beats_it)) continue;
      std::erase_if(best, [&](Term other) { return order_.is_as_good(player, option, other); });
      best.push_back(option);
    }
    return best;
  }

  // The ends of the chains that start from these options of the unknown.
  Terms unreversed(Terms pending, Node node, Player player) {
    const auto reverses = [&](Term reply) {
      return order_.is_as_good(player, Term::of_unknown(node), reply);
    };
    std::unordered_set<std::uint32_t> seen;
    Terms kept;
    while (!pending.empty()) {
      store_.guard().poll();
      const Term option = pending.back();
      pending.pop_back();
      if (!seen.insert(option.bits()).second) continue;
      bool is_reversible = false;
      order_.each_option(option, opponent(player), [&](Term reply) {
        if (!reverses(reply)) return;
        is_reversible = true;
        order_.each_option(reply, player, [&](Term next) { pending.push_back(next); });
      });
      if (is_reversible && player == favoured_ && !option.is_form()) {
        is_reversible = std::ranges::any_of(new_[option.unknown()][opponent(player)], reverses);
      }
      if (!is_reversible) kept.push_back(option);
    }
    return kept;
  }

  Store& store_;
  std::size_t size_;
  System all_;  // as given; then the forms that were opened; then the copies made for checks
  Player favoured_;
  Player rival_;
  Order order_;
  System new_;
  std::vector<Node> endless_;  // the unknowns that equal no stopper
};

struct SimplifiedSystems {
  explicit SimplifiedSystems(Store& /*store*/) {}
  PerPlayer<std::unordered_map<SystemKey, std::vector<Form>, ListHash>> by_favoured;
};

}  // namespace

std::vector<Form> simplify(Store& store, const System& system, Player favoured) {
  auto& known = store.memo<SimplifiedSystems>().by_favoured[favoured];
  SystemKey key = key_of(system);
  if (const auto entry = known.find(key); entry != known.end()) return entry->second;

  // Two unknowns are compared sooner than they are merged.
  std::vector<Form> forms;
  if (system.size() <= 2) {
    forms = table_of(store).intern(Simplifier(store, system, favoured).run());
    forms.resize(system.size());
  } else {
    const Merged merged = merge_twins(store.guard(), system);
    const std::vector<Form> distinct =
        table_of(store).intern(Simplifier(store, merged.system, favoured).run());
    for (const Node place : merged.places) forms.push_back(distinct[place]);
  }
  return known.emplace(std::move(key), std::move(forms)).first->second;
}

}  // namespace upstar::loopy
