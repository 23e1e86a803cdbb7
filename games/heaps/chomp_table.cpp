#include "games/heaps/chomp_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

#include "games/heaps/limits.hpp"
#include "values/support/errors.hpp"

namespace upstar::heaps {
namespace {

Bar union_of(Bar a, const Bar& b) {
  a.resize(std::max(a.size(), b.size()));
  for (std::size_t row = 0; row < b.size(); ++row) a[row] = std::max(a[row], b[row]);
  return a;
}

// To the next bar within the outline in dictionary order, which puts every option first.
void advance(Bar& bar, const Bar& outline) {
  bar.resize(std::min(bar.size() + 1, outline.size()));
  while (bar.size() > 1 && bar.back() == std::min(outline[bar.size() - 1], bar[bar.size() - 2])) {
    bar.pop_back();
  }
  ++bar.back();
}

}  // namespace

void require_chomp_table(const Integer& bars) {
  if (bars <= most_chomp_positions) return;
  throw TooCostly(fmt::format("this Chomp bar leads to more positions than the limit of {}",
                              most_chomp_positions));
}

NimValue ChompTable::nim_value(const Bar& bar) {
  if (!holds(bar)) {
    require_chomp_table(bar.front());
    Ranks ranks = ranks_within(bar);
    const std::size_t count = ranks.front().back();
    require_chomp_table(count);
    // The options of one bar, asked for in turn, soon share one table.
    const Bar both = union_of(outline_, bar);
    Ranks ranks_of_both = ranks_within(both);
    if (ranks_of_both.front().back() <= std::min(2 * count + 1000, most_chomp_positions)) {
      fill(both, std::move(ranks_of_both));
    } else {
      fill(bar, std::move(ranks));
    }
  }
  std::size_t rank = 0;
  for (std::size_t row = 0; row < bar.size(); ++row) rank += ranks_[row][bar[row]];
  return values_[rank];
}

bool ChompTable::holds(const Bar& bar) const {
  return bar.size() <= outline_.size() &&
         std::equal(bar.begin(), bar.end(), outline_.begin(), std::less_equal());
}

// Counts stop just past the limit.
ChompTable::Ranks ChompTable::ranks_within(const Bar& outline) const {
  Ranks ranks(outline.size());
  for (std::size_t row = outline.size(); row-- > 0;) {
    engine_.guard().require_memory(outline[row], sizeof(std::size_t));
    ranks[row] = {0};
    for (std::size_t length = 0; length <= outline[row]; ++length) {
      engine_.guard().poll();
      const std::size_t ways =
          row + 1 == outline.size() ? 1 : ranks[row + 1][std::min(length, outline[row + 1]) + 1];
      ranks[row].push_back(ranks[row].back() + ways);
      if (ranks[row].back() > most_chomp_positions) return {{ranks[row].back()}};
    }
  }
  return ranks;
}

void ChompTable::fill(const Bar& outline, Ranks ranks) {
  const std::size_t count = ranks.front().back();
  const std::size_t squares = std::accumulate(outline.begin(), outline.end(), std::size_t{0});
  engine_.guard().require_memory(count + 2 * squares, sizeof(NimValue));
  std::vector<NimValue> values(count);
  std::vector<std::size_t> last_reached_from(squares + 1);
  Bar bar;
  for (std::size_t rank = 1; rank < count; ++rank) {
    engine_.guard().poll();
    advance(bar, outline);
    std::size_t height = bar.size();
    for (std::size_t column = 0; column < bar.front(); ++column) {
      while (bar[height - 1] <= column) --height;
      std::size_t option = rank;
      for (std::size_t row = height; row-- > (column == 0 ? 1 : 0);) {
        option -= ranks[row][bar[row]] - ranks[row][column];
        last_reached_from[values[option]] = rank;
      }
    }
    while (last_reached_from[values[rank]] == rank) ++values[rank];
  }
  engine_.statistics().positions += count - 1;
  outline_ = outline;
  ranks_ = std::move(ranks);
  values_ = std::move(values);
}

}  // namespace upstar::heaps
