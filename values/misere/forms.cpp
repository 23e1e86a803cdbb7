#include "values/misere/forms.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "values/support/sort_unique.hpp"

namespace upstar::misere {
namespace {

std::uint64_t key_of_sum(Form a, Form b) {
  const auto [low, high] = std::minmax({FormStore::even_part(a), FormStore::even_part(b)});
  return static_cast<std::uint64_t>(high) << 32U | static_cast<std::uint64_t>(low);
}

bool acts_tame(Temper temper) {
  return temper == Temper::tame || temper == Temper::reversibly_tame;
}

}  // namespace

FormStore::FormStore(Guard& guard) : guard_(guard), sums_(guard) {
  const Node one_move{.options = {Form::zero}, .fingerprint = 1, .birthday = 1, .values = {1, 0}};
  pairs_.push_back({{Node{}, one_move}, Temper::tame});
}

Form FormStore::make(Forms options) {
  guard_.poll();
  sort_unique(options);
  if (options.empty()) return Form::zero;
  if (const std::optional<Form> simpler = reduced(options)) return *simpler;
  const Form last = options.back();
  if (last == even_part(last) && options == node(plus_star(last)).options) return plus_star(last);
  return intern(std::move(options));
}

// The game equals h if it has all the options of h, and h is an option of each of its others. Those
// others are greater than h, so they come last.
std::optional<Form> FormStore::reduced(const Forms& options) const {
  for (const Form h : node(options.back()).options) {
    const Forms& kept = node(h).options;
    if (kept.size() >= options.size() || options[kept.size()] <= h ||
        !std::equal(kept.begin(), kept.end(), options.begin())) {
      continue;
    }
    const auto others = std::span(options).subspan(kept.size());
    if (!std::ranges::all_of(others, [&](Form other) { return has_option(other, h); })) continue;
    // The proviso: the first player wins 0, and so must win whatever equals it.
    const auto wins = [&](Form other) { return is_p_position(other); };
    if (h != Form::zero || std::ranges::any_of(others, wins)) return h;
  }
  return std::nullopt;
}

Form FormStore::intern(Forms options) {
  Node even = node_with(std::move(options));
  for (auto [entry, end] = by_fingerprint_.equal_range(even.fingerprint); entry != end; ++entry) {
    if (node(entry->second).options == even.options) return entry->second;
  }
  const Form g{static_cast<std::uint32_t>(2 * pairs_.size())};
  Node odd{.options = even.options,
           .fingerprint = mix(even.fingerprint, 1),
           .birthday = even.birthday + 1,
           .values = {even.values.normal ^ 1U, even.values.misere ^ 1U},
           .is_nim_heap = even.is_nim_heap};
  for (Form& option : odd.options) option = plus_star(option);
  std::ranges::sort(odd.options);
  odd.options.push_back(g);
  odd.options.shrink_to_fit();
  even.options.shrink_to_fit();
  const Temper temper = temper_of(even);
  pairs_.push_back({{std::move(even), std::move(odd)}, temper});
  by_fingerprint_.emplace(node(g).fingerprint, g);
  return g;
}

FormStore::Node FormStore::node_with(Forms options) const {
  Node made{.options = std::move(options)};
  std::vector<NimValues> values;
  values.reserve(made.options.size());
  for (const Form option : made.options) {
    const Node& next = node(option);
    made.fingerprint += mix(next.fingerprint + 1, 2);
    made.birthday = std::max(made.birthday, next.birthday + 1);
    made.is_nim_heap = made.is_nim_heap && next.is_nim_heap;
    values.push_back(next.values);
  }
  made.is_nim_heap = made.is_nim_heap && made.birthday == made.options.size();
  made.values = from_options(values);
  return made;
}

Temper FormStore::temper_of(const Node& node) const {
  Temper wildest = Temper::tame;
  for (const Form option : node.options) wildest = std::max(wildest, temper(option));
  const auto [normal, misere] = node.values;
  if (node.values.is_like_nim()) {
    if (acts_tame(wildest)) return wildest;
    return has_reversible_wild_options(node) ? Temper::reversibly_tame : Temper::other;
  }
  if (normal < 2 && wildest == Temper::tame) return Temper::restive;
  return misere < 2 && acts_tame(wildest) ? Temper::restless : Temper::other;
}

// The tame options alone give both nim-values, and each other option has tame moves back to both.
bool FormStore::has_reversible_wild_options(const Node& node) const {
  const auto restores = [&](Form wild, std::uint32_t NimValues::* which) {
    return std::ranges::any_of(options(wild), [&](Form reply) {
      return acts_tame(temper(reply)) && nim_values(reply).*which == node.values.*which;
    });
  };
  std::vector<std::uint32_t> normal;
  std::vector<std::uint32_t> misere;
  for (const Form option : node.options) {
    if (acts_tame(temper(option))) {
      normal.push_back(nim_values(option).normal);
      misere.push_back(nim_values(option).misere);
    } else if (!restores(option, &NimValues::normal) || !restores(option, &NimValues::misere)) {
      return false;
    }
  }
  return NimValues{mex(normal), mex(misere)} == node.values;
}

Form FormStore::nim_heap(const Integer& heap) {
  const std::size_t size = small_heap(heap);
  while (nim_heaps_.size() <= size) nim_heaps_.push_back(make(nim_heaps_));
  return nim_heaps_[size];
}

std::optional<Form> FormStore::known_sum(Form a, Form b) const {
  if (a > b) std::swap(a, b);
  const std::optional<Form> even = a <= Form::star ? even_part(b) : sums_.find(key_of_sum(a, b));
  if (!even) return std::nullopt;
  return (index_of(a) + index_of(b)) % 2 == 0 ? *even : plus_star(*even);
}

Form FormStore::add(Form a, Form b) {
  if (const std::optional<Form> known = known_sum(a, b)) return *known;
  std::vector<std::pair<Form, Form>> pending = {{even_part(a), even_part(b)}};
  Forms sums;
  const auto gather = [&](Form x, Form y) {
    if (const std::optional<Form> known = known_sum(x, y)) {
      sums.push_back(*known);
    } else {
      pending.emplace_back(even_part(x), even_part(y));
    }
  };
  while (!pending.empty()) {
    guard_.poll();
    const auto [x, y] = pending.back();
    const std::size_t waiting = pending.size();
    if (!known_sum(x, y)) {
      sums.clear();
      for (const Form option : options(x)) gather(option, y);
      for (const Form option : options(y)) gather(x, option);
      if (pending.size() > waiting) continue;
      sums_.insert(key_of_sum(x, y), make(sums));
    }
    pending.pop_back();
  }
  return *known_sum(a, b);
}

bool FormStore::has_option(Form g, Form option) const {
  return std::ranges::binary_search(options(g), option);
}

Forms FormStore::shown_options(Form g) const {
  Forms shown = node(g).options;
  std::ranges::sort(shown, std::greater(), [&](Form option) {
    const Node& of = node(option);
    std::uint64_t days = 0;
    for (const Form next : of.options) days += birthday(next);
    return std::tuple(of.birthday, !of.is_nim_heap, days, of.options.size(), of.fingerprint);
  });
  return shown;
}

Forms FormStore::followers(Form g) const {
  Forms all = {g};
  std::unordered_set<Form> seen = {g};
  for (std::size_t next = 0; next < all.size(); ++next) {
    guard_.poll();
    for (const Form option : options(all[next])) {
      if (seen.insert(option).second) all.push_back(option);
    }
  }
  std::ranges::sort(all);
  return all;
}

}  // namespace upstar::misere
