#include "games/misere/forms.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/borrowed.hpp"
#include "games/misere/catalogue.hpp"
#include "games/misere/strategy.hpp"

namespace upstar::misere {
namespace {

// What is known of the positions that have been asked about.
class Study {
 public:
  explicit Study(Engine& engine)
      : store_(store_of(engine)),
        effort_(engine.guard()),
        family_(engine.guard()),
        catalogue_(engine, effort_, family_),
        genera_(engine.guard(), family_) {}

  std::size_t size() const {
    return catalogue_.entries().size() + family_.option_count() + genera_.size();
  }

  Genus genus(const Position& g) { return genera_.of(catalogue_.read(g)); }
  bool is_plainly_tame(const Position& g) {
    return family_.tame_values(catalogue_.read(g)).has_value();
  }

  Form form(const Position& g) {
    const Sum sum = catalogue_.read(g);
    forms_.resize(family_.size());
    for (Sum pending = sum; !pending.empty();) {
      effort_.spend();
      const Part part = pending.back();
      if (forms_[part]) {
        pending.pop_back();
      } else if (const Sum needed = parts_without_forms(part); !needed.empty()) {
        pending += needed;
      } else {
        Forms options;
        for (const Sum& option : family_.options(part)) options.push_back(form_of_sum(option));
        forms_[part] = store_.make(std::move(options));
      }
    }
    return form_of_sum(sum);
  }

 private:
  Sum parts_without_forms(Part part) const {
    Sum needed;
    for (const Sum& option : family_.options(part)) {
      std::ranges::copy_if(option, std::back_inserter(needed),
                           [&](Part each) { return !forms_[each]; });
    }
    return needed;
  }

  Form form_of_sum(const Sum& sum) {
    Form total = Form::zero;
    for (const Part part : sum) total = store_.add(total, *forms_[part]);
    return total;
  }

  FormStore& store_;
  Effort effort_;
  Family family_;
  Catalogue catalogue_;
  GenusSearch genera_;
  std::vector<std::optional<Form>> forms_;  // of the family's parts
};

// For heaps that are too large to be read move by move.
std::optional<Genus> genus_of_tame_heaps(Engine& engine, const Position& g) {
  const Positions parts = unsigned_parts(engine, g);
  if (!has_large_heap(engine, parts)) return std::nullopt;
  const std::optional<Tameness> tame = Strategy::of(engine, parts)->tameness(parts);
  return tame ? std::optional(tame_genus(tame->nim_value, tame->is_fickle)) : std::nullopt;
}

}  // namespace

void require_impartial(Engine& engine, const Position& g) {
  if (g.is_short() && g.is_impartial(engine)) return;
  constexpr std::size_t most_characters = 60;
  const std::string name = brief_form(engine, g, Notation::ascii, most_characters);
  if (g.is_short()) {
    throw Error(
        fmt::format("misère theory needs an impartial game, and {} is partizan; "
                    "misere_outcome can still find who wins it",
                    name));
  }
  throw Error(fmt::format("misère theory needs a short impartial game, and {} is {}", name,
                          g.theory() == Theory::loopy ? "loopy" : "infinite"));
}

Form canonical_form(Engine& engine, const Position& g) {
  if (const std::optional<Form> form = as_form(g)) return *form;
  require_impartial(engine, g);
  return Borrowed<Study>(engine)->form(g);
}

Genus genus_of(Engine& engine, const Position& g) {
  require_impartial(engine, g);
  if (std::optional<Genus> tame = genus_of_tame_heaps(engine, g)) return *std::move(tame);
  return Borrowed<Study>(engine)->genus(g);
}

bool fits_temper(const Genus& genus, Temper temper) {
  if (temper == Temper::tame) return genus.is_tame();
  const bool is_small = genus.nim_value < 2;
  return is_small != (genus.exponent(0) < 2) && is_small == (temper == Temper::restive);
}

bool has_temper(Engine& engine, const Position& g, Temper temper) {
  if (!as_form(g)) {
    require_impartial(engine, g);
    if (genus_of_tame_heaps(engine, g) || Borrowed<Study>(engine)->is_plainly_tame(g)) {
      return temper == Temper::tame;
    }
    if (!fits_temper(genus_of(engine, g), temper)) return false;
  }
  const Form form = canonical_form(engine, g);
  return store_of(engine).temper(form) == temper;
}

}  // namespace upstar::misere
