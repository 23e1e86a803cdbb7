#include "values/misere/genus.hpp"

#include <algorithm>
#include <utility>

#include "values/misere/names.hpp"

namespace upstar::misere {
namespace {

// Where an entry lies in a sequence whose last two alternate for ever.
std::size_t place_of(std::size_t index, std::size_t size) {
  return index < size ? index : size - 2 + (index - size) % 2;
}

void drop_repeats(auto& entries) {
  while (entries.size() > 2 && entries.back() == entries[entries.size() - 3]) entries.pop_back();
}

std::string entry_text(const Integer& entry) {
  return entry > 9 ? "(" + entry.to_string() + ")" : entry.to_string();
}

// Takes a digit, or digits in parentheses, from the front of the text.
std::optional<Integer> take_entry(std::string_view& text) {
  const bool is_long = text.starts_with('(');
  const std::size_t end = is_long ? text.find(')') : 0;
  if (text.empty() || end == std::string_view::npos) return std::nullopt;
  const std::string_view digits = is_long ? text.substr(1, end - 1) : text.substr(0, 1);
  text.remove_prefix(end + 1);
  return digits.starts_with('-') ? std::nullopt : Integer::parse(digits);
}

}  // namespace

const Integer& Genus::exponent(std::size_t twos) const {
  return exponents[place_of(twos, exponents.size())];
}

bool Genus::is_tame() const {
  return *this == tame_genus(nim_value, nim_value < 2 && nim_value != exponents.front());
}

std::string Genus::text(Notation notation) const {
  std::string digits;
  for (const Integer& entry : exponents) digits += entry_text(entry);
  return entry_text(nim_value) + raised(digits, notation);
}

Genus tame_genus(const Integer& nim_value, bool is_fickle) {
  if (is_fickle) return {nim_value, {nim_value ^ 1, nim_value ^ 2, nim_value}};
  return {nim_value, {nim_value, nim_value ^ 2}};
}

std::optional<Genus> read_genus(std::string_view text) {
  const std::string plain = lowered(text);
  std::string_view rest = plain;
  std::optional<Integer> entry = take_entry(rest);
  if (!entry || !rest.starts_with('^')) return std::nullopt;
  Genus genus{*entry, {}};
  for (rest.remove_prefix(1); !rest.empty();) {
    entry = take_entry(rest);
    if (!entry) return std::nullopt;
    genus.exponents.push_back(*entry);
  }
  const std::size_t size = genus.exponents.size();
  if (size < 2 || (genus.exponents[size - 1] ^ genus.exponents[size - 2]) != 2) return std::nullopt;
  drop_repeats(genus.exponents);
  return genus;
}

std::uint32_t GenusSearch::View::operator[](std::size_t index) const {
  return (*core)[place_of(index + twos, core->size())] ^ stars;
}

GenusSearch::View GenusSearch::view_of(Sum sum) {
  View view{.stars = sum.starts_with(star_part) ? 1U : 0U};
  const std::size_t small = std::min(sum.find_first_not_of(star_two, view.stars), sum.size());
  view.twos = small - view.stars;
  sum.erase(0, small);
  if (const auto known = known_.find(sum); known != known_.end()) {
    view.core = &known->second;
  } else if (const std::optional<NimValues> tame = family_.tame_values(sum)) {
    Exponents exponents = {tame->misere, tame->normal ^ 2U, tame->normal};
    view.core = &known_.emplace(std::move(sum), std::move(exponents)).first->second;
  } else {
    pending_.push_back(std::move(sum));
  }
  return view;
}

// Beside the options' own, g + n·*2 has moves to g + (n − 1)·*2, with and without *.
GenusSearch::Exponents GenusSearch::from_views(const std::vector<View>& options) {
  std::size_t settled = 0;  // from here on, the options' entries alternate
  for (const View& option : options) settled = std::max(settled, option.core->size() - 2);
  Exponents exponents;
  std::vector<std::uint32_t> values;
  for (std::size_t index = 0; index < settled + 3 || exponents.back() != exponents[index - 3];
       ++index) {
    values.clear();
    for (const View& option : options) values.push_back(option[index]);
    if (index > 0) values.insert(values.end(), {exponents.back(), exponents.back() ^ 1U});
    exponents.push_back(mex(values));
  }
  drop_repeats(exponents);
  return exponents;
}

Genus GenusSearch::of(const Sum& sum) {
  pending_.clear();
  view_of(sum);
  std::vector<View> options;
  while (!pending_.empty()) {
    const Sum core = pending_.back();
    const std::size_t waiting = pending_.size();
    if (!known_.contains(core)) {
      options.clear();
      family_.any_option(core, [&](Sum option) {
        guard_.poll();
        options.push_back(view_of(std::move(option)));
        return false;
      });
      if (pending_.size() > waiting) continue;
      known_.emplace(core, from_views(options));
    }
    pending_.pop_back();
  }
  const View view = view_of(sum);
  Genus genus{family_.nim_value(sum), {}};
  for (std::size_t index = 0; index < view.core->size(); ++index) {
    genus.exponents.emplace_back(view[index]);
  }
  drop_repeats(genus.exponents);
  return genus;
}

}  // namespace upstar::misere
