#include "games/same_position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "games/compose.hpp"
#include "games/infinite.hpp"
#include "games/loopy.hpp"
#include "values/loopy/values.hpp"

namespace upstar {
namespace {

bool is_written_infinite(const Position& g) {
  return infinite::is_named(g) || (infinite::is_infinite(g) && is_bare_form(g));
}

// The components of one position, less those of another.
class ComponentBalance final : private ComponentSink {
 public:
  explicit ComponentBalance(Engine& engine) : engine_(engine) {}

  void weigh(const Position& g, int side) {
    copies_ = side;
    add_all_of(g);
  }

  bool is_even() && {
    return replace_stand_ins() && number_.is_zero() &&
           std::ranges::all_of(counts_, [](const auto& entry) { return entry.second.is_zero(); });
  }

 private:
  struct StandIn {
    Value value;
    Integer count{};
  };

  void add_all_of(const Position& g) override {
    engine_.guard().poll();
    if (is_written_infinite(g)) return add_infinite_value(infinite::value_of(engine_, g));
    if (is_bare_form(g) && is_loopy(g)) return add_loopy_value(loopy_value(engine_, g));
    if (is_bare_form(g)) return add_value(signed_value(g.value(engine_)));
    if (g.shape() == Shape::sum) {
      for (const PositionPtr& term : terms_of(engine_, g)) add_all_of(*term);
    } else if (g.shape() == Shape::negative) {
      is_negated_ = !is_negated_;
      add_all_of(*inner_of(g));
      is_negated_ = !is_negated_;
    } else if (g.shape() == Shape::multiple) {
      Integer outer = std::exchange(copies_, copies_ * copies_in(g));
      add_all_of(*inner_of(g));
      copies_ = std::move(outer);
    } else if (g.shape() == Shape::ordinal_sum) {
      // The text alone could name a `game` that has since been defined anew.
      add_named(fmt::format("{} = {}", g.form(engine_, Notation::ascii),
                            name_of(loopy_value(engine_, g))),
                {});
    } else if (const auto* own = dynamic_cast<const HasComponents*>(&g)) {
      own->list_components(engine_, *this);
    } else {
      add_named(g.form(engine_, Notation::ascii), {});
    }
  }

  void add_named(const std::string& name, std::optional<Value> stands_for) override {
    const std::string key = (is_negated_ ? '-' : '+') + name;
    if (stands_for) {
      stand_ins_.try_emplace(key, StandIn{signed_value(*stands_for)}).first->second.count +=
          copies_;
    } else {
      counts_[key] += copies_;
    }
  }

  void add_nim_heap(const Integer& size) override {
    if (!size.is_zero()) counts_['*' + size.to_string()] += copies_;
  }

  // Plain numbers are totalled, as the language does that to those that are typed side by side.
  void add_value(Value g) {
    if (const Rational* x = engine_.store().as_number(g)) {
      number_ += *x * copies_;
    } else if (const Integer* heap = engine_.store().as_nimber(g)) {
      add_nim_heap(*heap);
    } else {
      counts_[std::to_string(g.index())] += copies_;
    }
  }

  // It is a number or a nimber.
  void add_infinite_value(const InfiniteValue& g) {
    number_ += g.number() * (is_negated_ ? -copies_ : copies_);
    if (g.is_number()) return;
    counts_[nimber_text(*g.as_nimber(engine_.store()), Notation::ascii)] += copies_;
  }

  void add_loopy_value(loopy::Game g) {
    if (const std::optional<Value> plain = g.short_value()) return add_value(signed_value(*plain));
    counts_[name_of(is_negated_ ? negate(engine_.store(), g) : g)] += copies_;
  }

  static std::string name_of(loopy::Game g) {
    return fmt::format("{} & {}", g.onside.bits(), g.offside.bits());
  }

  Value signed_value(Value g) const { return is_negated_ ? engine_.store().negate(g) : g; }

  // Two that stand for one value are still two positions, so only one side may have any left over.
  bool replace_stand_ins() {
    int side = 0;
    for (const auto& [name, stand_in] : stand_ins_) {
      if (stand_in.count.is_zero()) continue;
      if (std::exchange(side, stand_in.count.sign()) == -stand_in.count.sign()) return false;
      copies_ = stand_in.count;
      add_value(stand_in.value);
    }
    return true;
  }

  Engine& engine_;
  Integer copies_;  // of what is being added; negative for the second position
  bool is_negated_ = false;
  Surreal number_;
  std::unordered_map<std::string, Integer> counts_;
  std::unordered_map<std::string, StandIn> stand_ins_;
};

}  // namespace

bool has_ruleset(Engine& engine, const Position& g) {
  // Members can be shared, and nested to any depth.
  std::unordered_set<const Position*> seen;
  for (std::vector<const Position*> waiting{&g}; !waiting.empty();) {
    engine.guard().poll();
    const Position& next = *waiting.back();
    waiting.pop_back();
    if (next.shape() == Shape::other && !infinite::is_named(next)) return true;
    if (is_bare_form(next) || !seen.insert(&next).second) continue;
    for (const PositionPtr& member : members_of(next)) waiting.push_back(member.get());
  }
  return false;
}

bool are_same_position(Engine& engine, const Position& g, const Position& h) {
  if (&g == &h) return true;
  if (g.known_value() && h.known_value() && g.known_value() != h.known_value()) return false;
  ComponentBalance balance(engine);
  balance.weigh(g, 1);
  balance.weigh(h, -1);
  return std::move(balance).is_even();
}

}  // namespace upstar
