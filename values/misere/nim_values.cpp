#include "values/misere/nim_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <vector>

#include "values/support/errors.hpp"

namespace upstar::misere {

std::uint32_t mex(std::span<const std::uint32_t> values) {
  constexpr std::uint32_t word_bits = 64;
  std::uint64_t small = 0;
  for (const std::uint32_t value : values) {
    if (value < word_bits) small |= std::uint64_t{1} << value;
  }
  if (small != UINT64_MAX) return static_cast<std::uint32_t>(std::countr_one(small));
  std::vector<bool> is_met(values.size() + 1);
  for (const std::uint32_t value : values) {
    if (value < is_met.size()) is_met[value] = true;
  }
  std::uint32_t least = word_bits;
  while (is_met[least]) ++least;
  return least;
}

NimValues from_options(std::span<const NimValues> options) {
  if (options.empty()) return {};
  std::vector<std::uint32_t> values(options.size());
  std::ranges::transform(options, values.begin(), &NimValues::normal);
  const std::uint32_t normal = mex(values);
  std::ranges::transform(options, values.begin(), &NimValues::misere);
  return {normal, mex(values)};
}

std::size_t small_heap(const Integer& size) {
  if (const std::optional<std::size_t> small = size.as_size(largest_nim_heap)) return *small;
  throw TooCostly(fmt::format("this needs the misère form of a Nim heap past the limit of {}",
                              largest_nim_heap));
}

}  // namespace upstar::misere
