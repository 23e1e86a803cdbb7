#include "games/boards/domineering/strips.hpp"

#include <algorithm>

#include "games/search/simple_values.hpp"
#include "values/theory/thermograph.hpp"

namespace upstar::boards {
namespace {

constexpr int levels_in_a_move = 4;

// No board makes up for so many moves, so a stop beyond them is as good as this one.
constexpr int most_moves = 200;

int floor_within(const Rational& x, int most) {
  const Integer raised = std::clamp(x.floor(), Integer(-most), Integer(most)) + most;
  return static_cast<int>(raised.as_size().value_or(0)) - most;
}

std::int16_t in_units(const Rational& stop) {
  return static_cast<std::int16_t>(floor_within(stop * Strips::unit, most_moves * Strips::unit));
}

// A way to cut the top rows of a board.
struct Cuts {
  int mean;
  Strips::Term last;
  std::size_t rows_before;
};

// The second if they tie. By a mask, as a branch here is mispredicted half the time.
Cuts better(const Cuts& a, const Cuts& b) {
  const Strips::Term takes_b = b.mean >= a.mean ? ~Strips::Term{0} : 0;
  return {std::max(a.mean, b.mean), a.last ^ ((a.last ^ b.last) & takes_b),
          a.rows_before ^ ((a.rows_before ^ b.rows_before) & takes_b)};
}

}  // namespace

Strips::Strips(Engine& engine)
    : engine_(engine),
      store_(engine.store()),
      terms_(1),
      term_by_value_(engine.guard()),
      short_strips_(engine.guard(), std::size_t{1} << (2 * most_indexed)),
      large_strips_(engine.guard()) {}

Strips::Term Strips::term_of(Value g) {
  if (const auto known = term_by_value_.find(g)) return *known;
  terms_.push_back(summary_of(g));
  return term_by_value_.insert(g, static_cast<Term>(terms_.size() - 1));
}

Strips::Summary Strips::summary_of(Value g) {
  Summary summary{{}, {}, g, floor_within(store_.stop(g, Player::right), most_moves)};
  if (!store_.leq(store_.integer(summary.floor), g)) --summary.floor;
  const Thermograph& graph = thermograph(store_, g);
  summary.right_stops.fill(in_units(graph.mast));
  for (std::size_t level = 0; level + 1 < level_count; ++level) {
    const Rational t(static_cast<int>(level), levels_in_a_move);
    if (t >= graph.temperature) break;
    summary.right_stops[level] = in_units(graph.walls.right.at(t));
    summary.gains[level] =
        static_cast<std::int16_t>(in_units(graph.walls.left.at(t)) - summary.right_stops[level]);
  }
  return summary;
}

Strips::Strip Strips::add_large_strip(Rows rows) {
  return large_strips_.insert(rows, evaluate(rows));
}

Strips::Strip Strips::evaluate(Rows rows) {
  const auto row_at = [rows](unsigned row) {
    return static_cast<std::uint16_t>(rows >> (row * most_columns));
  };
  unsigned height = 1;
  std::uint32_t columns = 1;
  for (unsigned row = 0; row < most_height; ++row) {
    if (row_at(row) != 0) height = row + 1;
    columns |= row_at(row);
  }
  NarrowSquares empty(height, std::bit_width(columns));
  for (unsigned row = 0; row < height; ++row) empty.insert_row(row, row_at(row));
  const Term term = term_of(domineering_value(engine_, empty));
  return {term, terms_[term].right_stops.back()};
}

Strips::Bound Strips::bound(std::span<const std::uint32_t> rows, unsigned height, Term rest,
                            Player starter) {
  // For each number of rows from the top, the cuts that give the greatest mean.
  std::array<Cuts, most_rows + 1> best;  // NOLINT(*-member-init): filled from the front
  best[0] = {terms_[rest].right_stops.back(), rest, 0};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Strip single = strip(0, rows[row]);
    const std::size_t above = row > 0 ? row - 1 : 0;
    const Strip pair = row > 0 ? strip(rows[above], rows[row]) : single;
    best[row + 1] = better({best[row].mean + single.mean, single.term, row},
                           {best[above].mean + pair.mean, pair.term, above});
    Rows taller = stacked(rows[row], rows[above]);
    for (std::size_t top = above; top > 0 && row + 1 - top < height;) {
      taller = stacked(taller, rows[--top]);
      const Strip tall = large_strip(taller);
      best[row + 1] = better(best[row + 1], {best[top].mean + tall.mean, tall.term, top});
    }
  }

  std::array<Term, most_rows + 1> terms;  // NOLINT(*-member-init): as above
  std::size_t count = 0;
  terms[count++] = rest;
  Levels stops = terms_[rest].right_stops;
  Levels gains = terms_[rest].gains;
  for (std::size_t row = rows.size(); row > 0; row = best[row].rows_before) {
    terms[count++] = best[row].last;
    const Summary& term = terms_[best[row].last];
    for (std::size_t level = 0; level < level_count; ++level) {
      stops[level] = static_cast<std::int16_t>(stops[level] + term.right_stops[level]);
      gains[level] = std::max(gains[level], term.gains[level]);
    }
  }

  // Cooling by t is linear, never raises a Left stop, and raises a Right stop by at most t.
  const int mean = stops.back();
  int margin = starter == Player::left ? mean : stops.front();
  for (std::size_t level = 0; level + 1 < level_count; ++level) {
    const int tax = static_cast<int>(level) * unit / levels_in_a_move;
    margin = std::max(margin, stops[level] + (starter == Player::left ? gains[level] : -tax));
  }
  // Further off than two moves, the sum is seldom won.
  const bool is_close = margin > -2 * unit && (starter == Player::left || mean >= 0);
  if (margin <= 0 && is_close && wins_sum(std::span(terms).first(count), starter)) margin = 1;
  return {margin, mean};
}

// Each half recurs far more often than the whole, and comparing is much cheaper than adding.
bool Strips::wins_sum(std::span<const Term> terms, Player starter) {
  const auto sum_of = [&](std::span<const Term> half) {
    Value sum;
    for (const Term term : half) sum = store_.add(sum, terms_[term].value);
    return sum;
  };
  const std::size_t half = (terms.size() + 1) / 2;
  const Value first = sum_of(terms.first(half));
  const bool starter_wins =
      search::wins_beside(store_, starter, sum_of(terms.subspan(half)), first);
  return starter_wins == (starter == Player::left);
}

}  // namespace upstar::boards
