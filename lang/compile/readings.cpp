#include "lang/compile/readings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <variant>

namespace upstar {
namespace {

using syntax::Expression;
using syntax::Infix;

// A stretch of notation, and how its writer may have read it.
struct Spot {
  syntax::Span span;
  std::string spelling;
  std::string_view reason;
  bool is_loose = false;  // it needs parentheses as an operand
};

constexpr std::string_view copies_reason =
    "A number before an arrow or a star is added to it, so copies need a multiplication sign.";
constexpr std::string_view star_reason =
    "A star with no spaces starts a nimber, so a product needs a space on each side.";
constexpr std::string_view minus_reason =
    "The minus sign of a name like -1↑ belongs to its number alone.";
constexpr std::string_view power_of_up_reason =
    "A number after an arrow counts the ups, and a power of up has a raised one.";
constexpr std::string_view xor_reason = "`^` raises to a power, and the nim-sum is written `xor`.";
constexpr std::string_view nim_sum_reason =
    "`+` adds integers as usual, and the nim-sum is written `xor`.";
constexpr std::string_view nim_product_reason =
    "`*` multiplies integers as usual, and nim_product multiplies them as nimbers.";

bool is_natural_numeral(const Expression* expression) {
  const auto* number = std::get_if<syntax::Number>(&expression->node);
  return number != nullptr && number->value.is_integer() && number->value.sign() >= 0;
}

class SpotFinder {
 public:
  SpotFinder(const syntax::Source& source, Notation notation)
      : source_(source), notation_(notation) {}

  void search(const Expression& expression) {
    std::visit([&](const auto& kind) { look_at(kind, expression.span); }, expression.node);
  }
  const std::vector<Spot>& spots() const { return spots_; }

 private:
  void search(const syntax::Expressions& expressions) {
    for (const Expression* each : expressions) search(*each);
  }
  void search(const Expression& first, const std::vector<syntax::Link>& links) {
    search(first);
    for (const syntax::Link& link : links) search(*link.operand);
  }

  void look_at(const auto& /*other*/, syntax::Span /*span*/) {}
  void look_at(const syntax::List& list, syntax::Span /*span*/) { search(list.items); }
  void look_at(const syntax::ImpartialForm& form, syntax::Span /*span*/) { search(form.options); }
  void look_at(const syntax::Switch& form, syntax::Span /*span*/) { search(form.options); }
  void look_at(const syntax::Unary& unary, syntax::Span /*span*/) { search(*unary.operand); }
  void look_at(const syntax::Call& call, syntax::Span /*span*/) { search(call.arguments); }
  void look_at(const syntax::Form& form, syntax::Span /*span*/) {
    for (const Player player : players) search(form.options[player]);
  }

  void look_at(const syntax::NamedValue& named, syntax::Span span) {
    const Leaf& leaf = named.leaf;
    look_at_number_before(leaf, span, text_of({.ups = leaf.ups}));
    const std::string_view text = source_.text(span);
    const std::size_t star = text.rfind('*');
    if (star != std::string_view::npos && star > 0 && star + 1 < text.size()) {
      add(span, fmt::format("{} * {}", text.substr(0, star), text.substr(star + 1)), star_reason);
    }
    const bool has_count = text.find_first_of("0123456789") < star;
    if (leaf.number.is_zero() && abs(leaf.ups) >= 2 && abs(leaf.ups) <= 9 && has_count) {
      constexpr std::array raised = {"²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
      const auto count = static_cast<std::size_t>(abs(leaf.ups).word());
      const bool is_book = notation_ == Notation::book;
      add(span,
          text_of({.ups = leaf.ups.sign()}) +
              (is_book ? raised[count - 2] : fmt::format("[{}]", count)) +
              text_of({.nimber = leaf.nimber}),
          power_of_up_reason);
    }
  }

  void look_at(const syntax::UpPower& power, syntax::Span span) {
    const std::string_view text = source_.text(span);
    const std::size_t arrow = std::min({text.find("↑"), text.find("↓"), text.find_first_of("^v")});
    if (arrow == std::string_view::npos) return;
    look_at_number_before(power.rest, span,
                          std::string(text.substr(arrow, text.find('*') - arrow)));
  }

  // `3↑*`, where `ups` is `↑`.
  void look_at_number_before(const Leaf& leaf, syntax::Span span, const std::string& ups) {
    if (leaf.number.is_zero()) return;
    const std::string number = to_text(leaf.number, notation_);
    const std::string nimber = text_of({.nimber = leaf.nimber});
    const std::string& unit = ups.empty() ? nimber : ups;
    const std::string rest = ups.empty() || nimber.empty() ? "" : " + " + nimber;
    if (leaf.number.is_integer()) {
      const std::string_view times = notation_ == Notation::book ? "·" : " * ";
      add(span, fmt::format("{}{}{}{}", number, times, unit, rest), copies_reason, !rest.empty());
    } else if (!ups.empty()) {
      add(span, fmt::format("norton({}, {}){}", number, unit, rest), copies_reason, !rest.empty());
    }
    if (leaf.number.sign() < 0 && !ups.empty()) {
      add(span, fmt::format("-({}{}{})", to_text(-leaf.number, notation_), ups, nimber),
          minus_reason);
    }
  }

  void look_at(const syntax::Power& power, syntax::Span span) {
    add(span, as_nim_sum(*power.base, *power.exponent), xor_reason, /*is_loose=*/true);
  }

  void look_at(const syntax::Chain& chain, syntax::Span span) {
    search(*chain.first, chain.links);
    const Infix infix = chain.links.front().operation;
    const auto is_alike = [&](const syntax::Link& link) {
      return link.operation == infix && is_natural_numeral(link.operand);
    };
    const bool is_sum = infix == Infix::add;
    if ((!is_sum && infix != Infix::multiply) || !is_natural_numeral(chain.first) ||
        !std::ranges::all_of(chain.links, is_alike)) {
      return;
    }
    std::string text(source_.text(chain.first->span));
    for (const syntax::Link& link : chain.links) {
      text.append(is_sum ? " xor " : ", ").append(source_.text(link.operand->span));
    }
    if (is_sum) return add(span, text, nim_sum_reason, /*is_loose=*/true);
    add(span, "nim_product(" + text + ")", nim_product_reason);
  }

  // `a ^ b ^ c` is one sum.
  std::string as_nim_sum(const Expression& base, const Expression& exponent) const {
    const auto term = [&](const Expression& operand) {
      const std::string text(source_.text(operand.span));
      return std::holds_alternative<syntax::Chain>(operand.node) ? "(" + text + ")" : text;
    };
    const auto* more = std::get_if<syntax::Power>(&exponent.node);
    return term(base) + " xor " +
           (more != nullptr ? as_nim_sum(*more->base, *more->exponent) : term(exponent));
  }

  // For just ups, or just a nimber. Empty for neither.
  std::string text_of(const Leaf& leaf) const {
    if (!leaf.nimber.is_zero()) return leaf.nimber == 1 ? "*" : "*" + leaf.nimber.to_string();
    if (leaf.ups.is_zero()) return "";
    const bool is_up = leaf.ups.sign() > 0;
    const Integer count = abs(leaf.ups);
    return in_notation(count == 2 ? (is_up ? "⇑" : "⇓") : (is_up ? "↑" : "↓"), notation_) +
           (count > 2 ? count.to_string() : "");
  }

  void add(syntax::Span span, std::string spelling, std::string_view reason,
           bool is_loose = false) {
    spots_.push_back({span, std::move(spelling), reason, is_loose});
  }

  const syntax::Source& source_;
  Notation notation_;
  std::vector<Spot> spots_;
};

// The spots are in order, and do not overlap.
std::string respelt(const syntax::Source& source, syntax::Span whole, std::span<const Spot> spots) {
  std::string text;
  std::uint32_t done = whole.begin;
  for (const Spot& spot : spots) {
    if (spot.span.begin < done || spot.span.end > whole.end) continue;
    text += source.text({done, spot.span.begin});
    const bool is_enclosed =
        text.ends_with('(') && source.text({spot.span.end, whole.end}).starts_with(')');
    const bool needs_parentheses = spot.is_loose && spot.span != whole && !is_enclosed;
    text += needs_parentheses ? "(" + spot.spelling + ")" : spot.spelling;
    done = spot.span.end;
  }
  return text.append(source.text({done, whole.end}));
}

}  // namespace

std::vector<Reading> other_readings(const syntax::Source& source,
                                    std::span<const syntax::Expression* const> sides,
                                    std::string_view comparison, Notation notation) {
  constexpr std::size_t longest_claim = 300;
  constexpr std::size_t most_tried_singly = 3;
  if (sides.back()->span.end - sides.front()->span.begin > longest_claim) return {};
  SpotFinder finder(source, notation);
  for (const Expression* side : sides) finder.search(*side);

  std::vector<Reading> readings;
  const auto add = [&](std::span<const Spot> spots) {
    std::string text = respelt(source, sides.front()->span, spots);
    if (sides.size() > 1) {
      text += fmt::format(" {} {}", comparison, respelt(source, sides.back()->span, spots));
    }
    readings.push_back({std::move(text), spots.front().reason});
  };
  // Whoever misreads a notation usually does so throughout.
  for (std::vector<Spot> left = finder.spots(); !left.empty();) {
    const std::string_view reason = left.front().reason;
    const auto others = std::ranges::stable_partition(
        left, [&](const Spot& spot) { return spot.reason == reason; });
    const std::span<const Spot> alike(left.begin(), others.begin());
    add(alike);
    if (alike.size() > 1 && alike.size() <= most_tried_singly) {
      for (const Spot& spot : alike) add({&spot, 1});
    }
    left.erase(left.begin(), others.begin());
  }
  return readings;
}

Step reading_step(const Reading& reading, Notation notation) {
  return {"reading", fmt::format("It would hold as `{}`. {}", reading.spelling,
                                 in_notation(reading.reason, notation))};
}

}  // namespace upstar
