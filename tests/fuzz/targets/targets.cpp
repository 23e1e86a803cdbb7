#include "tests/fuzz/targets/targets.hpp"

#include <array>
#include <stdexcept>

#include "lang/syntax/parse.hpp"

namespace upstar::fuzz {
namespace {

constexpr double most_seconds = 0.03;
constexpr std::size_t most_new_bytes = std::size_t{256} << 20U;

constexpr auto pictures = std::to_array<std::string_view>({"hackenbush", "childish_hackenbush"});
constexpr auto boards = std::to_array<std::string_view>(
    {"amazons", "clobber", "col", "cram", "domineering", "ski_jumps", "snort", "toads_and_frogs",
     "token_sliding", "toppling_dominoes", "traffic_jam", "nogo", "konane",
     "backsliding_toads_and_frogs", "fox_and_geese"});
constexpr auto codes = std::to_array<std::string_view>({"octal"});
constexpr auto readers = std::to_array<std::string_view>({"parse", "graph6"});

constexpr std::string_view on_position =
    "form(x); draw(x); outcome(x); x; winning_moves(x, left); explain x; moves(x, right)";

constexpr auto all_targets = std::to_array<Target>({
    {"language", {}, ""},
    {"syntax", {}, "", true},
    {"hackenbush", pictures, on_position},
    {"boards", boards, on_position},
    {"octal", codes,
     "form(x(9)); nim_values(x, 40); winning_moves(x(7, 12)); period(x, 300); genus(x(9)); "
     "misere_winning_moves(x(7, 12)); misere_quotient(x, 8)"},
    {"data", readers,
     "x; latex(x); to_json(x); parse(str(x)); x + x; x - *; outcome(x); explain x"},
});

struct FailureKeeper : Host {
  void show(const Event& event) override {
    if (event.is_failure()) message = event.text;
  }

  std::string message;
};

Result parse_only(std::string_view input) {
  const auto source = std::make_shared<const syntax::Source>("input", input);
  const auto require_inside = [&](syntax::Span span) {
    if (span.begin > span.end || span.end > source->text().size()) {
      throw std::logic_error("a span lies outside the text");
    }
  };
  try {
    Guard guard;
    const syntax::Script script = syntax::parse(source, guard);
    for (const syntax::Expression& expression : *script.expressions)
      require_inside(expression.span);
    return {};
  } catch (const syntax::SyntaxError& error) {
    require_inside(error.span());
    return {Ending::error, error.what()};
  }
}

}  // namespace

std::span<const Target> targets() { return all_targets; }

Result run(const Target& target, std::string_view input) {
  if (target.only_parses) return parse_only(input);
  CalculatorOptions options{.budget = {most_seconds, most_new_bytes}};
  std::string script(input);
  if (!target.functions.empty()) {
    if (input.empty()) return {};
    const auto choice = static_cast<unsigned char>(input.front() - 'a') % target.functions.size();
    script =
        "x = " + std::string(target.functions[choice]) + "(args[1]); " + std::string(target.script);
    options.arguments.emplace_back(input.substr(1));
  }

  FailureKeeper host;
  const Ending ending = Calculator(host, options).run(script, "input");
  return {ending, host.message};
}

}  // namespace upstar::fuzz
