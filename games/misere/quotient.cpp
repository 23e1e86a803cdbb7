#include "games/misere/quotient.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/heaps/heaps.hpp"
#include "games/misere/catalogue.hpp"
#include "games/misere/forms.hpp"
#include "games/misere/heap_row.hpp"
#include "games/misere/wording.hpp"
#include "games/shortcuts.hpp"

namespace upstar::misere {
namespace {

// A few seconds where there may be no end to the heaps, and half a minute where there is.
constexpr std::uint64_t steps_for_all_heaps = 40'000'000;
constexpr std::uint64_t steps_for_given_games = 200'000'000;
constexpr std::size_t longest_name = 60;

class QuotientMaker {
 public:
  QuotientMaker(Engine& engine, std::uint64_t steps)
      : engine_(engine),
        steps_(steps),
        effort_(engine.guard()),
        family_(engine.guard()),
        catalogue_(engine, effort_, family_),
        search_(effort_, family_) {
    effort_.allow(steps);
  }

  Quotient of_rules(const heaps::RulesPtr& rules, const std::optional<Integer>& largest) {
    HeapRow row(rules, effort_, family_);
    std::size_t heap = 1;
    for (std::size_t next_search = 0; !row.period(search_) && (!largest || *largest >= heap);) {
      solve_heap(rules->name, heap, [&] { row.add_heap(); });
      if (heap++ < next_search) continue;
      row.seek_period(search_);
      next_search = heap + heap / 8;
    }
    row.seek_period(search_);
    Quotient quotient = finished(/*keeps_trees=*/!has_short_code(*rules));
    quotient.rules = rules;
    quotient.period = row.period(search_);
    const std::size_t count =
        quotient.period ? quotient.period->start + quotient.period->length : row.size();
    for (heap = 0; heap < count; ++heap) quotient.heaps.push_back(search_.image(row[heap]));
    return quotient;
  }

  Quotient of_heaps(std::string_view name, const Positions& heaps) {
    std::vector<Sum> sums;
    for (const PositionPtr& heap : heaps) {
      require_impartial(engine_, *heap);
      solve_heap(name, sums.size(), [&] { sums.push_back(catalogue_.read(*heap)); });
    }
    Quotient quotient = finished(/*keeps_trees=*/true);
    for (const Sum& sum : sums) quotient.heaps.push_back(search_.image(sum));
    return quotient;
  }

  Quotient of_games(const Positions& games) {
    for (const PositionPtr& g : games) {
      require_impartial(engine_, *g);
      catalogue_.read(*g);
    }
    for (std::size_t place = 0; place < catalogue_.entries().size(); ++place) {
      const auto& [part, sum] = catalogue_.entries()[place];
      try {
        if (!sum.empty()) search_.solve(sum.back() + 1);
      } catch (const TooCostly& failure) {
        if (!is_own(failure)) throw;
        throw LimitReached(fmt::format(
            "this misère quotient may be infinite: it has order {} until {} is taken in, and then "
            "{}",
            order(), barless_form(engine_, *part, Notation::ascii, longest_name), cause(failure)));
      }
      note_growth(place);
    }
    return finished(/*keeps_trees=*/true);
  }

 private:
  std::size_t order() const { return search_.monoid()->order(); }

  static bool is_own(const TooCostly& failure) {
    return dynamic_cast<const OutOfEffort*>(&failure) != nullptr ||
           dynamic_cast<const TooLarge*>(&failure) != nullptr;
  }
  std::string cause(const TooCostly& failure) const {
    return dynamic_cast<const TooLarge*>(&failure) != nullptr
               ? failure.what()
               : fmt::format("the work passes the limit of {} steps", steps_);
  }

  void solve_heap(std::string_view name, std::size_t heap, const std::function<void()>& add) {
    try {
      add();
      search_.solve(family_.size());
    } catch (const TooCostly& failure) {
      if (!is_own(failure)) throw;
      const std::string progress =
          heap == 0 ? "no heap is solved"
                    : fmt::format("the last heap solved is {}, with order {}", heap - 1, order());
      throw LimitReached(fmt::format(
          "the misère quotient of {} may be infinite: {}, and at heap {} {}",
          shortened(name, longest_name, Notation::ascii), progress, heap, cause(failure)));
    }
    note_growth(heap);
  }

  void note_growth(std::size_t place) {
    if (order() > (growth_.empty() ? 1 : growth_.back().order)) growth_.push_back({place, order()});
  }

  Quotient finished(bool keeps_trees) {
    Elements images;
    for (Part part = 0; part < family_.size(); ++part)
      images.push_back(search_.image(Sum(1, part)));
    Quotient quotient{search_.monoid(), Spelling(engine_.guard(), *search_.monoid(), images),
                      growth_};
    for (const auto& [part, sum] : catalogue_.entries()) {
      quotient.parts.push_back({part, search_.image(sum)});
    }
    for (Part part = 0; keeps_trees && part < family_.size(); ++part) {
      quotient.trees.push_back(family_.options(part));
    }
    // The first part is *, and the second *2, which with * makes *3.
    family_.nim_heap(family_.size() < 2 ? family_.size() : 3);
    for (const Sum& heap : family_.nim_heaps()) quotient.nim_heaps.push_back(search_.image(heap));
    return quotient;
  }

  Engine& engine_;
  std::uint64_t steps_;
  Effort effort_;
  Family family_;
  Catalogue catalogue_;
  QuotientSearch search_;
  std::vector<Quotient::Growth> growth_;
};

bool are_same_rules(const heaps::Rules& a, const heaps::Rules& b) {
  return a.name == b.name || (has_short_code(a) && has_short_code(b) && code_of(a) == code_of(b));
}

std::optional<Element> image_of_part(Engine& engine, const Quotient& quotient,
                                     const Position& part) {
  const std::optional<heaps::Heaps> heaps = heaps::heaps_in(part);
  if (heaps && quotient.rules != nullptr && are_same_rules(*heaps->rules, *quotient.rules)) {
    return quotient.image(heaps->largest());
  }
  if (const std::optional<Integer> heap = as_nim_heap(engine, part)) {
    const std::optional<std::size_t> size = heap->as_size(quotient.nim_heaps.size() - 1);
    if (size) return quotient.nim_heaps[*size];
  }
  for (const Quotient::Image& known : quotient.parts) {
    engine.guard().poll();
    if (known.part->identity(engine) == part.identity(engine)) return known.element;
  }
  return std::nullopt;
}

}  // namespace

bool has_short_code(const heaps::Rules& rules) {
  constexpr std::size_t most_digits = 1000;
  return !rules.splits_unequally && (rules.takes.empty() || rules.takes.back().count < most_digits);
}

std::string code_of(const heaps::Rules& rules) {
  heaps::OctalCode code{.repeating = rules.repeating};
  code.digits.resize(std::max<std::size_t>(rules.first_repeating, 2));
  for (const auto& [count, digit] : rules.takes) {
    code.digits.resize(std::max(code.digits.size(), *count.as_size() + 1));
    code.digits[*count.as_size()] = digit;
  }
  if (!rules.repeating.empty()) code.digits.resize(rules.first_repeating);
  return code.text();
}

std::optional<Element> Quotient::image(const Integer& heap) const {
  if (period) return heaps[period->first_like(heap)];
  return heap < heaps.size() ? std::optional(heaps[*heap.as_size()]) : std::nullopt;
}

std::optional<Element> Quotient::image(Engine& engine, const Position& g) const {
  require_impartial(engine, g);
  Element product = Monoid::identity;
  for (const PositionPtr& part : unsigned_parts(engine, g)) {
    const std::optional<Element> factor = image_of_part(engine, *this, *part);
    if (!factor) return std::nullopt;
    product = monoid->product(product, *factor);
  }
  return product;
}

Elements Quotient::p_portion() const {
  Elements portion = spelling.elements();
  std::erase_if(portion, [&](Element element) { return !monoid->is_p(element); });
  return portion;
}

Quotient quotient_of_heaps(Engine& engine, const heaps::RulesPtr& rules,
                           const std::optional<Integer>& largest) {
  if (!largest && rules->has_nim_values()) {
    throw LimitReached(fmt::format(
        "the misère quotient of {} is infinite, as heap n has nim-value n; a second argument sets "
        "a limit to the heaps",
        shortened(rules->name, longest_name, Notation::ascii)));
  }
  return QuotientMaker(engine, largest ? steps_for_given_games : steps_for_all_heaps)
      .of_rules(rules, largest);
}

Quotient quotient_of_heaps(Engine& engine, std::string_view name, const Positions& heaps) {
  return QuotientMaker(engine, steps_for_given_games).of_heaps(name, heaps);
}

Quotient quotient_of_games(Engine& engine, const Positions& games) {
  return QuotientMaker(engine, steps_for_given_games).of_games(games);
}

}  // namespace upstar::misere
