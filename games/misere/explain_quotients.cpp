#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/heaps/heaps.hpp"
#include "games/misere.hpp"
#include "games/misere/explain.hpp"
#include "games/misere/strategy.hpp"
#include "games/misere/wording.hpp"
#include "values/support/text.hpp"

namespace upstar::misere {
namespace {

std::string joined_briefly(std::vector<std::string> items, std::string_view separator) {
  if (items.size() > 2 * Working::most_listed) {
    items.resize(2 * Working::most_listed);
    items.emplace_back("…");
  }
  return fmt::format("{}", fmt::join(items, separator));
}

// For a heap that only the period reaches.
std::string likeness(const Strategy& strategy, const Position& part) {
  const std::optional<heaps::Heaps> heap = heaps::heaps_in(part);
  const std::optional<heaps::Period> period = heap ? strategy.period(*heap->rules) : std::nullopt;
  if (!period || heap->largest() <= period->proved_at) return "";
  return fmt::format(", like heap {}, by the proved period of {}",
                     period->first_like(heap->largest()), period->length);
}

void write_tame_sum(Working& working, Strategy& strategy, const Positions& parts,
                    const Tameness& total) {
  working.list("tame",
               parts.size() == 1 ? "It is tame, so it plays like a position in Nim:"
                                 : "Every part is tame, so the sum plays like a position in Nim:",
               parts.size(), [&](std::size_t index) {
                 const Tameness one = *strategy.tameness({parts[index]});
                 return fmt::format(
                     "{} has genus {}, which is {}{}", shown_game(working, *parts[index]),
                     tame_genus(one.nim_value, one.is_fickle).text(working.notation()),
                     one.is_fickle ? "fickle" : "firm", likeness(strategy, *parts[index]));
               });
  working.step("tame",
               fmt::format("{}, the second player wins just when the nim-value of the whole "
                           "is {}. It is {}.",
                           total.is_fickle ? "With nothing firm" : "With a firm part",
                           total.is_fickle ? 1 : 0, working.show(total.nim_value)));
}

void write_product(Working& working, const Strategy& strategy, const Positions& parts,
                   const Elements& images) {
  const Monoid& monoid = strategy.monoid();
  const Spelling spelling = strategy.spelling();
  const auto word = [&](Element element) { return spelling.word(element, working.notation()); };
  working.list(
      "quotient",
      fmt::format("A verified misère quotient of order {} covers this game. The {}:",
                  monoid.order(), parts.size() == 1 ? "image in it" : "images of the parts in it"),
      parts.size(), [&](std::size_t index) {
        return fmt::format("{} is {}{}", shown_game(working, *parts[index]), word(images[index]),
                           likeness(strategy, *parts[index]));
      });
  Element product = Monoid::identity;
  std::vector<std::string> factors;
  for (const Element image : images) {
    product = monoid.product(product, image);
    factors.push_back(word(image));
  }
  if (parts.size() > 1) {
    working.step("product",
                 fmt::format("By the relations {}, their product is {} = {}.",
                             joined_briefly(spelling.relations(working.notation()), ", "),
                             joined_briefly(factors, " · "), word(product)));
  }
  std::vector<std::string> portion;
  for (const Element element : spelling.elements()) {
    if (monoid.is_p(element)) portion.push_back(word(element));
  }
  working.step("p-portion",
               fmt::format("The P-portion is {}, and {} is {}in it.", joined_briefly(portion, ", "),
                           word(product), monoid.is_p(product) ? "" : "not "));
}

void write_period(Working& working, const heaps::Period& period) {
  working.step(
      "period",
      fmt::format("From heap {} the images repeat with period {}, as far as heap {}. Past "
                  "that, the options of each heap have the same images as those of the heap "
                  "{} smaller, so it has the same image, and the quotient grows no more.",
                  period.start, period.length, period.proved_at, period.length));
}

}  // namespace

bool explain_by_theory(Working& working, const Position& g) {
  Engine& engine = working.engine();
  if (!is_plainly_impartial(engine, g)) return false;
  const Positions parts = unsigned_parts(engine, g);
  // A fresh one, so that the letters do not depend on what was asked before.
  Strategy strategy(engine);
  if (const std::optional<Tameness> total = strategy.tameness(parts)) {
    write_tame_sum(working, strategy, parts, *total);
    return true;
  }
  const std::optional<Elements> images = strategy.images(parts);
  if (images) write_product(working, strategy, parts, *images);
  return images.has_value();
}

Explanation explain_quotient(Engine& engine, const Quotient& quotient, Notation notation) {
  Working working(engine, notation);
  working.step("quotient",
               "Two sums have one image in the misère quotient if they have the same "
               "outcome beside every sum of these games.");
  if (!quotient.growth.empty()) {
    working.list("growth", "The games are taken in one by one. These enlarge the quotient:",
                 quotient.growth.size(), [&](std::size_t index) {
                   const auto [place, order] = quotient.growth[index];
                   return fmt::format("{} brings the order to {}",
                                      quotient.heaps.empty()
                                          ? shown_game(working, *quotient.parts[place].part)
                                          : fmt::format("heap {}", place),
                                      order);
                 });
  }
  working.step("verification",
               "It is verified for all sums: no move joins two whose images are in the P-portion, "
               "and each other sum that has a move has one into the P-portion.");
  if (quotient.period) write_period(working, *quotient.period);
  return working.conclude(
      "", fmt::format("So the quotient has {}, of which the P-portion has {}.",
                      counted(quotient.monoid->order(), "element"), quotient.p_portion().size()));
}

Explanation explain_quotient_period(Engine& engine, const Quotient& quotient, Notation notation) {
  Working working(engine, notation);
  write_period(working, *quotient.period);
  return working.conclude("", fmt::format("So the period is {}, from heap {}.",
                                          quotient.period->length, quotient.period->start));
}

}  // namespace upstar::misere
