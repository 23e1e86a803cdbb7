#include "games/boards/skiers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

#include "games/search/searches.hpp"

namespace upstar::boards {
namespace {

constexpr int most_ski_rows = 16;
constexpr int most_ski_columns = 1023;

// Its progress is how many columns it has behind it, whichever way it faces.
class Skier {
 public:
  // What a step adds to its bits.
  static constexpr std::uint64_t one_step = 2;

  Skier() = default;
  Skier(int row, Player owner, int progress, bool is_jumper)
      : bits_(static_cast<std::uint16_t>(row << 12 | static_cast<int>(owner) << 11 | progress << 1 |
                                         static_cast<int>(is_jumper))) {}

  int row() const { return bits_ >> 12U; }
  Player owner() const { return static_cast<Player>(bits_ >> 11U & 1U); }
  int progress() const { return bits_ >> 1U & 1023; }
  bool is_jumper() const { return (bits_ & 1U) != 0; }
  // By row, then by owner, then from the rearmost.
  auto operator<=>(const Skier&) const = default;

 private:
  std::uint16_t bits_ = 0;
};

// Skiers in order, or else a whole number of moves for Left.
struct Slope {
  std::array<Skier, 10> skiers{};
  std::int16_t columns_or_moves = 0;
  std::uint8_t rows = 0;
  std::uint8_t count = 0;

  std::span<const Skier> all() const { return {skiers.data(), count}; }
  std::span<Skier> all() { return {skiers.data(), count}; }
  int columns() const { return columns_or_moves; }
  void add(Skier skier) { skiers[count++] = skier; }

  // By insertion, as few are out of place.
  void put_in_order() {
    const std::span<Skier> list = all();
    for (auto next = list.begin(); next != list.end(); ++next) {
      std::rotate(std::upper_bound(list.begin(), next, *next), next, next + 1);
    }
  }

  // Or else off the edge.
  int steps_to_opponent(Skier skier) const {
    int steps = columns() - skier.progress();
    for (const Skier other : all()) {
      const int gap = columns() - 2 - skier.progress() - other.progress();
      if (other.row() == skier.row() && other.owner() != skier.owner() && gap >= 0) {
        steps = std::min(steps, gap);
      }
    }
    return steps;
  }

  // That the skier can slide to. At `columns` it is off the edge, and peel() frees it.
  int farthest(std::size_t index) const {
    const Skier skier = skiers[index];
    const int to_opponent = skier.progress() + steps_to_opponent(skier);
    const bool is_behind_own = index + 1 < count && skiers[index + 1].row() == skier.row() &&
                               skiers[index + 1].owner() == skier.owner();
    return is_behind_own ? std::min(to_opponent, skiers[index + 1].progress() - 1) : to_opponent;
  }

  // Who stands where the player would have that progress.
  const Skier* at(int row, Player player, int progress) const {
    for (const Skier& skier : all()) {
      const int wanted = skier.owner() == player ? progress : columns() - 1 - progress;
      if (skier.row() == row && skier.progress() == wanted) return &skier;
    }
    return nullptr;
  }
};

// A Slope as whole words. A search copies and hashes millions, and a processor stalls on a word
// that was just written in pieces.
struct PackedSlope {
  std::uint64_t first = 0;
  std::uint64_t second = 0;
  std::uint64_t third = 0;

  Slope unpacked() const { return std::bit_cast<Slope>(*this); }

  // With the skier at that index a square further on.
  PackedSlope advanced(std::size_t index) const {
    const auto step = [&](std::size_t word) {
      return index / 4 == word ? Skier::one_step << (16 * (index % 4)) : 0;
    };
    return {first + step(0), second + step(1), third + step(2)};
  }

  [[gnu::always_inline]] bool operator==(const PackedSlope& other) const {
    return ((first ^ other.first) | (second ^ other.second) | (third ^ other.third)) == 0;
  }
  std::uint64_t hash() const {
    return mix(first * 0xC2B2AE3D27D4EB4FULL + mix(second) + third * 0x165667B19E3779F9ULL);
  }
};

PackedSlope packed(const Slope& slope) {
  static_assert(std::endian::native == std::endian::little);
  return std::bit_cast<PackedSlope>(slope);
}

// Where skiers may yet meet. Skiers only advance, so none of these figures ever grows.
class Meetings {
 public:
  // NOLINTNEXTLINE(*-member-init): only the rows in use are filled
  explicit Meetings(const Slope& slope) : last_column_(slope.columns() - 1) {
    std::fill_n(lanes_.begin(), slope.rows + 2 * margin, std::array{empty_lane, empty_lane});
    for (const Skier skier : slope.all()) {
      lane(skier.row(), skier.owner()).include(skier.progress(), 1, skier.is_jumper());
    }
    for (int row = 0; row + 2 < slope.rows; ++row) {
#pragma GCC unroll 2
      for (const Player player : players) {
        Lane& own = lane(row, player);
        own.may_jump = own.rear_jumper <= reach(row + 1, player);
        if (own.may_jump) lane(row + 2, player).include(own.rear_jumper, own.jumpers, true);
      }
    }
  }

  bool may_jump(int row, Player player) const { return lane(row, player).may_jump; }
  bool may_jump(Skier skier) const {
    return skier.is_jumper() && may_jump(skier.row(), skier.owner()) &&
           skier.progress() <= reach(skier.row() + 1, skier.owner());
  }

  // The progress at which the player meets the opponent's rearmost in the row.
  int reach(int row, Player player) const {
    return last_column_ - lane(row, opponent(player)).rear;
  }

  // The player's skiers that are in the row, or may land there.
  int skiers(int row, Player player) const { return lane(row, player).skiers; }

  // The last place in the row at which the player's skier may block, jump, be jumped or be in the
  // way of a landing. It is negative if there is none.
  [[gnu::always_inline]] int horizon(int row, Player player) const {
    int last = reach(row, player);
    if (may_jump(row, player)) last = std::max(last, reach(row + 1, player));
    if (may_jump(row - 2, player)) last = std::max(last, reach(row - 1, player));
    if (const Lane& above = lane(row - 1, opponent(player)); above.may_jump) {
      last = std::max(last, last_column_ - above.rear_jumper);
    }
    return last;
  }

  // The progress of the rearmost of the player's skiers that are in the row, or may land there.
  int rear(int row, Player player) const { return lane(row, player).rear; }

 private:
  struct Lane {
    int rear;
    int rear_jumper;
    int skiers;
    int jumpers;
    bool may_jump;

    void include(int progress, int number, bool are_jumpers) {
      rear = std::min(rear, progress);
      skiers += number;
      if (!are_jumpers) return;
      rear_jumper = std::min(rear_jumper, progress);
      jumpers += number;
    }
  };
  static constexpr int nowhere = 2 * most_ski_columns;
  static constexpr Lane empty_lane{nowhere, nowhere, 0, 0, false};
  static constexpr int margin = 2;

  Lane& lane(int row, Player player) { return lanes_[row + margin][static_cast<int>(player)]; }
  const Lane& lane(int row, Player player) const {
    return lanes_[row + margin][static_cast<int>(player)];
  }

  int last_column_;
  std::array<std::array<Lane, 2>, most_ski_rows + 2 * margin> lanes_;
};

// These rules keep values, but not game trees. A skier past the horizon, with room there for all
// who may follow, hinders no move but a slide that a shorter one dominates. So it is a separate
// component, worth one move for each square to the edge.
struct FreedSkiers {
  using State = PackedSlope;

  static constexpr search::Hooks hooks{Hook::peel, Hook::shortcut, Hook::outcome_search,
                                       Hook::simple_values, Hook::sure_lead};

  static void moves(const State& state, Player player, auto visit) {
    const Slope slope = state.unpacked();
    const Meetings meetings(slope);
    for (std::size_t index = 0; index < slope.count; ++index) {
      const Skier skier = slope.skiers[index];
      if (skier.owner() != player) continue;
      const int row = skier.row();
      const int freeing = meetings.horizon(row, player) + meetings.skiers(row, player);
      const int farthest = std::min(std::max(freeing, skier.progress() + 1), slope.farthest(index));
      State next = state;
      for (int progress = skier.progress(); progress < farthest; ++progress) {
        next = next.advanced(index);
        visit(next, nullptr);
      }
      if (const std::optional<Slope> jumped = after_jump(slope, index))
        visit(packed(*jumped), nullptr);
    }
  }

  static std::optional<Slope> after_jump(const Slope& slope, std::size_t index) {
    const Skier skier = slope.skiers[index];
    const Player player = skier.owner();
    if (!skier.is_jumper() || skier.row() + 2 >= slope.rows) return std::nullopt;
    const Skier* over = slope.at(skier.row() + 1, player, skier.progress());
    if (over == nullptr || over->owner() == player) return std::nullopt;
    if (slope.at(skier.row() + 2, player, skier.progress()) != nullptr) return std::nullopt;
    Slope next = slope;
    next.skiers[index] = {skier.row() + 2, player, skier.progress(), true};
    next.all()[over - slope.skiers.data()] = {over->row(), over->owner(), over->progress(), false};
    next.put_in_order();
    return next;
  }

  // The free skiers' moves, beside bands of rows that no jump can leave.
  static std::optional<Value> peel(const State& state, auto value_of, auto visit) {
    const Slope slope = state.unpacked();
    const Meetings meetings(slope);
    int free_moves = 0;
    Slope band{.columns_or_moves = slope.columns_or_moves};
    std::size_t next = 0;
    for (int row = 0, top = 0, bottom = 0; row < slope.rows; ++row) {
#pragma GCC unroll 2
      for (const Player player : players) {
        if (meetings.may_jump(row, player)) bottom = row + 2;
        const std::size_t first = next;
        while (next < slope.count && slope.skiers[next].row() == row &&
               slope.skiers[next].owner() == player) {
          ++next;
        }
        if (next == first) continue;
        const std::span<const Skier> lane = slope.all().subspan(first, next - first);
        const std::size_t kept = count_kept(meetings, lane, slope.columns());
        for (const Skier skier : lane.first(kept)) {
          band.add({row - top, player, skier.progress(), meetings.may_jump(skier)});
        }
        for (const Skier skier : lane.subspan(kept)) {
          free_moves += (player == Player::left ? 1 : -1) * (slope.columns() - skier.progress());
        }
      }
      if (row < bottom) continue;
      band.rows = static_cast<std::uint8_t>(row + 1 - top);
      if (band.count == slope.count && packed(band) == state) return std::nullopt;
      if (band.count > 0) visit(packed(band));
      band = {.columns_or_moves = slope.columns_or_moves};
      top = row + 1;
    }
    return value_of(packed({.columns_or_moves = static_cast<std::int16_t>(free_moves)}));
  }

  // How many of one player's skiers in a row, from the rearmost, are not yet free.
  static std::size_t count_kept(const Meetings& meetings, std::span<const Skier> lane,
                                int columns) {
    const int row = lane.front().row();
    const Player player = lane.front().owner();
    const int horizon = meetings.horizon(row, player);
    if (meetings.rear(row, player) > horizon) return 0;
    int first_free = horizon + meetings.skiers(row, player);
    std::size_t kept = lane.size();
    for (; kept > 0 && lane[kept - 1].progress() >= std::min(first_free, columns); --kept) {
      --first_free;
    }
    return kept;
  }

  static std::optional<Value> shortcut(const State& state, auto& solver) {
    const Slope slope = state.unpacked();
    if (slope.count > 0) return std::nullopt;
    return solver.store().integer(slope.columns_or_moves);
  }

  static int steps_left(const State& state, Player player) {
    const Slope slope = state.unpacked();
    int steps = 0;
    for (const Skier skier : slope.all()) {
      if (skier.owner() == player) steps += slope.columns() - skier.progress();
    }
    return steps;
  }

  static constexpr int most_valued = 16;
  static int size(const State& part) {
    return steps_left(part, Player::left) + steps_left(part, Player::right);
  }

  static int promise(const State& next, Player player) { return steps_left(next, player); }

  // The player goes a square at a time, with each skier that cannot be blocked, and leaves the
  // others in the way. The opponent takes every step and every jump that there may be.
  static int sure_lead(const State& state, Player player) {
    const Slope slope = state.unpacked();
    if (slope.count == 0) return (player == Player::left ? 1 : -1) * slope.columns_or_moves;
    const Meetings meetings(slope);
    int lead = 0;
    for (const Skier skier : slope.all()) {
      const int steps = slope.columns() - skier.progress();
      if (skier.owner() == player) {
        lead += skier.progress() > meetings.reach(skier.row(), player) ? steps : 0;
        continue;
      }
      if (!meetings.may_jump(skier)) {
        lead -= slope.steps_to_opponent(skier);
        continue;
      }
      lead -= steps;
      for (int row = skier.row(); meetings.may_jump(row, skier.owner()); row += 2) --lead;
    }
    return lead;
  }
};

}  // namespace

std::optional<Value> value_by_skiers(Engine& engine, const Board& slope) {
  if (slope.rows > most_ski_rows || slope.columns > most_ski_columns) return std::nullopt;
  Slope listed{.columns_or_moves = static_cast<std::int16_t>(slope.columns),
               .rows = static_cast<std::uint8_t>(slope.rows)};
  const int columns = listed.columns();
  for (int index = 0; index < std::ssize(slope.cells); ++index) {
    const char cell = slope.cells[index];
    if (cell == '.') continue;
    if (listed.count == listed.skiers.size()) return std::nullopt;
    const bool is_lefts = cell == 'L' || cell == 'l';
    listed.add({index / columns, is_lefts ? Player::left : Player::right,
                is_lefts ? index % columns : columns - 1 - index % columns,
                cell == 'L' || cell == 'R'});
  }
  listed.put_in_order();
  const PackedSlope start = packed(listed);
  auto& searches = engine.memo<search::Searches<FreedSkiers>>();
  // Guessing pays only where the bounds cut the searches short.
  constexpr int widest_guessed = 8;
  const int width =
      -FreedSkiers::sure_lead(start, Player::left) - FreedSkiers::sure_lead(start, Player::right);
  return width <= widest_guessed ? searches.value(start) : searches.solver().value(start);
}

}  // namespace upstar::boards
