#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "games/grid/grid.hpp"

namespace upstar::boards {

// One lane of Toads and Frogs, with a bit for each square from the west. Both words have a further
// bit, just past the last square.
struct ToadLane {
  using Word [[gnu::aligned(4)]] = std::uint64_t;  // as a Value is, so that a table has no gaps

  ToadLane() = default;
  ToadLane(std::uint64_t toad_bits, std::uint64_t frog_bits, std::uint64_t end)
      : toads(toad_bits | end), frogs(frog_bits | end) {}
  // A board of one row.
  ToadLane(const Pieces<NarrowSquares>& row)
      : ToadLane(row[Player::left].digest(), row[Player::right].digest(),
                 std::uint64_t{1} << row.area().columns()) {}

  std::uint64_t end() const { return toads & frogs; }
  std::uint64_t empty() const { return (end() - 1) & ~(toads | frogs); }
  std::uint64_t of(Player player) const { return (player == Player::left ? toads : frogs) - end(); }
  int length() const { return std::countr_zero(end()); }

  bool operator==(const ToadLane&) const = default;
  std::uint64_t hash() const { return mix(toads, frogs); }

  Word toads = 0;
  Word frogs = 0;
};

// The rules of toads_and_frogs.cpp, for the searches alone.
struct ToadLaneRules {
  using State = ToadLane;

  static constexpr search::Hooks hooks{Hook::split, Hook::normal_form,    Hook::shortcut,
                                       Hook::peel,  Hook::outcome_search, Hook::simple_values};

  static std::uint64_t ahead(std::uint64_t squares, Player player) {
    return player == Player::left ? squares << 1U : squares >> 1U;
  }

  static std::uint64_t movers(const ToadLane& lane, Player player, std::uint64_t open) {
    const Player other = opponent(player);
    const std::uint64_t before_open = ahead(open, other);
    return lane.of(player) & (before_open | ahead(lane.of(other) & before_open, other));
  }

  static void moves(const ToadLane& lane, Player player, auto visit) {
    const std::uint64_t empty = lane.empty();
    for (std::uint64_t rest = movers(lane, player, empty); rest != 0; rest &= rest - 1) {
      const std::uint64_t from = rest & -rest;
      const std::uint64_t step = ahead(from, player);
      const std::uint64_t change = from | ((step & empty) != 0 ? step : ahead(step, player));
      ToadLane next = lane;
      if (player == Player::left) {
        next.toads ^= change;
      } else {
        next.frogs ^= change;
      }
      visit(next, nullptr);
    }
  }

  static void split(const ToadLane& lane, auto visit) {
    const std::uint64_t empty = lane.empty();
    std::uint64_t open = empty;
    for (std::uint64_t before = 0; open != before;) {
      before = open;
      open |= movers(lane, Player::left, open) | movers(lane, Player::right, open);
    }
    while (open != 0) {
      const int start = std::countr_zero(open);
      const std::uint64_t run = open & ~(open + (open & -open));
      open -= run;
      if ((run & ~empty) == 0) continue;
      visit(ToadLane((lane.toads & run) >> start, (lane.frogs & run) >> start, (run >> start) + 1));
    }
  }

  static ToadLane turned_round(const ToadLane& lane) {
    const int spare = 64 - lane.length();
    return {reversed_bits(lane.of(Player::right)) >> spare,
            reversed_bits(lane.of(Player::left)) >> spare, lane.end()};
  }

  static search::Signed<ToadLane> normal_form(const ToadLane& lane) {
    const ToadLane negative = turned_round(lane);
    const bool is_less = negative.toads < lane.toads ||
                         (negative.toads == lane.toads && negative.frogs < lane.frogs);
    return {is_less ? negative : lane, is_less};
  }

  static bool is_one_sided(const ToadLane& lane) {
    return lane.toads == lane.end() || lane.frogs == lane.end();
  }

  // Each piece takes a step for each empty square ahead of it.
  static std::optional<Value> shortcut(const ToadLane& lane, auto& solver) {
    if (!is_one_sided(lane)) return std::nullopt;
    std::int64_t steps = 0;
    for (std::uint64_t rest = lane.empty(); rest != 0; rest &= rest - 1) {
      const std::uint64_t west_of_it = (rest & -rest) - 1;
      steps += count_bits(lane.of(Player::left) & west_of_it) -
               count_bits(lane.of(Player::right) & ~west_of_it);
    }
    return solver.store().integer(steps);
  }

  // The terminal toads theorem (Erickson, 1996): a toad with no frog ahead is worth its steps to
  // the end, and the rest of the lane plays as if its square were not there. So too for a frog.
  static std::optional<Value> peel(const ToadLane& lane, auto /*value_of*/, auto visit) {
    for (const bool is_turned : {false, true}) {
      const ToadLane seen = is_turned ? turned_round(lane) : lane;
      const auto contested = static_cast<int>(std::bit_width(seen.of(Player::right)));
      const std::uint64_t terminal = seen.of(Player::left) >> contested;
      if (terminal == 0) continue;
      const ToadLane tail(terminal, 0, seen.end() >> contested);
      const ToadLane core(seen.of(Player::left) - (terminal << contested), seen.of(Player::right),
                          seen.end() >> count_bits(terminal));
      for (const ToadLane& piece : {tail, core}) visit(is_turned ? turned_round(piece) : piece);
      return Value{};
    }
    return std::nullopt;
  }

  static constexpr int most_valued = 14;
  static int size(const ToadLane& lane) { return is_one_sided(lane) ? 0 : lane.length(); }

  // Favours having the more pieces free to move, and then bringing up the rearmost.
  static int promise(const ToadLane& next, Player player) {
    const int freedom = count_bits(movers(next, player, next.empty())) -
                        2 * count_bits(movers(next, opponent(player), next.empty()));
    int advance = 0;
    for (std::uint64_t rest = next.of(player); rest != 0; rest &= rest - 1) {
      const int square = std::countr_zero(rest);
      const int gone = player == Player::left ? square : next.length() - 1 - square;
      advance += gone * gone;
    }
    return 32 * freedom - advance;
  }
};

}  // namespace upstar::boards
