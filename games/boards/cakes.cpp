#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "games/boards/rulesets.hpp"
#include "games/compose.hpp"
#include "games/grid/board.hpp"
#include "games/short_position.hpp"
#include "values/support/text.hpp"

// Left cuts a cake between its columns, and Right between its rows. The values come from the rules
// in chapter 2 of Winning Ways, so a cake of any size needs no search.
namespace upstar::boards {
namespace {

constexpr std::size_t most_drawn_side = 64;

class Cake : public ShortPosition {
 public:
  // `sides` has the length that each player cuts: columns for Left, rows for Right.
  Cake(std::string_view name, PerPlayer<Integer> sides) : name_(name), sides_(std::move(sides)) {}

  std::string form(Engine& /*engine*/, Notation /*notation*/) const override {
    return fmt::format("{}({}, {})", name_, sides_.right.to_string(), sides_.left.to_string());
  }

  // Any larger cake leads to a strip that only one player can cut.
  std::optional<bool> impartiality(Engine& /*engine*/) const override {
    return sides_.left == 1 && sides_.right == 1;
  }

  std::vector<Figure> figures(Engine& engine, Notation /*notation*/) const override {
    const auto rows = sides_.right.as_size(most_drawn_side);
    const auto columns = sides_.left.as_size(most_drawn_side);
    if (!rows || !columns) return {};
    return {figure_of(empty_board(engine.guard(), *rows, *columns), {})};
  }

 protected:
  const Integer& side(Player player) const { return sides_[player]; }

  template <class Kind>
  PositionPtr piece(Player player, const Integer& length) const {
    PerPlayer<Integer> sides = sides_;
    sides[player] = length;
    return std::make_shared<Kind>(std::move(sides));
  }

 private:
  std::string_view name_;
  PerPlayer<Integer> sides_;
};

std::string_view line_cut_by(Player player) { return player == Player::left ? "column" : "row"; }

class Cutcake : public Cake {
 public:
  explicit Cutcake(PerPlayer<Integer> sides) : Cake("cutcake", std::move(sides)) {}

  // A cut and its mirror image leave the same two pieces.
  Moves moves(Engine& engine, Player player) const override {
    const Integer last = side(player) >> 1;
    require_listable(last);
    Moves all;
    for (Integer cut = 1; cut <= last; cut += 1) {
      engine.guard().poll();
      all.push_back({fmt::format("cut after {} {}", line_cut_by(player), cut.to_string()),
                     sum_position({piece<Cutcake>(player, cut),
                                   piece<Cutcake>(player, side(player) - cut)})});
    }
    return all;
  }

 protected:
  // Halving both sides, rounding down, keeps the value, and a strip of n is worth n - 1 cuts.
  std::optional<Value> find_value(Engine& engine) const override {
    const std::size_t halvings = std::min(side(Player::left), side(Player::right)).bit_length() - 1;
    return engine.store().number((side(Player::left) >> halvings) -
                                 (side(Player::right) >> halvings));
  }
};

// In increasing order, with repeats.
std::vector<Integer> prime_factors(Guard& guard, Integer n) {
  std::vector<Integer> primes;
  for (Integer trial = 2; trial * trial <= n;) {
    guard.poll();
    if (floor_mod(n, trial).is_zero()) {
      primes.push_back(trial);
      n = floor_div(n, trial);
    } else {
      trial += trial == 2 ? 1 : 2;
    }
  }
  if (n > 1) primes.push_back(n);
  return primes;
}

// In increasing order.
std::vector<Integer> divisors(Guard& guard, const Integer& n) {
  const std::vector<Integer> primes = prime_factors(guard, n);
  std::vector<Integer> all = {1};
  std::size_t without_this_prime = 1;
  for (std::size_t index = 0; index < primes.size(); ++index) {
    if (index == 0 || primes[index] != primes[index - 1]) without_this_prime = all.size();
    const std::size_t end = all.size();
    require_listable(end + without_this_prime - 1);
    for (std::size_t from = end - without_this_prime; from < end; ++from) {
      guard.poll();
      all.push_back(all[from] * primes[index]);
    }
  }
  std::ranges::sort(all);
  return all;
}

class MaundyCake : public Cake {
 public:
  explicit MaundyCake(PerPlayer<Integer> sides) : Cake("maundy_cake", std::move(sides)) {}

  Moves moves(Engine& engine, Player player) const override {
    Moves all;
    for (const Integer& count : divisors(engine.guard(), side(player))) {
      if (count == 1) continue;
      engine.guard().poll();
      const Integer length = floor_div(side(player), count);
      all.push_back({fmt::format("cut into {} pieces of {}", count.to_string(),
                                 counted(length, line_cut_by(player))),
                     multiple_position(count, piece<MaundyCake>(player, length))});
    }
    return all;
  }

 protected:
  // Dividing each side by its least prime keeps the value. A strip is best cut by its greatest.
  std::optional<Value> find_value(Engine& engine) const override {
    const PerPlayer<std::vector<Integer>> primes{
        prime_factors(engine.guard(), side(Player::left)),
        prime_factors(engine.guard(), side(Player::right))};
    const Player ahead = primes.left.size() > primes.right.size() ? Player::left : Player::right;
    Integer cuts;
    for (std::size_t index = primes[opponent(ahead)].size(); index < primes[ahead].size();
         ++index) {
      engine.guard().poll();
      cuts = 1 + primes[ahead][index] * cuts;
    }
    return engine.store().number(ahead == Player::left ? cuts : -cuts);
  }
};

}  // namespace

PositionPtr cutcake(Integer rows, Integer columns) {
  return std::make_shared<Cutcake>(PerPlayer<Integer>{std::move(columns), std::move(rows)});
}

PositionPtr maundy_cake(Integer rows, Integer columns) {
  return std::make_shared<MaundyCake>(PerPlayer<Integer>{std::move(columns), std::move(rows)});
}

}  // namespace upstar::boards
