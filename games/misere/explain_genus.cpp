#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/misere/explain.hpp"
#include "games/misere/strategy.hpp"
#include "games/misere/wording.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::misere {
namespace {

struct OptionGenus {
  PositionPtr option;
  Genus genus;
};

// The first option with each genus.
std::vector<OptionGenus> genera_of_options(Engine& engine, const Position& g) {
  std::vector<OptionGenus> all;
  for (const PositionPtr& option : g.options(engine, Player::left)) {
    Genus genus = genus_of(engine, *option);
    if (std::ranges::count(all, genus, &OptionGenus::genus) == 0) {
      all.push_back({option, std::move(genus)});
    }
  }
  return all;
}

std::string mex_text(const Working& working, std::vector<Integer> values, const Integer& result) {
  sort_unique(values);
  std::vector<std::string> shown;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const bool is_cut = values.size() > 2 * Working::most_listed && index >= Working::most_listed &&
                        index + 1 < values.size();
    if (!is_cut) shown.push_back(working.show(values[index]));
    if (is_cut && shown.back() != "…") shown.emplace_back("…");
  }
  return fmt::format("mex({}) = {}", fmt::join(shown, ", "), working.show(result));
}

std::string exponent_text(const Working& working, const std::vector<OptionGenus>& options,
                          const Genus& genus, std::size_t twos) {
  std::vector<Integer> values;
  values.reserve(options.size() + 2);
  for (const OptionGenus& each : options) values.push_back(each.genus.exponent(twos));
  if (twos > 0)
    values.insert(values.end(), {genus.exponent(twos - 1), genus.exponent(twos - 1) ^ 1});
  if (values.empty()) return "1, as there is no move";
  return mex_text(working, std::move(values), genus.exponent(twos));
}

// For heaps with too many options to list.
bool write_tame_heaps(Working& working, const Position& g, const Genus& genus) {
  Engine& engine = working.engine();
  const Positions parts = unsigned_parts(engine, g);
  if (!has_large_heap(engine, parts) || !Strategy::of(engine, parts)->tameness(parts)) return false;
  working.list("tame", "Every part is tame:", parts.size(), [&](std::size_t index) {
    return fmt::format("{} has genus {}", shown_game(working, *parts[index]),
                       genus_of(engine, *parts[index]).text(working.notation()));
  });
  working.step("tame",
               fmt::format("A sum of tame games has the genus of a position in Nim with its "
                           "nim-value, here {}. It is fickle only if every part is.",
                           working.show(genus.nim_value)));
  return true;
}

}  // namespace

Explanation explain_misere_nim_value(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const Genus genus = genus_of(engine, g);
  if (!write_tame_heaps(working, g, genus)) {
    const std::vector<OptionGenus> options = genera_of_options(engine, g);
    working.step("mex",
                 "The misère nim-value is the least number that no option has, except that "
                 "it is 1 if there is no move.");
    if (!options.empty()) {
      working.list("options", "One option of each genus:", options.size(), [&](std::size_t index) {
        return fmt::format("{} has misère nim-value {}",
                           shown_game(working, *options[index].option),
                           working.show(options[index].genus.exponent(0)));
      });
    }
    working.step("mex", fmt::format("That gives {}.", exponent_text(working, options, genus, 0)));
  }
  const Integer& value = genus.exponent(0);
  return working.conclude(
      value.to_string(),
      fmt::format("So the misère nim-value is {}, and in misère play the {} player wins.",
                  working.show(value), value.is_zero() ? "second" : "first"));
}

Explanation explain_genus(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const Genus genus = genus_of(engine, g);
  working.step("genus",
               "The genus of g is its nim-value, with the misère nim-values of g, g + *2, "
               "g + *2 + *2, … as exponents.");
  if (!write_tame_heaps(working, g, genus)) {
    const std::vector<OptionGenus> options = genera_of_options(engine, g);
    std::vector<Integer> nim_values;
    nim_values.reserve(options.size());
    for (const OptionGenus& each : options) nim_values.push_back(each.genus.nim_value);
    if (!options.empty()) {
      working.list("options", "One option of each genus:", options.size(), [&](std::size_t index) {
        return fmt::format("{} has genus {}", shown_game(working, *options[index].option),
                           options[index].genus.text(notation));
      });
    }
    working.list(
        "mex",
        "Each entry is the mex of the options' entries in that place, where the last two "
        "exponents alternate for ever. After the first exponent, the moves in *2 also bring "
        "in the one before it, x, and x ⊕ 1:",
        genus.exponents.size() + 1, [&](std::size_t index) {
          if (index == 0) return "nim-value: " + mex_text(working, nim_values, genus.nim_value);
          return fmt::format("exponent {}: {}", index,
                             exponent_text(working, options, genus, index - 1));
        });
  }
  return working.conclude(
      genus.text(notation),
      fmt::format("So the genus is {}, and in misère play the {} player wins.",
                  genus.text(notation), genus.exponent(0).is_zero() ? "second" : "first"));
}

}  // namespace upstar::misere
