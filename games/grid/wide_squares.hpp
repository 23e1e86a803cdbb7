#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "games/grid/board.hpp"
#include "games/grid/geometry.hpp"
#include "games/grid/narrow_squares.hpp"

namespace upstar::boards {

// Some squares, by their indices on the board, and the least rectangle that holds them.
struct Region {
  std::vector<std::size_t> indices;
  Window window;
};

// A set of squares on a board of any size. It does all that NarrowSquares does, more slowly.
class WideSquares {
 public:
  WideSquares() = default;
  WideSquares(std::size_t rows, std::size_t columns);
  // The squares that show one of the symbols.
  WideSquares(const Board& board, std::string_view symbols);
  WideSquares(const WideSquares& other);
  WideSquares(WideSquares&& other) noexcept = default;
  WideSquares& operator=(const WideSquares& other);
  WideSquares& operator=(WideSquares&& other) noexcept;
  ~WideSquares();

  std::size_t rows() const { return rows_; }
  std::size_t columns() const { return columns_; }
  // A copy that polls the guard as it makes new sets, which do so in turn. On a huge board even one
  // ruleset's loop over its squares takes long, and this spares each of them a poll of its own.
  WideSquares watched_by(Guard& guard) const;
  WideSquares none() const { return none_of(rows_, columns_); }
  void insert(Place place) { set(index_of(place)); }

  explicit operator bool() const;
  int count() const;
  WideSquares first() const { return only(first_index()); }
  std::size_t first_index() const;
  Place place() const { return place_at(first_index()); }
  void for_each(auto visit) const {
    for_each_index([&](std::size_t index) { visit(only(index)); });
  }

  WideSquares operator&(const WideSquares& other) const;
  WideSquares operator|(const WideSquares& other) const;
  WideSquares operator-(const WideSquares& other) const;
  bool operator==(const WideSquares& other) const;
  bool operator<(const WideSquares& other) const;
  std::uint64_t digest() const;

  WideSquares step(Direction direction) const;
  WideSquares flooded(std::span<const WideSquares> links) const;
  // Visits each linked region that holds one of these squares.
  void for_each_region(std::span<const WideSquares> links,
                       const std::function<void(const Region&)>& visit) const;
  // Those of these squares that lie in the region, on a board that is its window.
  WideSquares within(const Region& region) const;
  WideSquares mirrored() const;
  WideSquares flipped() const;
  static bool can_transpose() { return true; }
  WideSquares transposed() const;

  // Only if NarrowSquares::fits the board.
  NarrowSquares narrowed() const;
  // Writes the symbol on each of these squares.
  void paint(Board& board, char symbol) const;

 private:
  WideSquares none_of(std::size_t rows, std::size_t columns) const;
  std::size_t end_index() const { return rows_ * columns_; }
  std::size_t index_of(Place place) const { return place.row * columns_ + place.column; }
  Place place_at(std::size_t index) const { return {index / columns_, index % columns_}; }
  bool has(std::size_t index) const { return ((words_[index / 64] >> (index % 64)) & 1U) != 0; }
  void set(std::size_t index) { words_[index / 64] |= std::uint64_t{1} << (index % 64); }
  void clear(std::size_t index) { words_[index / 64] &= ~(std::uint64_t{1} << (index % 64)); }
  WideSquares only(std::size_t index) const;
  // Adds all that the links join to the listed squares, both to this set and to the list.
  void flood(std::span<const WideSquares> links, std::vector<std::size_t>& indices);
  Window window_of(std::span<const std::size_t> indices) const;
  // The 64 bits that start at `index`, with zeros before the first word and after the last.
  std::uint64_t word_at(std::ptrdiff_t index) const;

  void for_each_index(auto visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
        visit(64 * word + static_cast<std::size_t>(std::countr_zero(rest)));
      }
    }
  }
  void for_each_place(auto visit) const;

  Guard* guard_ = nullptr;
  std::size_t rows_ = 0;
  std::size_t columns_ = 0;
  std::vector<std::uint64_t> words_;  // row by row, with no bit set past the last square
};

}  // namespace upstar::boards
