#include "values/loopy/simplify.hpp"

#include <algorithm>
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
        old_(system),
        favoured_(favoured),
        order_(store, system, favoured),
        new_(system.size()) {}

  System run() {
    for (const Player player : {opponent(favoured_), favoured_}) {
      for (Node node = 0; node < old_.size(); ++node) {
        new_[node][player] = best_of(unreversed_options(node, player), player);
      }
    }
    if (!has_alternating_cycle(store_.guard(), skeleton_of(old_))) return std::move(new_);

    const std::vector<bool> is_sound = kept_values();
    if (are_all(is_sound)) return std::move(new_);
    std::vector<Node> endless;
    const std::vector<bool> is_stopper = stoppers_in(store_.guard(), skeleton_of(new_));
    for (Node node = 0; node < old_.size(); ++node) {
      if (!is_sound[node] || !is_stopper[node]) endless.push_back(node);
    }
    // She can always do without a dominated option. His are given back only if need be.
    for (const Node node : endless)
      new_[node][favoured_] = best_of(old_[node][favoured_], favoured_);
    if (!are_all(kept_values())) {
      for (const Node node : endless)
        new_[node][opponent(favoured_)] = old_[node][opponent(favoured_)];
    }
    return std::move(new_);
  }

 private:
  static bool are_all(const std::vector<bool>& truths) {
    return std::find(truths.begin(), truths.end(), false) == truths.end();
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

  Terms unreversed_options(Node node, Player player) {
    const auto reverses = [&](Term reply) {
      return order_.is_as_good(player, Term::of_unknown(node), reply);
    };
    Terms pending = best_of(old_[node][player], player);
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

  // Whether each unknown is worth the same in the new system as in the old.
  std::vector<bool> kept_values() {
    const std::size_t size = old_.size();
    System both = old_;
    for (const Equation& equation : new_) {
      both.push_back(changed(equation, [&](Term option) {
        return option.is_form() ? option : Term::of_unknown(size + option.unknown());
      }));
    }
    Order order(store_, both, favoured_);
    std::vector<bool> is_kept;
    for (std::size_t node = 0; node < size; ++node) {
      const Term before = Term::of_unknown(node);
      const Term after = Term::of_unknown(size + node);
      is_kept.push_back(order.holds({before, after}) && order.holds({after, before}));
    }
    return is_kept;
  }

  Store& store_;
  const System& old_;
  Player favoured_;
  Order order_;
  System new_;
};

struct SimplifiedSystems {
  explicit SimplifiedSystems(Store& /*store*/) {}
  PerPlayer<std::unordered_map<SystemKey, std::vector<Form>, ListHash>> by_favoured;
};

}  // namespace

std::vector<Form> simplify(Store& store, const System& system, Player favoured) {
  Merged merged = system.size() == 1 ? Merged{system, {0}} : merge_twins(store.guard(), system);
  auto& known = store.memo<SimplifiedSystems>().by_favoured[favoured];
  SystemKey key = key_of(merged.system);
  auto entry = known.find(key);
  if (entry == known.end()) {
    open_endless_forms(store, merged.system);
    const System simple = Simplifier(store, merged.system, favoured).run();
    entry = known.emplace(std::move(key), table_of(store).intern(simple)).first;
  }
  std::vector<Form> forms;
  for (const Node place : merged.places) forms.push_back(entry->second[place]);
  return forms;
}

}  // namespace upstar::loopy
