#include "lang/builtins/explanations.hpp"

#include <fmt/format.h>

#include "games/infinite.hpp"
#include "lang/builtins/infinite_games.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

Explanation answered(Explanation explanation, std::string text) {
  explanation.steps.push_back({"answer", std::move(text)});
  return explanation;
}

std::optional<Player> player_asked(const Call& call) {
  return call.has(1) ? std::optional(call[1].player()) : std::nullopt;
}

}  // namespace

Explanation by_nim_value(Call& call, const Object& answer) {
  return answered(by_value(call, answer),
                  fmt::format("So the nim-value is {}.", call.describe(answer)));
}

Explanation by_canonical_test(Call& call, const Object& answer) {
  if (answer.boolean()) {
    return answered(by_value(call, answer),
                    "So it is canonical: no option at any depth is dominated or reversible.");
  }
  const PositionPtr g = call[0].position();
  Explanation why{by_value(call, answer).result,
                  {{"why not", why_not_canonical(call.engine(), *g, call.notation())}}};
  return answered(std::move(why), "So it is not canonical as it is written.");
}

Explanation by_kind_of_value(Call& call, const Object& answer) {
  const std::string_view kind = call.name().substr(std::string_view("is_").size());
  const std::string noun = kind == "numberish"
                               ? "a number plus an infinitesimal"
                               : fmt::format("{} {}", kind.starts_with('i') ? "an" : "a", kind);
  return answered(by_value(call, answer),
                  fmt::format("So it is {}{}.", answer.boolean() ? "" : "not ", noun));
}

Explanation by_mex(Call& call, const Object& answer) {
  constexpr int most_sorted = 10'000;
  const bool is_long =
      call.count() == 1 && call[0].is_list() && length_of(call.objects().front()) > most_sorted;
  return explain_mex(call.engine(), is_long ? std::vector<Integer>() : call.heaps(),
                     answer.number().numerator(), call.notation());
}

Explanation by_nim_sum(Call& call, const Object& /*answer*/) {
  if (has_infinite_item(call)) {
    return infinite::explain_nim_sum(call.engine(), ordinal_items(call), call.notation());
  }
  return explain_nim_sum(call.engine(), call.heaps(), call.notation());
}

Explanation by_nim_product(Call& call, const Object& /*answer*/) {
  return explain_nim_product(call.engine(), call.heaps(), call.notation());
}

Explanation by_sum(Call& call, const Object& answer) {
  return answer.is_game() && !answer.is_number() ? by_answer(call, answer)
                                                 : without_working(call, answer);
}

Explanation by_legal_moves(Call& call, const Object& /*answer*/) {
  return explain_moves(call.engine(), *call[0].position(), player_asked(call), call.notation());
}

Explanation by_winning_moves(Call& call, const Object& /*answer*/) {
  if (const PositionPtr g = call[0].position(); infinite::is_infinite(*g)) {
    return infinite::explain_winning_moves(call.engine(), *g, player_asked(call), call.notation());
  }
  return explain_winning_moves(call.engine(), *call[0].position(), player_asked(call),
                               call.notation(), audience_of(call.interpreter()));
}

Explanation by_best_moves(Call& call, const Object& answer) {
  if (infinite::is_infinite(*call[0].position())) return without_working(call, answer);
  return explain_best_moves(call.engine(), *call[0].position(), player_asked(call),
                            call.notation());
}

Explanation by_cooling(Call& call, const Object& /*answer*/) {
  return explain_cooling(call.engine(), *call[0].position(), call[1].number(), call.notation());
}

Explanation by_heating(Call& call, const Object& /*answer*/) {
  return explain_heating(call.engine(), *call[0].position(), call[1].value(), call.notation());
}

Explanation by_overheating(Call& call, const Object& /*answer*/) {
  return explain_overheating(call.engine(), *call[0].position(), call[1].value(), call[2].value(),
                             call.notation());
}

}  // namespace upstar
