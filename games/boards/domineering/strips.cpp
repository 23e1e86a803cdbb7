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

}  // namespace

Strips::Strips(Engine& engine)
    : engine_(engine),
      store_(engine.store()),
      terms_(1),
      term_by_value_(engine.guard()),
      short_strips_(engine.guard(), std::size_t{1} << (2 * most_indexed)),
      long_strips_(engine.guard()) {}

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

Strips::Strip Strips::long_strip(std::uint32_t top, std::uint32_t bottom) {
  const std::uint32_t key = (top << most_columns) | bottom;
  const auto known = long_strips_.find(key);
  return known ? *known : long_strips_.insert(key, evaluate(top, bottom));
}

Strips::Strip Strips::evaluate(std::uint32_t top, std::uint32_t bottom) {
  NarrowSquares empty(2, std::bit_width(top | bottom | 1U));
  empty.insert_row(0, top);
  empty.insert_row(1, bottom);
  const Term term = term_of(domineering_value(engine_, empty));
  return {term, terms_[term].right_stops.back()};
}

Strips::Bound Strips::bound(std::span<const std::uint32_t> rows, Term rest, Player starter) {
  // For each number of rows from the top, the cuts that give the greatest mean.
  struct Cuts {
    int mean;
    Term last;
    std::size_t rows_before;
  };
  std::array<Cuts, most_rows + 1> best;  // NOLINT(*-member-init): filled from the front
  best[0] = {terms_[rest].right_stops.back(), rest, 0};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Strip single = strip(0, rows[row]);
    const std::size_t above = row > 0 ? row - 1 : 0;
    const Strip pair = row > 0 ? strip(rows[above], rows[row]) : single;
    const int with_single = best[row].mean + single.mean;
    const int with_pair = best[above].mean + pair.mean;
    // By a mask, as a branch here is mispredicted half the time.
    const Term paired = with_pair >= with_single ? ~Term{0} : 0;
    best[row + 1] = {std::max(with_single, with_pair),
                     single.term ^ ((single.term ^ pair.term) & paired),
                     row - ((row - above) & paired)};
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
  // Further off than a move, the sum is seldom won.
  const bool is_close = margin > -unit && (starter == Player::left || mean >= 0);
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
