#pragma once

#include "games/explain/measures.hpp"
#include "lang/runtime/workings.hpp"

// For Builtin::explain: the workings that serve just one or two built-ins. The general ones are in
// lang/runtime/workings.hpp.
namespace upstar {

Explanation by_nim_value(Call& call, const Object& answer);
Explanation by_canonical_test(Call& call, const Object& answer);
// For is_number and its kin, whose names say what is asked.
Explanation by_kind_of_value(Call& call, const Object& answer);

Explanation by_mex(Call& call, const Object& answer);
Explanation by_nim_sum(Call& call, const Object& answer);
Explanation by_nim_product(Call& call, const Object& answer);
Explanation by_sum(Call& call, const Object& answer);

Explanation by_legal_moves(Call& call, const Object& answer);
Explanation by_winning_moves(Call& call, const Object& answer);
Explanation by_best_moves(Call& call, const Object& answer);

Explanation by_cooling(Call& call, const Object& answer);
Explanation by_heating(Call& call, const Object& answer);
Explanation by_overheating(Call& call, const Object& answer);

template <Explanation (*Explain)(Engine&, const Position&, Player, Notation), Player Who>
Explanation by_theory_for(Call& call, const Object& /*answer*/) {
  return Explain(call.engine(), *call[0].position(), Who, call.notation());
}

template <Player Starter>
Explanation by_wall(Call& call, const Object& answer) {
  const Rational t = call[1].number();
  return t.sign() < 0
             ? without_working(call, answer)
             : explain_wall(call.engine(), *call[0].position(), Starter, t, call.notation());
}

}  // namespace upstar
