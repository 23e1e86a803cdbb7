#include "values/misere/monoid.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "values/misere/sum_sets.hpp"

namespace upstar::misere {

Monoid::Monoid(Effort& effort, const Action& action, Elements& images) {
  // Each element after the first is an earlier one times a generator.
  struct Origin {
    Element factor;
    std::size_t generator;
  };
  std::vector<std::uint32_t> states = {action.start};
  std::unordered_map<std::uint32_t, Element> elements = {{action.start, identity}};
  std::vector<Origin> origins(1);
  std::vector<Part> generators;
  images.clear();
  for (Part part = 0; part < action.parts; ++part) {
    const std::uint32_t image = action.add(action.start, part);
    if (!elements.contains(image)) {
      for (std::size_t factor = 0; factor < states.size(); ++factor) {
        effort.spend();
        const std::uint32_t next = action.add(states[factor], part);
        if (!elements.emplace(next, static_cast<Element>(states.size())).second) continue;
        if (states.size() == largest_order) {
          throw TooLarge(fmt::format("its order passes the limit of {}", largest_order));
        }
        states.push_back(next);
        origins.push_back({static_cast<Element>(factor), generators.size()});
      }
      generators.push_back(part);
    }
    images.push_back(elements.at(image));
  }

  const std::size_t order = states.size();
  Elements times_generator;
  is_p_.clear();
  for (const std::uint32_t state : states) {
    effort.spend(generators.size() + order / 16);
    is_p_.push_back(action.is_p(state) ? 1 : 0);
    for (const Part part : generators)
      times_generator.push_back(elements.at(action.add(state, part)));
  }
  effort.guard().require_memory(order * order, sizeof(Element));
  products_.resize(order * order);
  for (std::size_t a = 0; a < order; ++a) {
    Element* row = &products_[a * order];
    row[identity] = static_cast<Element>(a);
    for (std::size_t b = 1; b < order; ++b) {
      row[b] = times_generator[row[origins[b].factor] * generators.size() + origins[b].generator];
    }
  }
}

Element Monoid::power(Element a, const Integer& exponent) const {
  Element result = identity;
  for (std::size_t bit = exponent.bit_length(); bit-- > 0;) {
    result = product(result, result);
    if (exponent.bit(bit)) result = product(result, a);
  }
  return result;
}

}  // namespace upstar::misere
