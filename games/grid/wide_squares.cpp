#include "games/grid/wide_squares.hpp"

#include <algorithm>

#include "games/symbols.hpp"
#include "values/support/hash.hpp"

namespace upstar::boards {

WideSquares::WideSquares(std::size_t rows, std::size_t columns)
    : rows_(rows), columns_(columns), words_((rows * columns + 63) / 64) {}

WideSquares::WideSquares(const Board& board, std::string_view symbols)
    : WideSquares(board.rows, board.columns) {
  for (std::size_t word = 0; word < words_.size(); ++word) {
    words_[word] = places_of(std::string_view(board.cells).substr(64 * word, 64), symbols);
  }
}

// Out of line, which keeps the code of every ruleset small.
WideSquares::WideSquares(const WideSquares& other) = default;
WideSquares& WideSquares::operator=(const WideSquares& other) = default;
WideSquares& WideSquares::operator=(WideSquares&& other) noexcept = default;
WideSquares::~WideSquares() = default;

WideSquares WideSquares::watched_by(Guard& guard) const {
  WideSquares copy = *this;
  copy.guard_ = &guard;
  return copy;
}

WideSquares WideSquares::none_of(std::size_t rows, std::size_t columns) const {
  if (guard_ != nullptr) guard_->poll();
  WideSquares empty(rows, columns);
  empty.guard_ = guard_;
  return empty;
}

// As for_each_index, without a division for each square.
void WideSquares::for_each_place(auto visit) const {
  std::size_t row = 0;
  for_each_index([&](std::size_t index) {
    while (index >= (row + 1) * columns_) ++row;
    visit(Place{row, index - row * columns_});
  });
}

WideSquares::operator bool() const { return first_index() < end_index(); }

int WideSquares::count() const {
  int total = 0;
  for (const std::uint64_t word : words_) total += count_bits(word);
  return total;
}

WideSquares WideSquares::operator&(const WideSquares& other) const {
  WideSquares both = *this;
  for (std::size_t word = 0; word < words_.size(); ++word) both.words_[word] &= other.words_[word];
  return both;
}

WideSquares WideSquares::operator|(const WideSquares& other) const {
  WideSquares all = *this;
  for (std::size_t word = 0; word < words_.size(); ++word) all.words_[word] |= other.words_[word];
  return all;
}

WideSquares WideSquares::operator-(const WideSquares& other) const {
  WideSquares rest = *this;
  for (std::size_t word = 0; word < words_.size(); ++word) rest.words_[word] &= ~other.words_[word];
  return rest;
}

bool WideSquares::operator==(const WideSquares& other) const {
  return rows_ == other.rows_ && columns_ == other.columns_ && words_ == other.words_;
}

bool WideSquares::operator<(const WideSquares& other) const { return words_ < other.words_; }

std::uint64_t WideSquares::digest() const {
  std::uint64_t digest = columns_;
  for (const std::uint64_t word : words_) digest = mix(digest, word);
  return digest;
}

WideSquares WideSquares::step(Direction direction) const {
  WideSquares moved = none();
  const std::ptrdiff_t distance =
      direction.down * static_cast<std::ptrdiff_t>(columns_) + direction.across;
  for (std::size_t word = 0; word < words_.size(); ++word) {
    moved.words_[word] = word_at(static_cast<std::ptrdiff_t>(64 * word) - distance);
  }
  if (end_index() % 64 != 0) moved.words_.back() &= (std::uint64_t{1} << (end_index() % 64)) - 1;
  if (direction.across != 0) {
    const std::size_t wrapped_column = direction.across > 0 ? 0 : columns_ - 1;
    for (std::size_t row = 0; row < rows_; ++row) moved.clear(index_of({row, wrapped_column}));
  }
  return moved;
}

void WideSquares::flood(std::span<const WideSquares> links, std::vector<std::size_t>& indices) {
  const auto reach = [&](std::size_t index) {
    if (has(index)) return;
    set(index);
    indices.push_back(index);
  };
  for (std::size_t next = 0; next < indices.size();) {
    const std::size_t index = indices[next++];
    for (std::size_t kind = 0; kind < links.size(); ++kind) {
      const Direction direction = link_directions[kind];
      const std::size_t distance = direction.down * columns_ + direction.across;
      if (links[kind].has(index)) reach(index + distance);
      if (index >= distance && links[kind].has(index - distance)) reach(index - distance);
    }
  }
}

WideSquares WideSquares::flooded(std::span<const WideSquares> links) const {
  WideSquares reached = *this;
  std::vector<std::size_t> indices;
  for_each_index([&](std::size_t index) { indices.push_back(index); });
  reached.flood(links, indices);
  return reached;
}

void WideSquares::for_each_region(std::span<const WideSquares> links,
                                  const std::function<void(const Region&)>& visit) const {
  WideSquares reached = none();
  Region region;
  for_each_index([&](std::size_t seed) {
    if (reached.has(seed)) return;
    reached.set(seed);
    region.indices.assign(1, seed);
    reached.flood(links, region.indices);
    region.window = window_of(region.indices);
    visit(region);
  });
}

Window WideSquares::window_of(std::span<const std::size_t> indices) const {
  Place least = place_at(indices.front());
  Place most = least;
  for (const std::size_t index : indices) {
    const Place square = place_at(index);
    least = {std::min(least.row, square.row), std::min(least.column, square.column)};
    most = {std::max(most.row, square.row), std::max(most.column, square.column)};
  }
  return {least.row, least.column, most.row + 1 - least.row, most.column + 1 - least.column};
}

WideSquares WideSquares::within(const Region& region) const {
  const Window& window = region.window;
  WideSquares inside = none_of(window.rows, window.columns);
  for (const std::size_t index : region.indices) {
    if (!has(index)) continue;
    const Place square = place_at(index);
    inside.insert({square.row - window.top, square.column - window.left});
  }
  return inside;
}

WideSquares WideSquares::mirrored() const {
  WideSquares image = none();
  for_each_place([&](Place square) { image.insert({square.row, columns_ - 1 - square.column}); });
  return image;
}

WideSquares WideSquares::flipped() const {
  WideSquares image = none();
  for_each_place([&](Place square) { image.insert({rows_ - 1 - square.row, square.column}); });
  return image;
}

WideSquares WideSquares::transposed() const {
  WideSquares image = none_of(columns_, rows_);
  for_each_place([&](Place square) { image.insert({square.column, square.row}); });
  return image;
}

NarrowSquares WideSquares::narrowed() const {
  NarrowSquares narrow(rows_, columns_);
  for (std::size_t row = 0; row < rows_; ++row) {
    narrow.insert_row(row, word_at(static_cast<std::ptrdiff_t>(row * columns_)));
  }
  return narrow;
}

void WideSquares::paint(Board& board, char symbol) const {
  for_each_index([&](std::size_t index) { board.cells[index] = symbol; });
}

WideSquares WideSquares::only(std::size_t index) const {
  WideSquares square = none();
  square.set(index);
  return square;
}

std::size_t WideSquares::first_index() const {
  for (std::size_t word = 0; word < words_.size(); ++word) {
    if (words_[word] != 0) return 64 * word + std::countr_zero(words_[word]);
  }
  return end_index();
}

std::uint64_t WideSquares::word_at(std::ptrdiff_t index) const {
  const auto word = [&](std::ptrdiff_t at) {
    return at >= 0 && at < std::ssize(words_) ? words_[at] : std::uint64_t{0};
  };
  const std::ptrdiff_t low = index >> 6;  // rounds down
  const auto shift = static_cast<unsigned>(index & 63);
  return shift == 0 ? word(low) : (word(low) >> shift) | (word(low + 1) << (64 - shift));
}

}  // namespace upstar::boards
