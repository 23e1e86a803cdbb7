#include "games/heaps/octal_code.hpp"

#include <fmt/format.h>

#include "values/notation.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"

namespace upstar::heaps {
namespace {

class CodeReader {
 public:
  explicit CodeReader(std::string_view text) : text_(text), rest_(text) {}

  OctalCode read() {
    skip_blanks();
    const std::vector<Digit> whole = read_digits();
    const bool has_point = accept(".") || accept("·");
    OctalCode code{.digits = read_digits()};
    if (accept("[")) code.repeating = read_repeating_digits();
    skip_blanks();
    if (!rest_.empty()) reject_next_character(code);
    if (whole.empty() && code.digits.empty() && code.repeating.empty()) {
      fail("has no digits; write one like \"0.77\"");
    }
    const bool splits = whole == std::vector{leaves_two_heaps};
    if (!has_point && (!splits || !code.repeating.empty())) fail("needs a point, as in \"0.77\"");
    if (!splits && !whole.empty() && whole != std::vector<Digit>{0}) {
      fail("may have only 0 or 4 before the point, since a move that takes nothing must split");
    }
    code.digits.insert(code.digits.begin(), splits ? leaves_two_heaps : Digit{0});
    return code;
  }

 private:
  bool accept(std::string_view symbol) {
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  void skip_blanks() {
    while (accept(" ") || accept("\t") || accept("\n") || accept("\r")) continue;
  }

  std::vector<Digit> read_digits() {
    std::vector<Digit> digits;
    for (; !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9'; rest_.remove_prefix(1)) {
      if (rest_[0] > '7') {
        fail(fmt::format("has the digit {} at character {}; octal digits run from 0 to 7", rest_[0],
                         column()));
      }
      digits.push_back(static_cast<Digit>(rest_[0] - '0'));
    }
    return digits;
  }

  std::vector<Digit> read_repeating_digits() {
    std::vector<Digit> digits = read_digits();
    if (rest_.empty()) fail("needs a ']' after its repeating digits");
    if (!accept("]")) reject_next_character({});
    if (digits.empty()) fail("has no digits between '[' and ']'");
    return digits;
  }

  [[noreturn]] void reject_next_character(const OctalCode& so_far) const {
    fail(fmt::format("has an unexpected '{}' at character {}; {}", leading_character(rest_),
                     column(),
                     so_far.repeating.empty() ? R"(codes look like "0.77", "4.07" or "0.[7]")"
                                              : "the repeating digits come last"));
  }

  std::size_t column() const {
    return character_count(text_.substr(0, text_.size() - rest_.size())) + 1;
  }

  [[noreturn]] void fail(std::string_view fault) const {
    throw Error(
        fmt::format("the octal code \"{}\" {}", shortened(text_, 40, Notation::ascii), fault));
  }

  std::string_view text_;
  std::string_view rest_;
};

}  // namespace

std::string OctalCode::text() const {
  std::string text;
  for (const Digit digit : digits) text += static_cast<char>('0' + digit);
  text.insert(1, ".");
  if (repeating.empty()) return digits.size() == 1 ? text + '0' : text;
  text += '[';
  for (const Digit digit : repeating) text += static_cast<char>('0' + digit);
  return text + ']';
}

OctalCode read_octal_code(std::string_view text) { return CodeReader(text).read(); }

}  // namespace upstar::heaps
