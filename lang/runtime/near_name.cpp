#include "lang/runtime/near_name.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "values/support/text.hpp"

namespace upstar {
namespace {

// Letters to add, drop or change, or neighbours to swap.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] != b[j - 1] ? 1 : 0)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], two_above[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string bare_letters(std::string_view name) {
  std::string letters = lower_case(name);
  std::erase(letters, '_');
  return letters;
}

std::string near_name_advice(std::string_view name, std::span<const std::string_view> candidates) {
  constexpr std::size_t longest_name = 100;
  if (name.size() > longest_name) return "";
  const std::string letters = bare_letters(name);
  std::string_view nearest;
  const std::size_t farthest = std::min<std::size_t>(letters.size() / 3, 3);
  std::size_t least = farthest + 1;
  for (const std::string_view candidate : candidates) {
    if (candidate == name || candidate.size() > longest_name) continue;
    const std::string other = bare_letters(candidate);
    std::size_t distance = edit_distance(letters, other);
    // `length` is near `len`, and `toads` is near `toads_and_frogs`.
    const bool is_prefix = other.starts_with(letters) || letters.starts_with(other);
    if (is_prefix && letters.size() >= 4 && other.size() >= 3) {
      distance = std::min(distance, farthest);
    }
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest.empty() ? "" : "; did you mean " + std::string(nearest) + "?";
}

}  // namespace upstar
