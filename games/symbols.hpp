#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/figure.hpp"

// The characters on a grid's squares and a graph's vertices, and the groups that they make.
namespace upstar {

inline constexpr char empty_symbol = '.';
inline constexpr char wall_symbol = '#';

// All that may stand on a square, and the same in words.
inline constexpr std::string_view every_symbol =
    ".#xoXOabcdefghijklmnpqrstuvwyzABCDEFGHIJKLMNPQRSTUVWYZ0123456789!$%&*+-/<=>?@^~";
inline constexpr std::string_view every_symbol_in_words =
    "a letter, a digit or one of .#!$%&*+-/<=>?@^~";

// A set of ASCII characters.
class Symbols {
 public:
  constexpr Symbols() = default;
  constexpr explicit Symbols(std::string_view symbols) {
    for (const char symbol : symbols) insert(symbol);
  }
  static constexpr Symbols all_but(std::string_view symbols) {
    Symbols others(symbols);
    for (std::uint64_t& word : others.words_) word = ~word;
    return others;
  }

  constexpr bool has(char symbol) const { return (words_[word_of(symbol)] & bit_of(symbol)) != 0; }
  constexpr void insert(char symbol) { words_[word_of(symbol)] |= bit_of(symbol); }

 private:
  static constexpr std::size_t word_of(char symbol) {
    return static_cast<unsigned char>(symbol) >> 6U & 1U;
  }
  static constexpr std::uint64_t bit_of(char symbol) {
    return std::uint64_t{1} << (static_cast<unsigned char>(symbol) & 63U);
  }

  std::array<std::uint64_t, 2> words_{};
};

inline bool is_symbol(char character) {
  constexpr Symbols all(every_symbol);
  return static_cast<unsigned char>(character) < 0x80U && all.has(character);
}

// A bit for each of at most 64 characters, from the lowest: whether it is one of the symbols.
std::uint64_t places_of(std::string_view characters, std::string_view symbols);

// Blue for the letters that the built-in games give to Left, red for Right's, and green for E.
Ink ink_of_symbol(char symbol);

// As few bits for each as their variety needs. Reading takes them from the front of the bytes.
void pack_symbols(std::string_view symbols, std::string& bytes);
std::string unpack_symbols(std::string_view& bytes, std::size_t count);

// Which neighbours belong together.
class Joining {
 public:
  // Any but walls.
  static Joining all() { return {Symbols::all_but("#"), false}; }
  // Those with the same symbol, if it is a piece.
  static Joining alike() { return {Symbols::all_but(".#"), true}; }
  // Those whose symbols are both in one of these strings.
  explicit Joining(std::span<const std::string_view> kinds);

  bool admits(char symbol) const { return admitted_.has(symbol); }
  bool joins(char a, char b) const {
    if (!admits(a) || !admits(b)) return false;
    if (a == b || kinds_.empty()) return a == b || !is_by_symbol_;
    return std::ranges::any_of(kinds_, [&](Symbols kind) { return kind.has(a) && kind.has(b); });
  }

 private:
  Joining(Symbols admitted, bool is_by_symbol) : admitted_(admitted), is_by_symbol_(is_by_symbol) {}

  Symbols admitted_;
  bool is_by_symbol_ = false;
  std::vector<Symbols> kinds_;  // if there are several
};

// The two below work on a map, whose places count from 0. It has symbols(), with one for each
// place, and for_each_neighbour(place, visit).

// Calls visit(places) for each group in order of its first place. The rest are in no order.
void for_each_group(const auto& map, const Joining& joining, auto visit) {
  const std::string_view symbols = map.symbols();
  std::string is_met(symbols.size(), 0);
  std::vector<std::size_t> group;
  group.reserve(symbols.size());
  for (std::size_t first = 0; first < symbols.size(); ++first) {
    if (is_met[first] != 0 || !joining.admits(symbols[first])) continue;
    is_met[first] = 1;
    group.assign(1, first);
    for (std::size_t next = 0; next < group.size(); ++next) {
      const char symbol = symbols[group[next]];
      map.for_each_neighbour(group[next], [&](std::size_t other) {
        if (is_met[other] != 0 || !joining.joins(symbol, symbols[other])) return;
        is_met[other] = 1;
        group.push_back(other);
      });
    }
    visit(std::span(group));
  }
}

// In order, the places of the groups of like pieces that touch no empty place.
std::vector<std::size_t> surrounded_places(const auto& map) {
  const std::string_view symbols = map.symbols();
  std::vector<std::size_t> surrounded;
  for_each_group(map, Joining::alike(), [&](std::span<const std::size_t> group) {
    bool breathes = false;
    for (std::size_t index = 0; index < group.size() && !breathes; ++index) {
      map.for_each_neighbour(group[index], [&](std::size_t other) {
        breathes = breathes || symbols[other] == empty_symbol;
      });
    }
    if (!breathes) surrounded.insert(surrounded.end(), group.begin(), group.end());
  });
  std::ranges::sort(surrounded);
  return surrounded;
}

}  // namespace upstar
