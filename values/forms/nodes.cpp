#include "values/forms/nodes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "values/support/errors.hpp"
#include "values/support/limits.hpp"

namespace upstar::forms {
namespace {

constexpr std::size_t initial_nodes = 256;
// The cache of comparisons keeps its answer in the top bit of a handle.
constexpr std::size_t most_nodes = std::size_t{1} << 31U;
constexpr std::size_t largest_block = std::size_t{1} << 22U;

std::uint32_t form_hash(Values lefts, Values rights) {
  std::uint64_t hash = lefts.size();
  for (const Value option : lefts) hash = mix(hash + option.index());
  for (const Value option : rights) hash = mix(hash + option.index());
  return static_cast<std::uint32_t>(hash);
}

// Lists of options are too short for the call to memcmp that std::equal makes.
bool starts_with(const Value* stored, Values options) {
  return std::ranges::all_of(options, [&](Value option) { return option == *stored++; });
}

}  // namespace

Nodes::Nodes(Guard& guard)
    : guard_(guard),
      nodes_(guard, initial_nodes),
      extras_(guard, initial_nodes),
      slots_(guard, 2 * initial_nodes),
      stops_without_bounds_(guard),
      nimber_runs_(guard) {
  option_blocks_.emplace_back(guard, 4 * initial_nodes);
  leaves_.emplace_back();
  append({*leaf_bounds({}), nullptr, 0, 0, true, true, true, false});
}

template <class Matches>
Nodes::Slot& Nodes::locate(std::uint32_t hash, Matches matches) const {
  for (std::size_t index = hash;; ++index) {
    Slot& slot = slots_[index & (slots_.size() - 1)];
    if (slot.value.is_zero() || (slot.hash == hash && matches(slot.value))) return slot;
  }
}

Nodes::Slot& Nodes::locate_form(std::uint32_t hash, Values lefts, Values rights) const {
  return locate(hash, [&](Value g) {
    const Node& node = (*this)[g];
    return !node.is_leaf && node.left_count == lefts.size() && node.right_count == rights.size() &&
           starts_with(node.options, lefts) && starts_with(node.options + lefts.size(), rights);
  });
}

// All that can be refused happens here, before anything changes.
void Nodes::make_room() {
  if (size_ == nodes_.size()) {
    if (size_ == most_nodes) throw LimitReached("the limit of 2^31 different values was reached");
    extras_.grow(2 * size_);
    nodes_.grow(2 * size_);
  }
  if (size_ < slots_.size() / 4 * 3) return;
  LargeArray<Slot> larger(guard_, 2 * slots_.size());
  for (const Slot& slot : slots_) {
    guard_.poll();
    if (slot.value.is_zero()) continue;
    std::size_t index = slot.hash;
    while (!larger[index & (larger.size() - 1)].value.is_zero()) ++index;
    larger[index & (larger.size() - 1)] = slot;
  }
  slots_ = std::move(larger);
}

Value Nodes::append(const Node& node) {
  nodes_[size_] = node;
  return Value(static_cast<std::uint32_t>(size_++));
}

Value Nodes::intern(const Leaf& leaf) {
  if (leaf.is_number() && leaf.number.is_zero()) return {};
  make_room();
  const auto hash = static_cast<std::uint32_t>(leaf.hash());
  Slot& slot = locate(hash, [&](Value g) { return (*this)[g].is_leaf && *as_leaf(g) == leaf; });
  if (!slot.value.is_zero()) return slot.value;

  const std::optional<Bounds> bounds = leaf_bounds(leaf);
  extras_[size_].leaf_index = static_cast<std::uint32_t>(leaves_.size());
  leaves_.push_back(leaf);
  slot = {hash, append({bounds.value_or(Bounds{}), nullptr, 0, 0, bounds.has_value(), true,
                        leaf.is_number(), leaf.ups.is_zero() && !leaf.nimber.is_zero()})};
  return slot.value;
}

std::optional<Value> Nodes::find(Values lefts, Values rights) const {
  const Value found = locate_form(form_hash(lefts, rights), lefts, rights).value;
  return found.is_zero() ? std::nullopt : std::optional(found);
}

Value Nodes::intern(Values lefts, Values rights) {
  if (const auto found = find(lefts, rights)) return *found;

  const std::optional<Reach> options_reach = reach(lefts, rights);
  const std::optional<Bounds> bounds = options_reach ? options_reach->bounds() : std::nullopt;
  if (!bounds) {
    const PerPlayer<Value> stops{intern({.number = best_stop(lefts, Player::left)}),
                                 intern({.number = best_stop(rights, Player::right)})};
    stops_without_bounds_.insert(Value(static_cast<std::uint32_t>(size_)), stops);
  }
  make_room();
  const Value g = append({bounds.value_or(Bounds{}), keep_options(lefts, rights),
                          static_cast<std::uint32_t>(lefts.size()),
                          static_cast<std::uint32_t>(rights.size()) & 0xFFFFFFFU,
                          bounds.has_value(), false, false, false});
  const std::uint32_t hash = form_hash(lefts, rights);
  locate(hash, [](Value) { return false; }) = {hash, g};
  return g;
}

const Value* Nodes::keep_options(Values lefts, Values rights) {
  const std::size_t count = lefts.size() + rights.size();
  if (const std::size_t room = option_blocks_.back().size(); used_in_last_block_ + count > room) {
    option_blocks_.emplace_back(guard_, std::max(count, std::min(2 * room, largest_block)));
    used_in_last_block_ = 0;
  }
  Value* start = option_blocks_.back().begin() + used_in_last_block_;
  std::ranges::copy(rights, std::ranges::copy(lefts, start).out);
  used_in_last_block_ += count;
  return start;
}

Rational Nodes::stop(Value g, Player player) const {
  if (const Leaf* leaf = as_leaf(g)) return leaf->number;
  const Node& node = (*this)[g];
  if (!node.has_bounds) return as_leaf((*stops_without_bounds_.find(g))[player])->number;
  return number_of(player == Player::left ? node.bounds.upper[0] : node.bounds.lower[0]);
}

Rational Nodes::best_stop(Values options, Player player) const {
  Rational best = stop(options.front(), opponent(player));
  for (const Value option : options.subspan(1)) {
    Rational other = stop(option, opponent(player));
    if (player == Player::left ? other > best : other < best) best = std::move(other);
  }
  return best;
}

std::optional<Reach> Nodes::reach(Values lefts, Values rights) const {
  Reach reach;
  bool has_bounds = true;
  for (const Value option : lefts) {
    has_bounds &= (*this)[option].has_bounds;
    reach.include(Player::left, (*this)[option].bounds);
  }
  for (const Value option : rights) {
    has_bounds &= (*this)[option].has_bounds;
    reach.include(Player::right, (*this)[option].bounds);
  }
  return has_bounds ? std::optional(reach) : std::nullopt;
}

// The lists for x*2, x*3, ... are prefixes of one another, so they share memory.
const Value* Nodes::nimber_options(const Leaf& leaf) {
  const std::optional<std::size_t> count = leaf.nimber.as_size(limits::listed_options);
  if (!count) {
    throw TooCostly(
        fmt::format("this needs each option of a nimber that has more than the limit of {} options",
                    limits::listed_options));
  }
  const Value number = intern({.number = leaf.number});
  const Values known = nimber_runs_.find(number).value_or(Values());
  if (known.size() >= *count) return known.data();

  std::vector<Value> run(known.begin(), known.end());
  while (run.size() < std::max(*count, 2 * known.size())) {
    guard_.poll();
    run.push_back(intern({.number = leaf.number, .nimber = run.size()}));
  }
  return nimber_runs_.insert(number, {keep_options(run, {}), run.size()}).data();
}

void Nodes::list_leaf_options(Value g) {
  const Leaf& leaf = *as_leaf(g);
  if ((*this)[g].is_number_plus_nimber) {
    const Value* options = nimber_options(leaf);
    nodes_[g.index()].options = options;
    nodes_[g.index()].left_count = static_cast<std::uint32_t>(leaf.nimber.word());
    return;
  }
  PerPlayer<std::vector<Value>> options;
  if (leaf.is_number()) {
    for (const Player player : players) {
      if (auto x = number_option(leaf.number, player)) options[player] = {intern({.number = *x})};
    }
  } else {
    // n↑ + *m = {0 | (n-1)↑ + *(m ⊕ 1)}, except that ↑* = {0,* | 0}.
    const Player ahead = leaf.ups.sign() > 0 ? Player::left : Player::right;
    const Leaf next{leaf.number, leaf.ups - leaf.ups.sign(), leaf.nimber ^ 1};
    options[ahead] = {intern({.number = leaf.number})};
    options[opponent(ahead)] = {intern(next)};
    if (next.is_number()) options[ahead].push_back(intern({.number = leaf.number, .nimber = 1}));
    std::ranges::sort(options[ahead]);
  }
  const Value* kept = keep_options(options.left, options.right);
  Node& node = nodes_[g.index()];
  node.options = kept;
  node.left_count = static_cast<std::uint32_t>(options.left.size());
  node.right_count = options.right.size() & 3U;
}

}  // namespace upstar::forms
