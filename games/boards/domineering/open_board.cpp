#include "games/boards/domineering/open_board.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "games/boards/domineering/move_order.hpp"
#include "games/boards/domineering/sheet.hpp"
#include "games/boards/domineering/strip_heights.hpp"
#include "games/boards/domineering/strips.hpp"
#include "games/search/verdict_table.hpp"
#include "values/platform/instructions.hpp"

namespace upstar::boards {
namespace {

// Each player sees the board so that their own dominoes lie down it, and so always plays as Left.
template <class Word>
class OpenSearch {
 public:
  using Squares = Sheet<Word>;

  struct Turn {
    Squares own;    // as the player to move sees it
    Squares other;  // as the opponent does
    Value rest;     // for the player to move
  };

  explicit OpenSearch(Engine& engine)
      : engine_(engine), store_(engine.store()), strips_(engine.memo<Strips>()), table_(engine) {}

  bool wins(const Turn& turn) {
    tasks_.clear();
    options_.clear();
    if (bound(turn.own, strips_.term_of(turn.rest), Player::left).margin > 0) return true;
    std::optional<bool> reply = ask(turn);
    while (!tasks_.empty()) reply = is_loss(reply) ? finish(true) : try_next_move();
    return !is_loss(reply);
  }

 private:
  // From so many empty squares on, the choice of a move deserves more care.
  static constexpr int least_large = 44;
  // What a move's gain in the mean of the strips counts for, beside MoveGuesses.
  static constexpr int worth_of_a_move = 100;

  struct Key {
    Word squares{};
    std::uint32_t columns = 0;

    bool operator==(const Key&) const = default;
    std::uint64_t hash() const { return Hash{}(squares); }
  };

  struct Option {
    int worth;
    unsigned start;      // the upper square of the domino, or in_rest
    std::uint32_t rest;  // the index of its value after the move, for the opponent
  };
  static constexpr unsigned in_rest = Squares::most_squares;

  // A turn whose options lie on top of their stack, best first.
  struct Task {
    Turn turn;
    search::Question<Key> question;
    std::size_t first_option;
    std::size_t next_option;
    std::uint64_t positions_before;
  };

  static bool is_loss(std::optional<bool> wins) { return !wins.value_or(true); }

  // For the player who sees the board so.
  [[gnu::noinline]] Strips::Bound bound(Squares empty, Strips::Term rest, Player starter) {
    engine_.guard().poll();
    return with_best_instructions([&] { return best_bound(empty, rest, starter); });
  }

  Strips::Bound best_bound(Squares empty, Strips::Term rest, Player starter) {
    Strips::Bound found{INT16_MIN, 0};
    const bool has_strips = empty.columns() <= Strips::most_columns;
    if (has_strips) {
      std::array<std::uint32_t, Strips::most_rows> rows;  // NOLINT(*-member-init): filled next
      for (unsigned row = 0; row < empty.rows(); ++row) rows[row] = empty.row(row);
      const unsigned height = heights_.next(engine_.guard(), empty.rows(), empty.columns());
      found = strips_.bound(std::span(rows).first(empty.rows()), height, rest, starter);
      // A plan seldom does two moves better, or any better than tall strips.
      if (found.margin > 0 || found.margin < -2 * Strips::unit || height > 2) return found;
    }
    const Plan plan = Plan::on<south>(empty);
    const int lead = starter == Player::left ? plan.lead_moving_first() - 1 : plan.lead();
    const int margin = (lead + strips_.floor_of(rest)) * Strips::unit + 1;
    return {std::max(found.margin, margin), has_strips ? found.mean : margin};
  }

  static Turn after(const Turn& turn, const Option& option) {
    const auto& [own, other, rest] = turn;
    if (option.start == in_rest) return {other, own, Value(option.rest)};
    return {other - covered_from(other.square(own.transposed(option.start)), east),
            own - covered_from(own.square(option.start), south), Value(option.rest)};
  }

  // Takes off the dominoes that are worth exactly one move to the player who sees `own`: a part of
  // two squares, or the last two of a dead end whose last three she alone can use.
  static int take_spare_moves(Squares& own, Squares& other) {
    const Squares moves = linked(own, south);
    const Squares safe = linked(own - coverable(own, east), south);
    if (!safe) return 0;
    const Squares bottoms = safe - moves.step(north);
    Squares spare = (safe - moves.step(south)) & (bottoms | safe.step(north));
    spare = spare | (bottoms & (safe - covered_from(spare, south)).step(south));
    own = own - covered_from(spare, south);
    spare.for_each_index([&](unsigned index) {
      other = other - covered_from(other.square(own.transposed(index)), east);
    });
    return spare.count();
  }

  // Makes alike many turns that are equal.
  search::Question<Key> reduce(Turn& turn) {
    int spare = take_spare_moves(turn.own, turn.other);
    spare -= take_spare_moves(turn.other, turn.own);
    if (spare != 0) turn.rest = store_.add(turn.rest, store_.integer(spare));
    const Squares usable = coverable(turn.own, south) | coverable(turn.own, east);
    return {{usable.least_reflection(), usable.columns()}, turn.rest};
  }

  std::optional<bool> look_up(const search::Question<Key>& question) {
    const std::optional<bool> known = table_.find(question);
    ++engine_.statistics().table.lookups;
    engine_.statistics().table.hits += known ? 1 : 0;
    return known;
  }

  // These three give the answer to a turn, or nothing if it has become the top task.
  std::optional<bool> ask(Turn turn) {
    const search::Question<Key> question = reduce(turn);
    if (const std::optional<bool> known = look_up(question)) return known;
    const std::size_t first = options_.size();
    tasks_.push_back({turn, question, first, first, engine_.statistics().positions++});
    list_options(turn);
    return has_plain_win(turn, std::span(options_).subspan(first)) ? finish(true) : std::nullopt;
  }

  std::optional<bool> try_next_move() {
    Task& task = tasks_.back();
    while (task.next_option < options_.size()) {
      const Turn next = after(task.turn, options_[task.next_option++]);
      if (bound(next.own, strips_.term_of(next.rest), Player::left).margin <= 0) return ask(next);
    }
    return finish(false);
  }

  std::optional<bool> finish(bool wins) {
    const Task& task = tasks_.back();
    table_.insert(task.question, wins, engine_.statistics().positions - task.positions_before);
    options_.resize(task.first_option);
    tasks_.pop_back();
    return wins;
  }

  // Counts each option's place, since the branches of a sort would mostly be mispredicted. Any past
  // the first few are moves in the rest, and stay where they are.
  static void sort_by_worth(std::span<Option> options) {
    using Keys [[gnu::vector_size(16)]] = std::int32_t;
    constexpr std::size_t most = 2 * Squares::most_squares;
    const std::size_t count = std::min(options.size(), most);
    std::array<Keys, most / 4 + 1> keys;  // NOLINT(*-member-init): filled next
    std::array<Option, most> unsorted;    // NOLINT(*-member-init): as above
    keys[count / 4] = Keys{} + INT32_MIN;
    for (std::size_t index = 0; index < count; ++index) {
      unsorted[index] = options[index];
      keys[index / 4][index % 4] = options[index].worth * int{most} - static_cast<int>(index);
    }
    for (std::size_t index = 0; index < count; ++index) {
      const std::int32_t key = keys[index / 4][index % 4];
      Keys better{};
      for (std::size_t group = 0; 4 * group < count; ++group) better -= keys[group] > key;
      options[better[0] + better[1] + better[2] + better[3]] = unsorted[index];
    }
  }

  void list_options(const Turn& turn) {
    const std::size_t first = options_.size();
    const MoveGuesses<Squares> guesses(turn.own);
    const Value unchanged = store_.negate(turn.rest);
    int best = 0;
    linked(turn.own, south).for_each_index([&](unsigned start) {
      engine_.guard().poll();
      options_.push_back(
          {guesses.worth_of(start, start + turn.own.columns()), start, unchanged.index()});
      best = std::max(best, options_.back().worth);
    });
    // A move in a number can wait, and any other may be urgent.
    const int worth = store_.as_number(turn.rest) != nullptr ? INT16_MIN : best;
    for (const Value rest : store_.options(turn.rest, Player::left)) {
      options_.push_back({worth, in_rest, store_.negate(rest).index()});
    }
    sort_by_worth(std::span(options_).subspan(first));
  }

  // Looks closely at the likeliest moves, and puts them in a better order.
  bool has_plain_win(const Turn& turn, std::span<Option> options) {
    const Strips::Term own_rest = strips_.term_of(turn.rest);
    const Strips::Term other_rest = strips_.term_of(store_.negate(turn.rest));
    // Where every move is likely to fail, their order is of no account.
    const int hope = bound(turn.own, own_rest, Player::left).margin -
                     bound(turn.other, other_rest, Player::right).margin;
    if (hope < -Strips::unit) return false;
    const bool is_large = turn.own.count() >= least_large;
    const auto likeliest = options.first(std::min<std::size_t>(options.size(), is_large ? 20 : 8));
    for (Option& option : likeliest) {
      Turn next = after(turn, option);
      const Strips::Term rest =
          option.start == in_rest ? strips_.term_of(store_.negate(Value(option.rest))) : own_rest;
      const Strips::Bound own = bound(next.other, rest, Player::right);
      if (own.margin > 0) return true;
      int mean = own.mean;
      if (is_large) {
        const Strips::Bound reply = bound(next.own, strips_.term_of(next.rest), Player::left);
        if (reply.margin <= 0 && is_loss(look_up(reduce(next)))) return true;
        mean -= reply.mean;
      }
      option.worth += mean * worth_of_a_move / Strips::unit;
    }
    sort_by_worth(likeliest);
    return false;
  }

  Engine& engine_;
  Store& store_;
  Strips& strips_;
  StripHeights heights_;
  search::VerdictTable<Key> table_;
  std::vector<Task> tasks_;
  std::vector<Option> options_;
};

template <class Word>
bool wins_open_board(Engine& engine, const OpenBoard& board, Player player, Value rest) {
  using Squares = Sheet<Word>;
  const auto rows = static_cast<unsigned>(board.rows);
  const auto columns = static_cast<unsigned>(board.columns);
  const typename Squares::Layout upright(rows, columns);
  const typename Squares::Layout turned(columns, rows);
  PerPlayer<Squares> views{Squares(upright), Squares(turned)};
  for (const Place& place : board.empty) {
    const auto index = static_cast<unsigned>(place.row * columns + place.column);
    views.left = views.left | views.left.square(index);
    views.right = views.right | views.right.square(views.left.transposed(index));
  }
  if (player == Player::right) rest = engine.store().negate(rest);
  return engine.memo<OpenSearch<Word>>().wins({views[player], views[opponent(player)], rest});
}

}  // namespace

bool OpenBoard::wins_moving_first(Engine& engine, Player player, Value rest) const {
  return rows * columns <= Sheet<std::uint64_t>::most_squares
             ? wins_open_board<std::uint64_t>(engine, *this, player, rest)
             : wins_open_board<TwoWords>(engine, *this, player, rest);
}

}  // namespace upstar::boards
