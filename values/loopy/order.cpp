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
  const std::optional<bool> answer = settled(claim);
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
  return known ? known : settled_by_stops(claim);
}

std::optional<bool> Order::settled_by_stops(Claim claim) const {
  const auto stops_of = [&](Term g) {
    return PerPlayer<Stop>{table_.stop(g.form(), Player::left).rounded(),
                           table_.stop(g.form(), Player::right).rounded()};
  };
  const PerPlayer<Stop> g = stops_of(claim.g);
  const PerPlayer<Stop> h = stops_of(claim.h);
  if (claim.moves_first) {
    if (g.left > h.left || g.right > h.right) return true;
    if (g.left < h.right) return false;
  } else {
    if (g.left < h.left || g.right < h.right) return false;
    if (g.right > h.left) return true;
  }
  return std::nullopt;
}

// Each stop of an unknown is on or off, or lies near 0 or near a stop of one of the system's forms:
// no further than there are unknowns. All the integers in a gap between those landmarks compare
// alike with it, so play need not count down through 10^30.
Term Order::with_gaps_closed(Term g) {
  const Integer* n =
      g.is_form() && g.form().is_short() ? store_.as_integer(g.form().value()) : nullptr;
  const Integer margin = system_->size() + 3;
  if (n == nullptr || abs(*n) <= margin) return g;
  if (landmarks_.empty()) {
    std::vector<Integer> found{0};
    for (const Equation& equation : *system_) {
      for (const Player player : players) {
        for (const Term option : equation[player]) {
          const Stop stop =
              option.is_form() ? table_.stop(option.form(), opponent(player)) : Stop{};
          if (stop.number != nullptr) found.push_back(stop.number->floor());
        }
      }
    }
    sort_unique(found);
    landmarks_ = std::move(found);
  }
  const Integer nearest =
      n->sign() > 0
          ? std::min(*n, *std::prev(std::ranges::upper_bound(landmarks_, *n + margin)) + margin)
          : std::max(*n, *std::ranges::lower_bound(landmarks_, *n - margin) - margin);
  return nearest == *n ? g : Form(store_.number(nearest));
}

std::vector<Order::Sequel> Order::sequels_of(Claim claim) const {
  // Number avoidance: a canonical stopper with a loop is no number.
  const auto is_avoided = [&](Term g) {
    return of_stoppers_ == nullptr && g.form().is_short() &&
           store_.as_number(g.form().value()) != nullptr;
  };
  const Player mover = claim.moves_first ? favoured_ : opponent(favoured_);
  std::vector<Sequel> sequels;
  if (!is_avoided(claim.g)) {
    each_option(claim.g, mover,
                [&](Term g) { sequels.push_back({{g, claim.h, !claim.moves_first}, true}); });
  }
  if (!is_avoided(claim.h)) {
    each_option(claim.h, opponent(mover),
                [&](Term h) { sequels.push_back({{claim.g, h, !claim.moves_first}, false}); });
  }
  return sequels;
}

bool Order::search(Claim claim) {
  Contest contest;
  std::vector<Claim> claims{claim};
  auto numbers = tables_by_turn<std::uint32_t>(store_.guard());
  numbers[claim.moves_first].insert(pair_of(claim), 0);
  for (std::size_t next = 0; next < claims.size(); ++next) {
    const bool is_her_turn = claims[next].moves_first;
    std::vector<Sequel> open;
    bool mover_wins = false;
    for (Sequel sequel : sequels_of(claims[next])) {
      store_.guard().poll();
      const std::optional<bool> answer = settled(sequel.claim);
      if (!answer) open.push_back(sequel);
      mover_wins = answer == is_her_turn;
      if (mover_wins) break;
    }
    // A state that the mover is known to win is one in which the other player is stuck.
    contest.add_state(is_her_turn != mover_wins);
    if (mover_wins) continue;
    for (const Sequel& sequel : open) {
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
