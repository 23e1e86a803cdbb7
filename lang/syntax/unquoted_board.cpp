#include "lang/syntax/unquoted_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "lang/syntax/words.hpp"

namespace upstar::syntax {
namespace {

struct Alphabet {
  std::string_view ruleset;
  std::string_view symbols;
};

constexpr std::string_view picture_symbols = "BRGLEbrgle+,;() ";
constexpr auto alphabets = std::to_array<Alphabet>({
    {"hackenbush", picture_symbols},
    {"childish_hackenbush", picture_symbols},
    {"toads_and_frogs", "TFtf._|"},
    {"clobber", "XOxo._#|"},
    {"amazons", "XOxo._#|"},
    {"domineering", "._#|"},
    {"cram", "._#|"},
    {"col", "LR._#|"},
    {"snort", "LR._#|"},
    {"ski_jumps", "LRlr._|"},
    {"toppling_dominoes", "LRElre|"},
    {"token_sliding", "BRbr._|"},
    {"traffic_jam", "VHvh._|"},
});

constexpr std::uint32_t longest_unquoted_board = 200;

// Up to the bracket that closes the one before the text. Empty if there is none.
std::string_view bracketed_start(std::string_view text) {
  int depth = 1;
  for (std::size_t end = 0; end < text.size(); ++end) {
    if (text[end] == '(') ++depth;
    if (text[end] == ')' && --depth == 0) return text.substr(0, end);
  }
  return {};
}

}  // namespace

std::optional<std::string> hint_for_unquoted_board(std::string_view text, std::uint32_t offset) {
  for (std::uint32_t start = offset; start > 0 && offset - start < longest_unquoted_board;
       --start) {
    if (text[start - 1] != '(') continue;
    const auto alphabet =
        std::ranges::find(alphabets, word_before(text, start - 1), &Alphabet::ruleset);
    if (alphabet == alphabets.end()) continue;
    const std::string_view board = bracketed_start(text.substr(start, longest_unquoted_board));
    // One small letter is more likely to be a variable.
    const bool is_variable = board.size() == 1 && board.front() >= 'a' && board.front() <= 'z';
    if (board.empty() || is_variable || start + board.size() < offset ||
        board.find_first_not_of(alphabet->symbols) != std::string_view::npos) {
      break;
    }
    return fmt::format(R"(the position goes in quotes, as in {}("{}"))", alphabet->ruleset, board);
  }
  return std::nullopt;
}

}  // namespace upstar::syntax
