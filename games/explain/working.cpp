#include "games/explain/working.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"

namespace upstar {
namespace {

constexpr std::size_t longest_shown = 100;

}  // namespace

std::string Working::show(Value g) const {
  return brief_text(store(), g, notation_, longest_shown);
}

std::string Working::show(const Rational& x) const {
  return shortened(to_text(x, notation_), longest_shown, notation_);
}

std::string Working::show(const Position& g) const {
  return brief_form(engine_, g, notation_, longest_shown);
}

std::string Working::show_with_value(const Position& g) const {
  const std::string form = show(g);
  const std::string value = show(g.value(engine_));
  return form == value ? form : form + " = " + value;
}

void Working::step(std::string_view rule, std::string_view text,
                   std::optional<Step::Rewrite> rewrite) {
  steps_.push_back({std::string(rule), in_notation(text, notation_), std::move(rewrite)});
}

std::string Working::listing(std::string_view heading, std::size_t count,
                             const std::function<std::string(std::size_t)>& line) {
  std::string text(heading);
  const std::size_t shown = std::min(count, most_listed);
  for (std::size_t index = 0; index < shown; ++index) text += "\n  " + line(index);
  if (shown < count) text += fmt::format("\n  … and {} more", count - shown);
  return text;
}

void Working::list(std::string_view rule, std::string_view heading, std::size_t count,
                   const std::function<std::string(std::size_t)>& line) {
  step(rule, listing(heading, count, line));
}

void Working::list_moves(std::string_view rule, std::string_view heading, const Moves& moves) {
  constexpr std::size_t longest_action = 120;
  list(rule, heading, moves.size(), [&](std::size_t index) {
    return fmt::format("{} → {}", shortened(moves[index].action, longest_action, notation_),
                       show(*moves[index].result));
  });
}

void Working::point_to(const Position& g) {
  const std::string form = brief_form(engine_, g, notation_, 2 * longest_shown);
  const bool is_whole = character_count(form) <= 2 * longest_shown;
  step("pointer", is_whole ? fmt::format("(To go a level deeper: explain {})", form)
                           : "(To go a level deeper, explain one of these.)");
}

}  // namespace upstar
