#include "values/misere/quotient_search.hpp"

#include <utility>

#include "values/support/sort_unique.hpp"

namespace upstar::misere {
namespace {

Element product_of(const Monoid& monoid, const Elements& images, const Sum& sum) {
  Element product = Monoid::identity;
  for (const Part part : sum) product = monoid.product(product, images[part]);
  return product;
}

Elements images_of(const Monoid& monoid, const Elements& images, const std::vector<Sum>& sums) {
  Elements all;
  all.reserve(sums.size());
  for (const Sum& sum : sums) all.push_back(product_of(monoid, images, sum));
  sort_unique(all);
  return all;
}

// Tame sums go by their nim-values alone. A state is twice the nim-value, plus 1 if it is fickle.
Monoid::Action action_of_tame_parts(const Family& family, std::size_t parts) {
  const auto values_of = [](std::uint32_t state) {
    return NimValues{state / 2, (state / 2) ^ (state % 2)};
  };
  return {.start = 1,
          .parts = parts,
          .add =
              [&family, values_of](std::uint32_t state, Part part) {
                const NimValues sum = tame_sum(values_of(state), *family.tame_values(Sum(1, part)));
                return 2 * sum.normal + (sum.is_fickle() ? 1 : 0);
              },
          .is_p = [values_of](std::uint32_t state) { return values_of(state).misere == 0; }};
}

}  // namespace

QuotientSearch::QuotientSearch(Effort& effort, const Family& family)
    : effort_(effort),
      family_(family),
      p_positions_(effort, family),
      monoid_(std::make_shared<const Monoid>()),
      verifier_(effort, monoid_) {}

Element QuotientSearch::image(const Sum& sum) const { return product_of(*monoid_, images_, sum); }

void QuotientSearch::solve(std::size_t parts) {
  while (parts_solved() < parts) {
    const std::vector<Sum>& options = family_.options(static_cast<Part>(parts_solved()));
    effort_.spend(options.size() / 4 + 1);
    if (const auto image = verifier_.admit_any(images_of(*monoid_, images_, options))) {
      images_.push_back(*image);
    } else {
      enlarge();
    }
  }
}

// Two sums have one image just when the same sums make P-positions of them. So the elements are the
// sets that adding parts makes of the set of P-positions.
Monoid::Action QuotientSearch::action_on_first(std::size_t parts) {
  if (parts <= family_.first_wild_part()) return action_of_tame_parts(family_, parts);
  SumSets& sets = p_positions_.sets();
  return {.start = p_positions_.among_first(parts),
          .parts = parts,
          .add = [&sets](SumSets::Set set, Part part) { return sets.before_adding(set, part); },
          .is_p = [&sets](SumSets::Set set) { return sets.has_zero(set); }};
}

void QuotientSearch::enlarge() {
  Elements images;
  auto monoid =
      std::make_shared<const Monoid>(effort_, action_on_first(parts_solved() + 1), images);
  Verifier verifier(effort_, monoid);
  for (Part part = 0; part < images.size(); ++part) {
    if (!verifier.admit(images[part], images_of(*monoid, images, family_.options(part)))) {
      throw Error("a misère quotient failed its verification, which is a fault in Upstar");
    }
  }
  monoid_ = std::move(monoid);
  images_ = std::move(images);
  verifier_ = std::move(verifier);
}

}  // namespace upstar::misere
