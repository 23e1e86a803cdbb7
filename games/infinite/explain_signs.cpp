#include <fmt/format.h>

#include <algorithm>

#include "games/infinite/explanation.hpp"
#include "values/support/errors.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/ordinal.hpp"

namespace upstar::infinite {
namespace {

using surreal::Signs;

constexpr std::size_t longest_letters = 60;

std::string shown_signs(const Working& working, const Signs& signs, std::string_view letters) {
  return shortened(signs.text(letters), longest_letters, working.notation());
}

void add_term_to(std::string& series, const Working& working, const Surreal& term) {
  const bool is_negative = term.sign() < 0;
  series += series.empty() ? (is_negative ? "-" : "") : (is_negative ? " − " : " + ");
  series += shown(working, abs(term));
}

// For a stalk whose first ω edges have both colours over and over.
void write_binary_series(Working& working, const Signs& signs, std::size_t repeat,
                         std::string_view noun) {
  Guard& guard = working.engine().guard();
  const auto value_at = [&](const Surreal& height) {
    return surreal::number_of(guard, signs.before(height));
  };
  Signs start(guard);
  start.append(signs.pieces().first(repeat));
  Signs body(guard);
  body.append(signs.pieces()[repeat].body);
  const Surreal period = body.length();
  constexpr int most_edges_added = 60;
  if (start.length() + period > most_edges_added) return;

  constexpr int terms_shown = 8;
  std::string series;
  const Surreal first_run = signs.pieces().front().is_run() ? signs.pieces().front().length : 1;
  add_term_to(series, working, value_at(first_run));
  for (Surreal height = first_run; height < first_run + terms_shown - 1; height += 1) {
    add_term_to(series, working, value_at(height + 1) - value_at(height));
  }
  working.step("series", fmt::format("Each {0} counts 1 until the first change, and from there on "
                                     "each counts half as much as the {0} before: {1} …",
                                     noun, series));
  // One round brings the change of sign, after which all rounds are alike.
  const Surreal settled = start.length() + period;
  const Surreal round = value_at(settled + period) - value_at(settled);
  const Surreal ratio = power(Surreal(2), -surreal::finite_part(period));
  working.step(
      "series",
      fmt::format(
          "The first {0} make {1}. The next {2} add {3}, and each later round adds {4} "
          "of the one before. So the geometric series comes to {1} + ({3})/(1 − {4}) = {5}.",
          shown(working, settled), shown(working, value_at(settled)), shown(working, period),
          shown(working, round), shown(working, ratio),
          shown(working, value_at(Surreal::omega_to(guard, 1)))));
}

// Where each piece ends, and each power of ω within a run.
std::vector<Surreal> landings_of(Guard& guard, const Signs& signs) {
  std::vector<Surreal> heights;
  for (const Signs::Piece& piece : signs.pieces()) {
    for (const Surreal::Term& term : piece.length.numerator()) {
      const Surreal more = Surreal::sum_of(guard, {term});
      heights.push_back(heights.empty() ? more : surreal::followed_by(guard, heights.back(), more));
    }
  }
  return heights;
}

void write_normal_form(Working& working, Surreal x) {
  constexpr int terms_shown = 4;
  std::string series;
  for (int count = 0; count < terms_shown; ++count) {
    const Surreal term = Surreal::sum_of(working.engine().guard(), {x.leading_term()});
    add_term_to(series, working, term);
    x -= term;
  }
  working.step("series", fmt::format("By long division, it is the endless series {} …", series));
}

void explain_stem(Working& working, const TallPicture& picture, const Branch& branch,
                  bool is_alone) {
  const std::string letters =
      shown_signs(working, branch.stem.signs, branch.stem.is_green ? "GG" : "BR");
  const std::string name =
      is_alone ? "The stalk " + letters
               : fmt::format("The stem {}, from {},", letters, picture.describe(branch.edges[0]));
  const bool has_load = !branch.children.empty() || !branch.crown.empty();
  const std::string load = shown(working, branch.load);
  if (branch.stem.is_green) {
    const std::string length = shown(working, branch.stem.signs.length());
    return working.step(
        "colon",
        has_load ? fmt::format("{} has {} green edges, and carries {}. That heap goes on top of "
                               "its own, which makes {}.",
                               name, length, load, shown(working, branch.value))
                 : fmt::format("{} has {} green edges, and a cut can leave any smaller number. So "
                               "it is a Nim heap, worth {}.",
                               name, length, shown(working, branch.value)));
  }
  const Signs signs = all_signs_of(working.engine().guard(), branch);
  const std::string carried =
      has_load ? fmt::format(" It carries {}, so by the colon principle the signs of {} follow.",
                             load, shown(working, branch.load.number()))
               : "";
  working.step("signs",
               fmt::format("{} has a plus for each blue edge and a minus for each red one.{} It "
                           "is worth the number with the sign expansion {}.",
                           name, carried, shown_signs(working, signs, "+-")));
  explain_signs(working, signs, true);
  if (branch.value.is_number()) return;
  working.step("colon", fmt::format("The part that stands on green edges is smaller than every "
                                    "number, and just adds: {}.",
                                    shown(working, branch.value)));
}

}  // namespace

void explain_signs(Working& working, const Signs& signs, bool is_stalk) {
  Guard& guard = working.engine().guard();
  const Signs::Pieces pieces = signs.pieces();
  const auto is_finite = [](const Signs::Piece& piece) { return piece.length.is_dyadic(); };
  const auto endless = std::ranges::find_if_not(pieces, is_finite);
  if (endless != pieces.end() && !endless->is_run() &&
      std::ranges::all_of(endless->body, is_finite)) {
    write_binary_series(working, signs, static_cast<std::size_t>(endless - pieces.begin()),
                        is_stalk ? "edge" : "sign");
    if (endless + 1 == pieces.end()) return;
  }
  const std::vector<Surreal> heights = landings_of(guard, signs);
  working.list("signs",
               "Each start of it is worth the simplest number that is above all the shorter starts "
               "that a plus follows, and below all that a minus follows:",
               heights.size(), [&](std::size_t index) {
                 const Signs start = signs.before(heights[index]);
                 return fmt::format("{} is {}", shown_signs(working, start, is_stalk ? "BR" : "+-"),
                                    shown(working, surreal::number_of(guard, start)));
               });
}

void explain_number(Working& working, const Surreal& x) {
  if (!x.is_finite_sum()) write_normal_form(working, x);
  try {
    const Signs signs = surreal::signs_of(working.engine().guard(), x);
    working.step("signs", fmt::format("{} has the sign expansion {}, in which brackets repeat for "
                                      "ever.",
                                      shown(working, x), shown_signs(working, signs, "+-")));
    explain_signs(working, signs, false);
  } catch (const Error&) {
    working.step("number", fmt::format("{} is a number whose signs brackets cannot spell.",
                                       shown(working, x)));
  } catch (const surreal::TooManySigns&) {
    working.step("number",
                 fmt::format("{} is a number with too many signs to show.", shown(working, x)));
  }
}

void explain_branches(Working& working, const TallPicture& picture,
                      const std::vector<Branch>& branches) {
  working.step("repeat",
               "The edges in brackets repeat for ever, so there are infinitely many cuts. "
               "But each leaves a shorter stalk, and so play still ends.");
  const Branch& soil = branches.front();
  const bool is_alone = branches.size() == 2 && soil.crown.empty();
  if (branches.size() > Working::most_listed) {
    working.step("colon", "Each stem is valued with all that it carries, from the top down.");
  }
  for (std::size_t index = branches.size();
       index-- > 1 && branches.size() <= Working::most_listed;) {
    explain_stem(working, picture, branches[index], is_alone);
  }
  if (soil.children.size() == 1 && soil.crown.empty()) return;
  working.list("sum", "What stands on the ground adds up:",
               soil.children.size() + (soil.crown.empty() ? 0 : 1), [&](std::size_t index) {
                 if (index == soil.children.size()) {
                   return "the finite plants: " + working.show(soil.crown_value);
                 }
                 const Branch& plant = branches[soil.children[index]];
                 return fmt::format("the plant from {}: {}", picture.describe(plant.edges[0]),
                                    shown(working, plant.value));
               });
}

}  // namespace upstar::infinite
