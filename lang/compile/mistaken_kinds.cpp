#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "games/analysis.hpp"
#include "lang/compile/readings.hpp"
#include "lang/runtime/convert.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

constexpr auto outcome_names = std::to_array<std::pair<std::string_view, Outcome>>({
    {"l", Outcome::left},
    {"left", Outcome::left},
    {"r", Outcome::right},
    {"right", Outcome::right},
    {"n", Outcome::next},
    {"next", Outcome::next},
    {"first", Outcome::next},
    {"p", Outcome::previous},
    {"previous", Outcome::previous},
    {"second", Outcome::previous},
});

// What a player, a letter or some words may stand for.
std::optional<Outcome> outcome_meant(const Object& object) {
  if (object.is(Object::Kind::player)) {
    return object.player() == Player::left ? Outcome::left : Outcome::right;
  }
  if (!object.is_string()) return std::nullopt;
  const std::string text = lower_case(object.text());
  for (const auto& [name, outcome] : outcome_names) {
    if (text == name || text == lower_case(in_words(outcome))) return outcome;
  }
  return std::nullopt;
}

bool is_call_of(const Trace& trace, std::string_view name) {
  return trace.call && trace.call->record() != nullptr && trace.call->record()->name == name;
}

// The two sides of a claim, either way round.
class Sides {
 public:
  Sides(Interpreter& interpreter, const Trace& subject, const Trace& guess, bool is_reversed)
      : interpreter_(interpreter), subject_(subject), guess_(guess), is_reversed_(is_reversed) {}

  // `outcome(g) = left`, `winner(g) = "L"`.
  std::optional<Step> misnamed_outcome() const {
    const bool is_in_words = is_call_of(subject_, "winner");
    const auto actual = outcome_meant(subject_.answer);
    const auto meant = outcome_meant(guess_.answer);
    if (!actual || !meant || !subject_.answer.is_string()) return std::nullopt;
    const bool gives_letter = is_call_of(subject_, "outcome") ||
                              is_call_of(subject_, "misere_outcome") ||
                              guess_.answer.is(Object::Kind::player);
    const std::string_view spelt = is_in_words ? in_words(*meant) : letter_of(*meant);
    if ((!is_in_words && !gives_letter) ||
        (guess_.answer.is_string() && guess_.answer.text() == spelt)) {
      return std::nullopt;
    }
    const std::string_view reason =
        is_in_words ? "winner gives words, and outcome gives a letter."
        : guess_.answer.is_string()
            ? R"(An outcome is one of "L", "R", "N" and "P".)"
            : R"(`left` and `right` are the players, and an outcome is one of "L", "R", "N" and "P".)";
    if (*actual != *meant) return Step{"reading", std::string(reason)};
    return holding_as(text_of(subject_), in_quotes(spelt), reason);
  }

  // `↑ = "L"`.
  std::optional<Step> game_for_outcome() const {
    const auto meant = outcome_meant(guess_.answer);
    if (!meant || !is_valued(subject_.answer)) return std::nullopt;
    Engine& engine = interpreter_.engine();
    if (engine.store().outcome(value_of(engine, subject_.answer)) != *meant) return std::nullopt;
    return holding_as("outcome(" + text_of(subject_) + ")", in_quotes(letter_of(*meant)),
                      "A game is not equal to its outcome.");
  }

  // `nim(3, 5) = 6`, `mex([0, 1]) = *2`.
  std::optional<Step> nimber_for_size() const {
    constexpr std::string_view reason = "The nimber *n is a game, and its nim-value n is a number.";
    if (!guess_.answer.is_number() || !is_valued(subject_.answer)) return std::nullopt;
    Engine& engine = interpreter_.engine();
    const Integer* size = engine.store().as_nimber(value_of(engine, subject_.answer));
    if (size == nullptr || guess_.answer.number() != *size) return std::nullopt;
    const std::string digits = size->to_string();
    const std::string nimber = *size == 1 ? "*" : "*" + digits;
    if (text_of(guess_) == digits) return holding_as(text_of(subject_), nimber, reason);
    return holding_as(text_of(subject_) == nimber ? digits : "nim_value(" + text_of(subject_) + ")",
                      text_of(guess_), reason);
  }

 private:
  bool is_valued(const Object& object) const {
    Engine& engine = interpreter_.engine();
    return object.is_game() && position_of(engine, object)->is_value_within_reach(engine);
  }

  std::string text_of(const Trace& side) const {
    return quoted_source(interpreter_, side.node->site());
  }

  Step holding_as(std::string subject, std::string guess, std::string_view reason) const {
    if (is_reversed_) subject.swap(guess);
    return reading_step({subject + " = " + guess, reason}, interpreter_.prose_notation());
  }

  Interpreter& interpreter_;
  const Trace& subject_;
  const Trace& guess_;
  bool is_reversed_;
};

}  // namespace

std::optional<Step> mistaken_kind(Interpreter& interpreter, const Trace& a, const Trace& b) {
  for (const Sides& sides : {Sides(interpreter, a, b, false), Sides(interpreter, b, a, true)}) {
    if (auto step = sides.misnamed_outcome()) return step;
    if (auto step = sides.game_for_outcome()) return step;
    if (auto step = sides.nimber_for_size()) return step;
  }
  return std::nullopt;
}

}  // namespace upstar
