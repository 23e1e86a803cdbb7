#include "repl/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "values/platform/memory.hpp"
#include "values/support/errors.hpp"

namespace upstar::repl {
namespace {

constexpr std::string_view usage = R"(Upstar, a calculator for combinatorial games.

usage: upstar [FLAG...]                    the prompt; runs piped input as a script
       upstar [FLAG...] FILE [ARG...]      runs a script; the ARGs are its `args`
       upstar [FLAG...] -e TEXT [ARG...]   runs TEXT; each -e is a line of one script

  -i                  stay at the prompt afterwards
  --ascii             print values in ASCII
  --json              print one JSON object a line, errors included
  --latex             print values, working and pictures as LaTeX
  --color WHEN        auto, always or never
  --timeout SECONDS   stop after this long
  --memory SIZE       stop at this much, such as 512M or 4G (default: 3/4 of the machine's)
  --jobs N            the processes that parallel_map uses (default: one for each core)
  --stats             report time, memory and counts on standard error
  -h, --help          show this
  --version           show the version

Exit status: 0 fine, 1 a check failed, 2 an error, 3 a limit was reached, 130 interrupted.

Try: upstar -e 'hackenbush("BR") + {0|*}'
     upstar -e 'explain nim(17, 14, 7)'
     upstar -e 'help()')";

// Removes the positive number that `text` starts with.
std::optional<double> take_positive(std::string_view& text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || !std::isfinite(number) || number <= 0) return std::nullopt;
  text.remove_prefix(end - text.data());
  return number;
}

double read_seconds(std::string_view word) {
  constexpr double for_ever = 1e9;
  std::string_view rest = word;
  const std::optional<double> seconds = take_positive(rest);
  if (!seconds || !(rest.empty() || rest == "s")) {
    throw Error(fmt::format("--timeout needs a positive number of seconds, not `{}`", word));
  }
  return std::min(*seconds, for_ever);
}

std::optional<double> bytes_in(std::string unit) {
  std::ranges::transform(unit, unit.begin(), [](unsigned char c) { return std::toupper(c); });
  if (unit.empty() || unit == "B") return 1;
  const std::size_t index = std::string_view("KMGT").find(unit.front());
  const std::string suffix = unit.substr(1);
  if (index == std::string::npos || !(suffix.empty() || suffix == "B" || suffix == "IB")) {
    return std::nullopt;
  }
  return std::pow(1024, index + 1);
}

std::size_t read_size(std::string_view word) {
  constexpr auto boundless = static_cast<double>(PTRDIFF_MAX);
  std::string_view rest = word;
  const std::optional<double> count = take_positive(rest);
  const std::optional<double> unit = bytes_in(std::string(rest));
  if (!count || !unit) {
    throw Error(fmt::format("--memory needs a size such as 512M or 4G, not `{}`", word));
  }
  return static_cast<std::size_t>(std::min(*count * *unit, boundless));
}

std::size_t read_jobs(std::string_view word) {
  constexpr std::size_t most = 1024;
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
  if (error != std::errc() || end != word.data() + word.size() || count < 1 || count > most) {
    throw Error(fmt::format("--jobs needs a whole number from 1 to {}, not `{}`", most, word));
  }
  return count;
}

ColourChoice read_colour_choice(std::string_view word) {
  if (word == "auto") return ColourChoice::automatic;
  if (word == "always") return ColourChoice::always;
  if (word == "never") return ColourChoice::never;
  throw Error(fmt::format("--color needs auto, always or never, not `{}`", word));
}

void declare_flags(CLI::App& parser) {
  // The first word that is no flag ends the flags, so that a script may have flags of its own.
  parser.prefix_command();
  parser.set_help_flag();
  for (const char* flag :
       {"-i", "--ascii", "--json", "--latex", "--stats", "-h,--help", "--version"}) {
    parser.add_flag(flag)->disable_flag_override();
  }
  for (const char* flag : {"-e", "--color", "--timeout", "--memory", "--jobs"}) {
    parser.add_option(flag)->take_all();
  }
}

// Unlike -5, -1/2 and -↑, which a script may be given.
bool looks_like_flag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' &&
         (word[1] == '-' || std::isalpha(static_cast<unsigned char>(word[1])) != 0);
}

void read_operands(std::vector<std::string> words, Options& options) {
  if (!words.empty() && words.front() == "--") {
    words.erase(words.begin());
  } else if (!words.empty() && words.front().starts_with('-') && words.front() != "-" &&
             (!options.text || looks_like_flag(words.front()))) {
    throw Error(fmt::format("there is no flag `{}`", words.front()));
  }
  if (!options.text && !words.empty()) {
    options.file = words.front();
    words.erase(words.begin());
  }
  options.calculator.arguments = std::move(words);
}

void read_flags(const CLI::App& parser, Options& options) {
  const auto has = [&](const char* flag) { return parser.count(flag) > 0; };
  const auto values = [&](const char* flag) { return parser.get_option(flag)->results(); };

  if (std::ranges::count_if(std::array{"--ascii", "--json", "--latex"}, has) > 1) {
    throw Error("choose one of --ascii, --json and --latex");
  }
  if (has("--ascii") || has("--json")) options.calculator.notation = Notation::ascii;
  if (has("--latex")) options.calculator.notation = Notation::latex;
  if (has("-e")) options.text = fmt::to_string(fmt::join(values("-e"), "\n"));
  options.stays_at_prompt = has("-i");
  options.shows_statistics = has("--stats");

  for (const std::string& word : values("--color")) options.colour = read_colour_choice(word);
  Budget& budget = options.calculator.budget;
  for (const std::string& word : values("--timeout")) budget.seconds = read_seconds(word);
  for (const std::string& word : values("--memory")) budget.bytes = read_size(word);
  if (!budget.bytes) budget.bytes = machine_bytes() / 4 * 3;
  budget.counts_whole_process = true;
  options.calculator.jobs = every_core;
  for (const std::string& word : values("--jobs")) options.calculator.jobs = read_jobs(word);

  if (has("--version")) options.answer = "upstar " UPSTAR_VERSION;
  if (has("--help")) options.answer = usage;
}

}  // namespace

Options read_options(int count, const char* const* words) {
  CLI::App parser;
  declare_flags(parser);
  Options options;
  try {
    parser.parse(count, words);
    read_flags(parser, options);
    read_operands(parser.remaining(), options);
  } catch (const CLI::ParseError& error) {
    // A flag takes the next word whatever it is, so only the last can lack its value.
    const std::string_view last = words[count - 1];
    const CLI::Option* flag = parser.get_option_no_throw(std::string(last));
    const bool lacks_value = flag != nullptr && flag->get_expected_min() > 0;
    options.mistake = lacks_value ? fmt::format("{} needs a value", last) : error.what();
  } catch (const Error& error) {
    options.mistake = error.what();
  }
  options.is_json = parser.count("--json") > 0;
  options.calculator.is_read_by_program = options.calculator.is_notation_fixed = options.is_json;
  return options;
}

}  // namespace upstar::repl
