#include "values/loopy/order.hpp"

#include <algorithm>
#include <unordered_map>

#include "values/loopy/contest.hpp"

namespace upstar::loopy {
namespace {

std::uint64_t pair_of(Claim claim) {
  return (std::uint64_t{claim.g.bits()} << 32U) | claim.h.bits();
}

template <class Mapped>
std::array<FlatTable<std::uint64_t, Mapped>, 2> tables_by_turn(Guard& guard) {
  return {FlatTable<std::uint64_t, Mapped>(guard), FlatTable<std::uint64_t, Mapped>(guard)};
}

}  // namespace

Order::Order(Store& store)
    : store_(store), table_(table_of(store)), answers_(tables_by_turn<bool>(store.guard())) {}

Order::Order(Store& store, const System& system, Player favoured, DrawsInSecond draws)
    : Order(store) {
  system_ = &system;
  of_stoppers_ = &store.memo<Order>();
  favoured_ = favoured;
  draws_ = draws;
}

bool Order::holds(Claim claim) {
  std::optional<bool> answer = settled(claim);
  if (!answer) answer = try_moves(claim);
  return answer ? *answer : search(claim);
}

// It may put a simpler claim with the same answer in this one's place.
std::optional<bool> Order::settled(Claim& claim) {
  if (claim.g == claim.h && !claim.moves_first) return true;
  if (of_stoppers_ != nullptr) {
    if (claim.g.is_form() && claim.h.is_form()) {
      return of_stoppers_->holds(
          favoured_ == Player::left ? claim : Claim{claim.h, claim.g, claim.moves_first});
    }
    claim = {with_gaps_closed(claim.g), with_gaps_closed(claim.h), claim.moves_first};
    return answers_[claim.moves_first].find(pair_of(claim));
  }
  if (claim.g.form().is_short() && claim.h.form().is_short()) {
    const Value g = claim.g.form().value();
    const Value h = claim.h.form().value();
    return claim.moves_first ? !store_.leq(g, h) : store_.leq(h, g);
  }
  const std::optional<bool> known = answers_[claim.moves_first].find(pair_of(claim));
  if (known) return known;
  const std::optional<bool> by_stops = settled_by_stops(claim);
  if (by_stops) answers_[claim.moves_first].insert(pair_of(claim), *by_stops);
  return by_stops;
}

std::optional<bool> Order::settled_by_stops(Claim claim) const {
  const auto stops_of = [&](Term g) {
    return PerPlayer<Stop>{table_.stop(g.form(), Player::left),
                           table_.stop(g.form(), Player::right)};
  };
  const PerPlayer<Stop> g = stops_of(claim.g);
  const PerPlayer<Stop> h = stops_of(claim.h);
  if (g.right > h.left) return true;
  if (g.left < h.right) return false;
  // The greater game has the greater stops.
  for (const Player player : players) {
    const std::strong_ordering order = g[player].rounded() <=> h[player].rounded();
    if (claim.moves_first ? std::is_gt(order) : std::is_lt(order)) return claim.moves_first;
  }
  return std::nullopt;
}

// Each stop of an unknown is on or off, or lies near 0 or near a stop of one of the system's forms:
// no further than there are unknowns. All the integers in a gap between those landmarks compare
// alike with it, so play need not count down through 10^30.
Term Order::with_gaps_closed(Term g) {
  const Integer* n =
      g.is_form() && g.form().is_short() ? store_.as_integer(g.form().value()) : nullptr;
  if (n == nullptr) return g;
  const Integer margin = system_->size() + 3;
  if (abs(*n) <= margin) return g;
  for (; equations_surveyed_ < system_->size(); ++equations_surveyed_) {
    for (const Player player : players) {
      for (const Term option : (*system_)[equations_surveyed_][player]) {
        const Stop stop = option.is_form() ? table_.stop(option.form(), opponent(player)) : Stop{};
        if (stop.number != nullptr) landmarks_.insert(stop.number->floor());
      }
    }
  }
  const Integer nearest =
      n->sign() > 0 ? std::min(*n, *std::prev(landmarks_.upper_bound(*n + margin)) + margin)
                    : std::max(*n, *landmarks_.lower_bound(*n - margin) - margin);
  return nearest == *n ? g : Form(store_.number(nearest));
}

// Gives the answer if the moves that are settled decide it. Otherwise the rest are in `open_`.
std::optional<bool> Order::try_moves(Claim claim) {
  // Number avoidance: a canonical stopper with a loop is no number.
  const auto is_avoided = [&](Term g) {
    return of_stoppers_ == nullptr && g.form().is_short() &&
           store_.as_number(g.form().value()) != nullptr;
  };
  open_.clear();
  bool mover_wins = false;
  const auto try_move = [&](Term g, Term h, bool is_in_first) {
    if (mover_wins) return;
    store_.guard().poll();
    Sequel sequel{{g, h, !claim.moves_first}, is_in_first};
    const std::optional<bool> answer = settled(sequel.claim);
    if (!answer) open_.push_back(sequel);
    mover_wins = answer == claim.moves_first;
  };
  const Player mover = claim.moves_first ? favoured_ : opponent(favoured_);
  if (!is_avoided(claim.g))
    each_option(claim.g, mover, [&](Term g) { try_move(g, claim.h, true); });
  if (!is_avoided(claim.h) && !mover_wins) {
    each_option(claim.h, opponent(mover), [&](Term h) { try_move(claim.g, h, false); });
  }
  if (!mover_wins && !open_.empty()) return std::nullopt;
  return answers_[claim.moves_first].insert(pair_of(claim), mover_wins == claim.moves_first);
}

// Plays out every claim that this one leads to.
bool Order::search(Claim claim) {
  Contest contest;
  std::vector<Claim> claims{claim};
  auto numbers = tables_by_turn<std::uint32_t>(store_.guard());
  numbers[claim.moves_first].insert(pair_of(claim), 0);
  for (std::size_t next = 0; next < claims.size(); ++next) {
    // A claim that is decided is a state in which its loser is stuck.
    const std::optional<bool> answer = try_moves(claims[next]);
    contest.add_state(answer ? !*answer : claims[next].moves_first);
    if (answer) continue;
    for (const Sequel& sequel : open_) {
      auto& table = numbers[sequel.claim.moves_first];
      std::optional<std::uint32_t> number = table.find(pair_of(sequel.claim));
      if (!number) {
        number = table.insert(pair_of(sequel.claim), static_cast<std::uint32_t>(claims.size()));
        claims.push_back(sequel.claim);
      }
      contest.add_move(*number, sequel.is_in_first || draws_ == DrawsInSecond::his);
    }
  }
  contest.solve(store_.guard());
  for (std::uint32_t at = 0; at < claims.size(); ++at) {
    answers_[claims[at].moves_first].insert(pair_of(claims[at]), contest.is_proved(at));
  }
  return contest.is_proved(0);
}

bool survives(Store& store, Player favoured, Form g, Form h, bool moves_first,
              Order::DrawsInSecond draws) {
  const Table& table = table_of(store);
  if (table.is_stopper(g) && table.is_stopper(h)) {
    return store.memo<Order>().holds(favoured == Player::left ? Claim{g, h, moves_first}
                                                              : Claim{h, g, moves_first});
  }
  System system{{{g}, {h}}};
  open_endless_forms(store, system);
  const Equation& pair = system.front();
  return Order(store, system, favoured, draws)
      .holds({pair.left.front(), pair.right.front(), moves_first});
}

void open_endless_forms(Store& store, System& system) {
  const Table& table = table_of(store);
  std::unordered_map<Form, std::size_t, Hash> places;
  for (std::size_t next = 0; next < system.size(); ++next) {
    store.guard().poll();
    Equation opened = changed(system[next], [&](Term option) {
      if (!option.is_form() || table.is_stopper(option.form())) return option;
      const auto [place, is_new] = places.try_emplace(option.form(), system.size());
      if (is_new) system.push_back(table.row(option.form()).options);
      return Term::of_unknown(place->second);
    });
    system[next] = std::move(opened);
  }
}

}  // namespace upstar::loopy
