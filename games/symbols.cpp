#include "games/symbols.hpp"

#include <bit>
#include <cstring>

namespace upstar {
namespace {

unsigned bits_for_symbols(std::size_t variety) {
  return variety == 0 ? 0 : static_cast<unsigned>(std::bit_width(variety - 1));
}

// Up to eight characters, and then zeros.
std::uint64_t word_from(std::string_view characters, std::size_t start) {
  static_assert(std::endian::native == std::endian::little);
  std::uint64_t word = 0;
  if (characters.size() < sizeof word) {
    std::memcpy(&word, characters.data(), characters.size());
    return word;
  }
  const std::size_t first = std::min(start, characters.size() - sizeof word);
  std::memcpy(&word, &characters[first], sizeof word);
  return word >> (8 * (start - first));
}

}  // namespace

// Eight at a time, since a census reads millions of boards.
std::uint64_t places_of(std::string_view characters, std::string_view symbols) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  constexpr std::uint64_t low_bits = 0x7F * ones;
  constexpr std::uint64_t top_bits_to_one_byte = 0x0002040810204081;
  std::uint64_t places = 0;
  for (std::size_t start = 0; start < characters.size(); start += 8) {
    const std::uint64_t word = word_from(characters, start);
    std::uint64_t differs = UINT64_MAX;
    for (const char symbol : symbols) {
      const std::uint64_t difference = word ^ (static_cast<unsigned char>(symbol) * ones);
      differs &= ((difference & low_bits) + low_bits) | difference;
    }
    places |= (~(differs | low_bits) * top_bits_to_one_byte) >> 56U << start;
  }
  return places;
}

Ink ink_of_symbol(char symbol) {
  if (Symbols("xXLlTV").has(symbol)) return Ink::blue;
  if (Symbols("oORrFH").has(symbol)) return Ink::red;
  return symbol == 'E' ? Ink::green : Ink::plain;
}

// The number of different symbols, those symbols as they first come, and then the index of each.
void pack_symbols(std::string_view symbols, std::string& bytes) {
  const std::size_t start = bytes.size();
  bytes += '\0';
  std::array<std::uint8_t, 128> numbers{};  // from 1
  std::uint8_t variety = 0;
  for (const char symbol : symbols) {
    std::uint8_t& number = numbers[static_cast<unsigned char>(symbol)];
    if (number != 0) continue;
    number = ++variety;
    bytes += symbol;
  }
  bytes[start] = static_cast<char>(variety);
  const unsigned width = bits_for_symbols(variety);
  if (width == 0) return;
  unsigned waiting = 0;
  unsigned count = 0;
  for (const char symbol : symbols) {
    waiting |= (numbers[static_cast<unsigned char>(symbol)] - 1U) << count;
    count += width;
    if (count < 8) continue;
    bytes += static_cast<char>(waiting);
    waiting >>= 8U;
    count -= 8;
  }
  if (count > 0) bytes += static_cast<char>(waiting);
}

std::string unpack_symbols(std::string_view& bytes, std::size_t count) {
  const std::string_view palette = bytes.substr(1, static_cast<unsigned char>(bytes.front()));
  bytes.remove_prefix(1 + palette.size());
  std::string symbols(count, palette.empty() ? empty_symbol : palette.front());
  const unsigned width = bits_for_symbols(palette.size());
  if (width == 0) return symbols;
  unsigned waiting = 0;
  unsigned held = 0;
  for (char& symbol : symbols) {
    if (held < width) {
      waiting |= unsigned{static_cast<unsigned char>(bytes.front())} << held;
      bytes.remove_prefix(1);
      held += 8;
    }
    symbol = palette[waiting & ((1U << width) - 1)];
    waiting >>= width;
    held -= width;
  }
  return symbols;
}

Joining::Joining(std::span<const std::string_view> kinds) {
  if (kinds.size() > 1) kinds_.reserve(kinds.size());
  for (const std::string_view kind : kinds) {
    for (const char symbol : kind) admitted_.insert(symbol);
    if (kinds.size() > 1) kinds_.emplace_back(kind);
  }
}

}  // namespace upstar
