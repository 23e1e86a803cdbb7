#include "games/explain/rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "values/operations.hpp"

namespace upstar {
namespace {

// A longer text is not repeated within one step.
constexpr std::size_t longest_repeated = 48;

std::string show_values(const Working& working, Values values, std::string_view separator) {
  std::string text;
  for (std::size_t index = 0; index < std::min(values.size(), Working::most_listed); ++index) {
    text += fmt::format("{}{}", index == 0 ? "" : separator, working.show(values[index]));
  }
  return values.size() > Working::most_listed ? fmt::format("{}{}…", text, separator) : text;
}

std::optional<Simplification> delete_repeats(const OptionValues& options) {
  const OptionValues kept{without_repeats(options.left), without_repeats(options.right)};
  if (kept == options) return std::nullopt;
  return Simplification{"duplicate", {"Options of equal value count only once."}, kept};
}

std::optional<Simplification> mex_rule(const Working& working, OptionValues options, Value g) {
  Store& store = working.store();
  const auto heap = [&](Value option) { return *store.as_nimber(option); };
  for (const Player player : players) {
    const auto is_nimber = [&](Value option) { return store.as_nimber(option) != nullptr; };
    if (!std::ranges::all_of(options[player], is_nimber)) return std::nullopt;
    std::ranges::sort(options[player], {}, heap);
  }
  if (options.left.empty() || options.left != options.right) return std::nullopt;
  std::vector<Value> sizes;
  sizes.reserve(options.left.size());
  for (const Value option : options.left) sizes.push_back(store.number(heap(option)));
  return Simplification{
      "mex",
      {fmt::format("Both players have the same options, which are Nim heaps of {} {}. The least "
                   "size that is missing (the mex) is {}, so this is {}.",
                   sizes.size() == 1 ? "size" : "sizes", show_values(working, sizes, ", "),
                   working.show(heap(g)), working.show(g))},
      std::nullopt};
}

// For a number with at most one option a side.
std::optional<Simplification> simplicity_rule(const Working& working, const OptionValues& options,
                                              Value g) {
  const auto is_number = [&](Value h) { return working.store().as_number(h) != nullptr; };
  if (!is_number(g) || !std::ranges::all_of(options.left, is_number) ||
      !std::ranges::all_of(options.right, is_number)) {
    return std::nullopt;
  }
  if (options.left.empty() && options.right.empty()) {
    return Simplification{"simplicity", {"Neither player can move, so this is 0."}, std::nullopt};
  }
  const std::string low = show_values(working, options.left, "");
  const std::string high = show_values(working, options.right, "");
  const std::string interval = low.empty() ? "less than " + high
                               : high.empty()
                                   ? "greater than " + low
                                   : fmt::format("strictly between {} and {}", low, high);
  const std::string why = g.is_zero() ? "0 is the simplest of all"
                          : working.store().as_integer(g) != nullptr
                              ? "of the integers there, it is nearest to 0"
                              : "no integer fits, and it has the least denominator";
  return Simplification{"simplicity",
                        {fmt::format("By the simplicity rule this is the simplest number {}. That "
                                     "is {}: {}.",
                                     interval, working.show(g), why)},
                        std::nullopt};
}

// The rest of a sentence about a canonical form, to say how it is usually written.
std::string naming(const Working& working, const std::string& form, Value g) {
  const std::string name = working.show(g);
  const Leaf* leaf = working.store().as_leaf(g);
  if (leaf != nullptr && abs(leaf->ups) >= 2) {
    return fmt::format(". Its usual name is {}, since {}", name,
                       leaf->ups.sign() > 0 ? "{0|G} = G + ↑* when G is ups and a nimber"
                                            : "{G|0} = G + ↓* when G is downs and a nimber");
  }
  if (has_name(working.store(), g) || !name.starts_with('{')) return ". Its usual name is " + name;
  const bool has_new_bars =
      name.find("||") != std::string::npos && form.find("||") == std::string::npos;
  return has_new_bars ? ". With more bars in place of inner braces, it is written " + name : "";
}

Simplification usual_name(const Working& working, const OptionValues& options, Value g) {
  const std::string form = show_form(working, options);
  return {"name",
          {fmt::format("No option is dominated or reversible, so {} is canonical{}.",
                       character_count(form) <= longest_repeated ? form : "this form",
                       naming(working, form, g))},
          std::nullopt};
}

}  // namespace

OptionValues listed_values(Store& store, Value g) {
  OptionValues options;
  for (const Player player : players) {
    const Values listed = listed_options(store, g, player);
    options[player].assign(listed.begin(), listed.end());
  }
  return options;
}

std::vector<Value> without_repeats(Values values) {
  std::unordered_set<Value, Hash> seen;
  std::vector<Value> kept;
  std::ranges::copy_if(values, std::back_inserter(kept),
                       [&](Value g) { return seen.insert(g).second; });
  return kept;
}

std::string show_form(const Working& working, const OptionValues& options) {
  constexpr std::size_t longest_side = 100;
  const auto side = [&](Values values) {
    return shortened(show_values(working, values, ","), longest_side, working.notation());
  };
  return "{" + side(options.left) + "|" + side(options.right) + "}";
}

std::optional<Simplification> delete_dominated(const Working& working,
                                               const OptionValues& options) {
  Store& store = working.store();
  for (const Player player : players) {
    const std::vector<Value> best = store.undominated(options[player], player);
    OptionValues kept = options;
    std::vector<Value> dominated;
    kept[player].clear();
    for (const Value option : options[player]) {
      (std::ranges::binary_search(best, option) ? kept[player] : dominated).push_back(option);
    }
    if (dominated.empty()) continue;

    const auto better_than = [&](Value option) {
      return working.show(*std::ranges::find_if(
          kept[player], [&](Value other) { return store.is_as_good(player, other, option); }));
    };
    const auto inequality = [&](std::size_t index) {
      return fmt::format("{} {} {}", working.show(dominated[index]),
                         player == Player::left ? "≤" : "≥", better_than(dominated[index]));
    };
    const std::string_view liking = player == Player::left ? "greater" : "lesser";
    const bool is_short = character_count(inequality(0)) <= longest_repeated;
    const Step::Layout reason =
        dominated.size() == 1 && is_short
            ? Step::Layout{fmt::format("{}'s option {} is dominated by {}, since {}.",
                                       name_of(player), working.show(dominated[0]),
                                       better_than(dominated[0]), inequality(0))}
            : Working::listing(
                  fmt::format("{} prefers {} values, so {} dominated:", name_of(player), liking,
                              dominated.size() == 1
                                  ? "one option is"
                                  : fmt::format("{} options are", dominated.size())),
                  dominated.size(), inequality);
    return Simplification{"dominated", reason, kept};
  }
  return std::nullopt;
}

std::optional<Simplification> bypass_reversible(const Working& working, const OptionValues& options,
                                                Value g, NumberOptions numbers) {
  Store& store = working.store();
  for (const Player player : players) {
    const Player rival = opponent(player);
    for (std::size_t index = 0; index < options[player].size(); ++index) {
      const Value option = options[player][index];
      if (numbers == NumberOptions::spared && store.as_number(option) != nullptr) continue;
      const Values replies = listed_options(store, option, rival);
      const auto reply =
          std::ranges::find_if(replies, [&](Value r) { return store.is_as_good(rival, r, g); });
      if (reply == replies.end()) continue;

      const Values replacements = listed_options(store, *reply, player);
      OptionValues after = options;
      after[player].insert(after[player].erase(after[player].begin() + std::ptrdiff_t(index)),
                           replacements.begin(), replacements.end());
      after[player] = without_repeats(after[player]);
      const std::string through = working.show(*reply);
      const std::string whole = show_form(working, options);
      const std::string fate =
          replacements.empty() ? fmt::format("{} has no move in {}, so the option just goes",
                                             name_of(player), through)
                               : fmt::format("{}'s moves in {} take its place: {}", name_of(player),
                                             through, show_values(working, replacements, ", "));
      return Simplification{
          "reversible",
          {fmt::format("{}'s option {} is reversible: {} can reply to {}, and {} {} {}. {}.",
                       name_of(player), working.show(option), name_of(rival), through, through,
                       player == Player::left ? "≤" : "≥",
                       character_count(whole) <= longest_repeated ? whole : "this form", fate)},
          after};
    }
  }
  return std::nullopt;
}

Simplification next_simplification(const Working& working, const OptionValues& options, Value g) {
  if (auto step = delete_repeats(options)) return *step;
  if (auto step = mex_rule(working, options, g)) return *step;
  if (auto step = delete_dominated(working, options)) return *step;
  if (auto step = simplicity_rule(working, options, g)) return *step;
  // In a number every other option reverses out, and the simplicity rule then does the rest.
  const bool is_number = working.store().as_number(g) != nullptr;
  const NumberOptions numbers = is_number ? NumberOptions::spared : NumberOptions::included;
  if (auto step = bypass_reversible(working, options, g, numbers)) return *step;
  return usual_name(working, options, g);
}

}  // namespace upstar
