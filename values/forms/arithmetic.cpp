#include "values/forms/arithmetic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar::forms {
// One level's share of the stack: Left's options, then Right's.
class Arithmetic::OptionLists {
 public:
  explicit OptionLists(std::vector<Value>& stack) : stack_(stack), start_(stack.size()) {}
  OptionLists(const OptionLists&) = delete;
  OptionLists& operator=(const OptionLists&) = delete;
  ~OptionLists() { stack_.resize(start_); }

  void add(Player player, Value option) {
    stack_.push_back(option);
    left_count_ += player == Player::left ? 1 : 0;
  }
  std::span<Value> lefts() const { return std::span(stack_).subspan(start_, left_count_); }
  std::span<Value> rights() const { return std::span(stack_).subspan(start_ + left_count_); }

  // For options that are known to make a canonical form.
  Value intern(Nodes& nodes) const {
    std::ranges::sort(lefts());
    std::ranges::sort(rights());
    return nodes.intern(lefts(), rights());
  }

 private:
  std::vector<Value>& stack_;
  std::size_t start_;
  std::size_t left_count_ = 0;
};

Value Arithmetic::add(Value g, Value h) {
  if (g.is_zero()) return h;
  if (h.is_zero()) return g;
  ++counts_.lookups;
  if (const Value* known = sums_.peek(g, h)) {
    ++counts_.hits;
    return *known;
  }
  return sums_.insert(g, h, work_out_sum(g, h));
}

Value Arithmetic::work_out_sum(Value g, Value h) {
  guard_.poll();
  if (nodes_[g].is_leaf && nodes_[h].is_leaf) {
    const Leaf& a = *nodes_.as_leaf(g);
    const Leaf& b = *nodes_.as_leaf(h);
    return nodes_.intern({a.number + b.number, a.ups + b.ups, a.nimber ^ b.nimber});
  }
  if (nodes_[h].is_number) return translate(g, h);
  if (nodes_[g].is_number) return translate(h, g);
  if (nodes_.known_negative(g) == h) return {};
  if (const std::optional<Value> known = from_other_sums(g, h)) return *known;
  if (nodes_[g].is_number_plus_nimber) std::swap(g, h);
  if (nodes_[h].is_number_plus_nimber) {
    if (const std::optional<Value> sum = remote_sums_.add(g, h)) return *sum;
  }
  require_expandable(g);
  require_expandable(h);

  OptionLists options(stack_);
  for (const Player player : players) {
    for (const Value option : nodes_.options(g, player)) options.add(player, add(option, h));
    for (const Value option : nodes_.options(h, player)) options.add(player, add(g, option));
  }
  const std::size_t first_new = nodes_.size();
  const Value sum = simplifier_.make(options.lefts(), options.rights());
  if (sum.index() >= first_new) first_terms_.insert(sum, {g, h});
  return sum;
}

// By -(-g + -h), or by a + (b + h) where g was first made as a + b. Sums of many parts meet the
// same terms in every order, and a few look-ups cost far less than simplifying a form.
std::optional<Value> Arithmetic::from_other_sums(Value g, Value h) {
  const auto known_sum = [&](Value a, Value b) {
    return b.is_zero() ? std::optional(a) : sums_.find(a, b);
  };
  const Value minus_g = nodes_.known_negative(g);
  const Value minus_h = nodes_.known_negative(h);
  if (!minus_g.is_zero() && !minus_h.is_zero()) {
    if (const auto negative = known_sum(minus_g, minus_h)) return negate(*negative);
  }
  for (const auto& [whole, other] : {std::pair(g, h), std::pair(h, g)}) {
    const std::optional<Terms> terms = first_terms_.find(whole);
    if (!terms) continue;
    for (const auto& [a, b] : {std::pair(terms->g, terms->h), std::pair(terms->h, terms->g)}) {
      const std::optional<Value> rest = known_sum(b, other);
      if (const auto sum = rest ? known_sum(a, *rest) : std::nullopt) return sum;
    }
  }
  return std::nullopt;
}

// Adding a number to each option of a canonical form leaves it canonical.
Value Arithmetic::translate(Value g, Value number) {
  OptionLists options(stack_);
  for (const Player player : players) {
    for (const Value option : nodes_.options(g, player)) options.add(player, add(option, number));
  }
  return options.intern(nodes_);
}

void Arithmetic::require_expandable(Value g) const {
  const Leaf* leaf = nodes_.as_leaf(g);
  if (leaf == nullptr) return;
  require_few_in_sum(leaf->nimber);
  if (abs(leaf->ups) <= limits::repetitions) return;
  throw TooCostly(fmt::format(
      "a count of ups past the limit of {} can be added only to numbers, ups and nimbers",
      limits::repetitions));
}

Value Arithmetic::negate(Value g) {
  if (const Value known = nodes_.known_negative(g); g.is_zero() || !known.is_zero()) return known;
  guard_.poll();
  Value negative;
  if (const Leaf* leaf = nodes_.as_leaf(g)) {
    negative = nodes_.intern({-leaf->number, -leaf->ups, leaf->nimber});
  } else {
    OptionLists options(stack_);
    for (const Player player : players) {
      for (const Value option : nodes_.options(g, opponent(player))) {
        options.add(player, negate(option));
      }
    }
    negative = options.intern(nodes_);
  }
  nodes_.record_negatives(g, negative);
  return negative;
}

}  // namespace upstar::forms
