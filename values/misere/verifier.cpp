#include "values/misere/verifier.hpp"

#include <algorithm>
#include <utility>

namespace upstar::misere {
namespace {

// Reading so many entries of a monoid's table counts as one step.
constexpr std::size_t products_in_a_step = 16;

Element order_of(const Monoid& monoid) { return static_cast<Element>(monoid.order()); }

}  // namespace

Verifier::Verifier(Effort& effort, std::shared_ptr<const Monoid> monoid)
    : effort_(&effort),
      monoid_(std::move(monoid)),
      stuck_(monoid_->order()),
      is_stuck_(monoid_->order() * monoid_->order()) {
  for (Element context = 0; context < order_of(*monoid_); ++context) {
    if (!monoid_->is_p(context)) add_stuck(context, Monoid::identity);
  }
}

bool Verifier::admit(Element image, const Elements& options) {
  if (const auto known = admitted_.find(options); known != admitted_.end()) {
    return known->second == image;
  }
  const std::vector<bool> is_rescued = rescued_by(options);
  if (monoid_->is_p(Monoid::identity) || !fits(image, is_rescued)) return false;
  record(image, is_rescued);
  admitted_.emplace(options, image);
  return true;
}

std::optional<Element> Verifier::admit_any(const Elements& options) {
  if (const auto known = admitted_.find(options); known != admitted_.end()) return known->second;
  const std::vector<bool> is_rescued = rescued_by(options);
  for (Element image = 0; image < order_of(*monoid_); ++image) {
    if (fits(image, is_rescued) && admit(image, options)) return image;
  }
  return std::nullopt;
}

std::vector<bool> Verifier::rescued_by(const Elements& options) const {
  std::vector<bool> is_rescued(stuck_.size());
  for (const Element option : options) {
    effort_->spend(stuck_.size() / products_in_a_step);
    for (Element rest = 0; rest < order_of(*monoid_); ++rest) {
      if (monoid_->is_p(monoid_->product(option, rest))) is_rescued[rest] = true;
    }
  }
  return is_rescued;
}

bool Verifier::fits(Element image, const std::vector<bool>& is_rescued) const {
  const Monoid& monoid = *monoid_;
  effort_->spend();
  for (Element rest = 0; rest < order_of(*monoid_); ++rest) {
    if (is_rescued[rest] && monoid.is_p(monoid.product(image, rest))) return false;
  }
  // Where no move in the older parts wins, one in a copy of this part must.
  std::vector<bool> is_tried(stuck_.size());
  for (Element fewer = Monoid::identity; !is_tried[fewer]; fewer = monoid.product(fewer, image)) {
    is_tried[fewer] = true;
    const auto is_won = [&](Element older) -> bool {
      return is_rescued[monoid.product(fewer, older)];
    };
    if (!std::ranges::all_of(stuck_[monoid.product(fewer, image)], is_won)) return false;
  }
  return true;
}

// Moves copies of the part out of the context and into the sum, while no move in them wins.
void Verifier::record(Element image, const std::vector<bool>& is_rescued) {
  const Monoid& monoid = *monoid_;
  std::vector<std::size_t> done(stuck_.size());
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (Element context = 0; context < order_of(*monoid_); ++context) {
      const Elements& sums = stuck_[monoid.product(image, context)];
      effort_->spend((sums.size() - done[context]) / products_in_a_step);
      for (; done[context] < sums.size(); ++done[context]) {
        const Element sum = sums[done[context]];
        if (is_rescued[monoid.product(context, sum)]) continue;
        has_grown = add_stuck(context, monoid.product(image, sum)) || has_grown;
      }
    }
  }
}

bool Verifier::add_stuck(Element context, Element image) {
  const std::size_t place = context * stuck_.size() + image;
  if (is_stuck_[place]) return false;
  stuck_[context].push_back(image);
  is_stuck_[place] = true;
  return true;
}

}  // namespace upstar::misere
