#include "values/misere/family.hpp"

#include <algorithm>
#include <utility>

#include "values/support/hash.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::misere {

Sum plus(const Sum& a, const Sum& b) {
  // * + * = 0 holds in misère play too.
  const std::size_t skipped = a.starts_with(star_part) && b.starts_with(star_part) ? 1 : 0;
  Sum sum(a.size() + b.size() - 2 * skipped, star_part);
  std::merge(a.data() + skipped, a.data() + a.size(), b.data() + skipped, b.data() + b.size(),
             sum.data());
  return sum;
}

Sum tidied(Sum parts) {
  std::ranges::sort(parts);
  const std::size_t stars = std::min(parts.find_first_not_of(star_part), parts.size());
  return parts.erase(0, stars - stars % 2);
}

Sum Family::add(std::vector<Sum> options) {
  guard_.poll();
  sort_unique(options);
  if (options.empty()) return {};
  if (std::optional<Sum> simpler = reduced(options)) return *std::move(simpler);
  return intern(std::move(options));
}

Sum Family::nim_heap(const Integer& heap) {
  const std::size_t size = small_heap(heap);
  while (nim_heaps_.size() <= size) nim_heaps_.push_back(add(nim_heaps_));
  return nim_heaps_[size];
}

std::vector<Sum> Family::options_of(const Sum& sum) const {
  std::vector<Sum> all;
  any_option(sum, [&](Sum option) {
    guard_.poll();
    all.push_back(std::move(option));
    return false;
  });
  sort_unique(all);
  return all;
}

std::uint32_t Family::nim_value(const Sum& sum) const {
  std::uint32_t total = 0;
  for (const Part part : sum) total ^= parts_[part].values.normal;
  return total;
}

std::optional<NimValues> Family::tame_values(const Sum& sum) const {
  NimValues total;
  for (const Part part : sum) {
    if (!parts_[part].is_tame) return std::nullopt;
    total = tame_sum(total, parts_[part].values);
  }
  return total;
}

std::uint64_t Family::longest_play(const Sum& sum) const {
  // A part may have two copies of the one before it as an option, so lengths can pass any word.
  constexpr std::uint64_t very_long = std::uint64_t{1} << 62U;
  std::uint64_t total = 0;
  for (const Part part : sum) total = std::min(total + parts_[part].longest_play, very_long);
  return total;
}

// Conway's reduction, where it shows in the sums as they stand. Lengths of play pick the games that
// are worth trying: the options that are kept are shorter than the result, and the others longer.
std::optional<Sum> Family::reduced(const std::vector<Sum>& options) const {
  if (parts_.empty()) return std::nullopt;
  std::vector<std::uint64_t> lengths(options.size());
  std::ranges::transform(options, lengths.begin(),
                         [&](const Sum& option) { return longest_play(option); });
  const Sum& longest =
      options[static_cast<std::size_t>(std::ranges::max_element(lengths) - lengths.begin())];
  if (Sum odd = plus(longest, Sum(1, star_part)); reverses_to(options, odd)) return odd;
  sort_unique(lengths);
  std::optional<Sum> found;
  any_option(longest, [&](const Sum& simpler) {
    const std::uint64_t length = longest_play(simpler);
    const bool fits = !std::ranges::binary_search(lengths, length) &&
                      (length == 0 || std::ranges::binary_search(lengths, length - 1));
    if (fits && reverses_to(options, simpler)) found = simpler;
    return found.has_value();
  });
  return found;
}

bool Family::reverses_to(const std::vector<Sum>& options, const Sum& simpler) const {
  guard_.poll();
  const auto is_missing = [&](const Sum& option) {
    return !std::ranges::binary_search(options, option);
  };
  if (any_option(simpler, is_missing)) return false;
  const std::vector<Sum> kept = options_of(simpler);
  const auto is_answered = [&](const Sum& option) {
    guard_.poll();
    return std::ranges::binary_search(kept, option) ||
           any_option(option, [&](const Sum& reply) { return reply == simpler; });
  };
  const auto plainly_wins = [&](const Sum& option) {
    const std::optional<NimValues> values = tame_values(option);
    return values && values->misere == 0;
  };
  return std::ranges::all_of(options, is_answered) &&
         (!simpler.empty() || std::ranges::any_of(options, plainly_wins));
}

Sum Family::intern(std::vector<Sum> options) {
  std::uint64_t hash = 0;
  for (const Sum& option : options) hash = mix(hash, std::hash<Sum>()(option));
  for (auto [entry, end] = by_hash_.equal_range(hash); entry != end; ++entry) {
    if (parts_[entry->second].options == options) return Sum(1, entry->second);
  }
  Entry made{.options = std::move(options)};
  std::vector<NimValues> values;
  for (const Sum& option : made.options) {
    const std::optional<NimValues> tame = tame_values(option);
    made.is_tame = made.is_tame && tame.has_value();
    made.longest_play = std::max(made.longest_play, longest_play(option) + 1);
    values.push_back(tame.value_or(NimValues{.normal = nim_value(option)}));
  }
  made.values = from_options(values);
  made.is_tame = made.is_tame && made.values.is_like_nim();
  const auto part = static_cast<Part>(parts_.size());
  option_count_ += parts_.emplace_back(std::move(made)).options.size();
  if (first_wild_part_ == part && parts_.back().is_tame) ++first_wild_part_;
  by_hash_.emplace(hash, part);
  return Sum(1, part);
}

}  // namespace upstar::misere
