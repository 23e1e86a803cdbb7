#include "games/heaps/heaps.hpp"
#include "games/heaps/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/heaps/chomp.hpp"
#include "games/heaps/table.hpp"
#include "games/heaps/token_sliding.hpp"
#include "games/heaps/wythoff.hpp"
#include "games/misere/explain.hpp"
#include "games/puzzles/parity.hpp"
#include "lang/builtins/explanations.hpp"
#include "lang/builtins/heaps.hpp"
#include "lang/builtins/infinite_games.hpp"
#include "lang/misere/objects.hpp"
#include "lang/rulesets/game_function.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/registry.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

// `kayles`, or what `octal("0.4")` gives. Calling it with heaps makes a position.
class HeapRuleset final : public Function {
 public:
  explicit HeapRuleset(heaps::RulesPtr rules)
      : rules_(std::move(rules)), name_(shortened(rules_->name, 60, Notation::ascii)) {}

  const heaps::RulesPtr& rules() const { return rules_; }

  std::string_view name() const override { return name_; }
  std::string_view noun() const override { return "a ruleset"; }
  void write(Printer& out, const Object& /*self*/) const override { out.put(rules_->name); }
  // The name is the whole of the rules.
  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const override {
    const auto* ours = a.as<HeapRuleset>();
    const auto* theirs = b.as<HeapRuleset>();
    return ours != nullptr && theirs != nullptr && ours->rules_->name == theirs->rules_->name;
  }
  std::uint64_t hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const override {
    return std::hash<std::string>()(rules_->name);
  }
  Object call(Call& call) const override {
    if (rules_->is_nim() && has_infinite_item(call)) return infinite_nim(call);
    return heaps::heaps_position(rules_, call.heaps());
  }

 private:
  heaps::RulesPtr rules_;
  std::string name_;
};

template <heaps::RulesPtr (*Make)()>
Object named_ruleset(Call& /*call*/) {
  return Object::make<HeapRuleset>(Make());
}

Object octal_ruleset(Call& call) {
  if (!call[0].is_string()) call[0].reject("a code in quotes, such as \"0.77\"");
  return Object::make<HeapRuleset>(heaps::octal_rules(heaps::read_octal_code(call[0].string())));
}

Object subtraction_ruleset(Call& call) {
  std::vector<Integer> amounts;
  for (const Argument amount : call[0].list()) {
    if (amounts.emplace_back(amount.integer()).sign() <= 0) amount.reject("a positive integer");
  }
  return Object::make<HeapRuleset>(heaps::subtraction_rules(std::move(amounts)));
}

template <PositionPtr (*Make)(Integer, Integer)>
Object two_heap_position(Call& call) {
  std::vector<Integer> sizes = call.heaps();
  if (sizes.size() != 2) {
    throw Error(fmt::format("{} needs 2 numbers, not {}", call.name(), sizes.size()));
  }
  return Make(std::move(sizes[0]), std::move(sizes[1]));
}

Object chomp_bar(Call& call) {
  if (call.has(1)) {
    const std::size_t rows = call[0].size();
    return heaps::chomp_position(rows, call[1].size());
  }
  if (!call[0].is_list()) call[0].reject("a list of row lengths, or else the first of two sizes");
  heaps::Bar rows;
  for (const Argument length : call[0].list()) rows.push_back(length.size());
  return heaps::chomp_position(std::move(rows));
}

Integer nim_value_by_function(Call& call, const Object& function, std::size_t heap) {
  const Object game = call.invoke(function, {heap});
  if (game.is_game()) {
    if (const Integer* n = call.store().as_nimber(value_of(call.engine(), game))) return *n;
  }
  reject(call.engine(), call.notation(), fmt::format("heap {} of the ruleset in nim_values", heap),
         "a game whose value is a nimber", game);
}

Object nim_values_of_ruleset(Call& call) {
  const Object function = call[0].function();
  const std::size_t largest = call[1].size();
  call.guard().require_memory(largest + 1, sizeof(Object));
  const auto* ruleset = function.as<HeapRuleset>();
  heaps::Table* table =
      ruleset == nullptr ? nullptr : &heaps::Table::of(call.engine(), ruleset->rules());
  if (table != nullptr) table->nim_value(largest);
  Objects values;
  values.reserve(largest + 1);
  for (std::size_t heap = 0; heap <= largest; ++heap) {
    call.guard().poll();
    values.emplace_back(table != nullptr ? table->nim_value(heap)
                                         : nim_value_by_function(call, function, heap));
  }
  return values;
}

// The arguments of period, preperiod and has_period.
class PeriodSearch {
 public:
  explicit PeriodSearch(Call& call)
      : engine_(call.engine()), quotient_(misere::quotient_in(call[0].object())) {
    if (quotient_ != nullptr) {
      if (call.has(1)) call[0].reject("a ruleset, as there is a largest heap");
      return;
    }
    const auto* ruleset = call[0].as<HeapRuleset>();
    if (ruleset == nullptr) {
      call[0].reject(
          "a ruleset of impartial heaps whose period can be proved, such as kayles, octal(\"0.4\") "
          "or "
          "subtraction([1, 2])");
    }
    rules_ = ruleset->rules();
    if (call.has(1)) {
      largest_heap_ =
          *std::min(call[1].natural(), Integer(heaps::largest_tabulated_heap)).as_size();
    }
  }

  Explanation explain(const heaps::Period& period, Notation notation) const {
    return quotient_ != nullptr ? misere::explain_quotient_period(engine_, *quotient_, notation)
                                : heaps::explain_period(engine_, rules_, period, notation);
  }

  std::optional<heaps::Period> find() const {
    if (quotient_ != nullptr) return quotient_->period;
    return heaps::Table::of(engine_, rules_).period(largest_heap_);
  }

  heaps::Period require() const {
    if (quotient_ != nullptr) {
      if (quotient_->period) return *quotient_->period;
      throw Error(
          "no period is proved for this quotient; misere_quotient(ruleset), with no largest "
          "heap, seeks one");
    }
    if (rules_->has_nim_values()) {
      throw Error(fmt::format("{} has no period, as heap n has nim-value n",
                              shortened(rules_->name, 60, Notation::ascii)));
    }
    if (const auto period = find()) return *period;
    throw LimitReached(heaps::no_period_text(*rules_, largest_heap_) +
                       (largest_heap_ == heaps::largest_tabulated_heap
                            ? ", which is the limit"
                            : "; a second argument sets this limit"));
  }

 private:
  Engine& engine_;
  const misere::Quotient* quotient_;
  heaps::RulesPtr rules_;  // unless there is a quotient
  std::size_t largest_heap_ = heaps::usual_largest_heap;
};

SlidingPuzzle sliding_puzzle_of(Call& call) {
  std::vector<std::vector<Integer>> rows;
  for (const Argument row : call[0].list()) {
    rows.emplace_back();
    for (const Argument tile : row.list()) rows.back().push_back(tile.integer());
  }
  return SlidingPuzzle(rows);
}

Explanation by_table_of_mexes(Call& call, const Object& answer) {
  std::vector<Integer> values;
  for (const Object& value : answer.items()) values.push_back(value.number().numerator());
  if (const auto* ruleset = call[0].as<HeapRuleset>()) {
    return heaps::explain_nim_values(call.engine(), ruleset->rules(), values, call.notation());
  }
  // Calling a `game` runs nothing, but any other function may have effects.
  std::function<PositionPtr(std::size_t)> heap;
  if (call[0].as<rulesets::GameFunction>() != nullptr) {
    heap = [&](std::size_t size) {
      return position_of(call.engine(), call.invoke(call[0].object(), {size}));
    };
  }
  return heaps::explain_nim_values(call.engine(), heap, values, call.notation());
}

Explanation by_period(Call& call, const Object& answer) {
  const PeriodSearch search(call);
  const std::optional<heaps::Period> period = search.find();
  return period ? search.explain(*period, call.notation()) : without_working(call, answer);
}

Explanation by_parity(Call& call, const Object& /*answer*/) {
  return explain_solvability(call.engine(), sliding_puzzle_of(call), call.notation());
}

constexpr auto heap_game_builtins = std::to_array<Builtin>({
    {.name = "nim",
     .signature = "nim(heap, ...)\nnim(heaps)",
     .help =
         "Nim: take any number of counters from one heap. A heap may be an ordinal, such as ω + 3, "
         "and a move then lowers it to any smaller one.",
     .example = "nim(17, 14, 7)",
     .result = "*24",
     .arity = constant,
     .body = named_ruleset<heaps::nim_rules>},
    {.name = "row_nim",
     .signature = "row_nim(row, ...)\nrow_nim(rows)",
     .help = "Take any run of adjacent objects from one row, which may split it.",
     .example = "len(winning_moves(row_nim(1, 3, 2, 2, 7)))",
     .result = "2",
     .arity = constant,
     .body = named_ruleset<heaps::row_nim_rules>},
    {.name = "subtraction",
     .signature = "subtraction(amounts)",
     .help = "The ruleset in which a move takes one of these amounts from one heap. Call it with "
             "heaps to get a position.",
     .example = "subtraction([1, 2, 5])(7, 8)",
     .result = "*3",
     .arity = {1},
     .body = subtraction_ruleset},
    {.name = "octal",
     .signature = "octal(code)",
     .help =
         "The ruleset with an octal code, such as \"0.77\", \"4.07\" or \"0.[7]\". Digit k adds "
         "1 if taking k may leave nothing, 2 if one heap and 4 if two; digits in brackets "
         "repeat for ever. Call it with heaps to get a position.",
     .example = "octal(\"0.4\")(7)",
     .result = "*3",
     .arity = {1},
     .body = octal_ruleset},
    {.name = "kayles",
     .signature = "kayles(heap, ...)\nkayles(heaps)",
     .help = "Kayles, 0.77: knock down one pin or two adjacent pins.",
     .example = "kayles(10^30)",
     .result = "*",
     .arity = constant,
     .body = named_ruleset<heaps::kayles_rules>},
    {.name = "dawsons_kayles",
     .signature = "dawsons_kayles(heap, ...)\ndawsons_kayles(heaps)",
     .help = "Dawson's Kayles, 0.07: knock down two adjacent pins.",
     .example = "dawsons_kayles(6)",
     .result = "*3",
     .arity = constant,
     .body = named_ruleset<heaps::dawsons_kayles_rules>},
    {.name = "dawsons_chess",
     .signature = "dawsons_chess(heap, ...)\ndawsons_chess(heaps)",
     .help = "Dawson's Chess, 0.137: take a counter from a row together with its neighbours.",
     .example = "dawsons_chess(5)",
     .result = "*3",
     .arity = constant,
     .body = named_ruleset<heaps::dawsons_chess_rules>},
    {.name = "officers",
     .signature = "officers(heap, ...)\nofficers(heaps)",
     .help = "Officers, 0.6: take one counter and leave the rest as one heap or two.",
     .example = "officers(7)",
     .result = "*3",
     .arity = constant,
     .body = named_ruleset<heaps::officers_rules>},
    {.name = "grundys_game",
     .signature = "grundys_game(heap, ...)\ngrundys_game(heaps)",
     .help = "Grundy's game: split a heap into two of different sizes.",
     .example = "grundys_game(13)",
     .result = "*3",
     .arity = constant,
     .body = named_ruleset<heaps::grundys_game_rules>},
    {.name = "treblecross",
     .signature = "treblecross(strip, ...)\ntreblecross(strips)",
     .help = "Treblecross on empty strips: both players mark crosses, and three in a row wins. A "
             "strip of n squares is heap n + 2 of 0.007.",
     .example = "treblecross(5) == octal(\"0.007\")(7)",
     .result = "true",
     .arity = constant,
     .body = named_ruleset<heaps::treblecross_rules>},
    {.name = "wythoff",
     .signature = "wythoff(a, b)",
     .help =
         "Wythoff's game: take from one heap, or equally from both. The outcome and the winning "
         "moves are exact at any size.",
     .example = "outcome(wythoff(1618033988749, 2618033988749))",
     .result = "P",
     .arity = {1, 2},
     .body = two_heap_position<heaps::wythoff_position>},
    {.name = "southwest_queen",
     .signature = "southwest_queen(east, north)",
     .help = "A queen that moves west, south or southwest toward the corner. It is Wythoff's game.",
     .example = "winning_moves(southwest_queen(3, 9))",
     .result = "[move 4 south → southwest_queen(3, 5)]",
     .arity = {1, 2},
     .body = two_heap_position<heaps::southwest_queen_position>},
    {.name = "chomp",
     .signature = "chomp(rows, columns)\nchomp(row_lengths)",
     .help = "Chomp: eat a square with all those below it and to its right. The poisoned top left "
             "square cannot be eaten.",
     .example = "outcome(chomp([5, 5, 3]))",
     .result = "P",
     .arity = {1, 2},
     .body = chomp_bar},
    {.name = "token_sliding",
     .signature = "token_sliding(board)",
     .help = "In each row Left slides B, and Right slides R, any distance toward the other token.",
     .example = "token_sliding(\"B...R|.B.R.|BR...\")",
     .result = "*2",
     .arity = {1},
     .body = [](Call& call) -> Object {
       return heaps::token_sliding_position(call[0].board().text());
     }},
    {.name = "nim_values",
     .signature = "nim_values(ruleset, n)",
     .help = "The nim-values of heaps 0 to n. The ruleset may be your own game, or any function "
             "from one heap to an impartial game.",
     .example = "nim_values(kayles, 8)",
     .result = "[0, 1, 2, 3, 1, 4, 3, 2, 1]",
     .arity = {2},
     .body = nim_values_of_ruleset,
     .explain = by_table_of_mexes},
    {.name = "period",
     .signature = "period(ruleset)\nperiod(ruleset, largest_heap)\nperiod(quotient)",
     .help =
         "The least period of a heap game's nim-values, once it is proved. It tries heaps up to "
         "1000000 unless told otherwise. For a misère quotient it is that of the heaps' images.",
     .example = "period(kayles)",
     .result = "12",
     .arity = {1, 2},
     .body = [](Call& call) -> Object { return PeriodSearch(call).require().length; },
     .explain = by_period},
    {.name = "preperiod",
     .signature = "preperiod(ruleset)\npreperiod(ruleset, largest_heap)\npreperiod(quotient)",
     .help = "The first heap from which the period holds, counting from heap 0.",
     .example = "preperiod(kayles)",
     .result = "71",
     .arity = {1, 2},
     .body = [](Call& call) -> Object { return PeriodSearch(call).require().start; },
     .explain = by_period},
    {.name = "has_period",
     .signature = "has_period(ruleset)\nhas_period(ruleset, largest_heap)\nhas_period(quotient)",
     .help = "Whether the heaps tried prove a period. False does not mean that there is none.",
     .example = "has_period(officers, 2000)",
     .result = "false",
     .arity = {1, 2},
     .body = [](Call& call) -> Object { return PeriodSearch(call).find().has_value(); },
     .explain = by_period},
});

constexpr auto puzzle_builtins = std::to_array<Builtin>({
    {.name = "fifteen_solvable",
     .signature = "fifteen_solvable(rows)",
     .help =
         "Whether a sliding puzzle can be put in order, with the gap last. Give up to 4 rows of "
         "up to 4 tiles, with 0 for the gap.",
     .example = "fifteen_solvable([[2, 1], [3, 0]])",
     .result = "false",
     .arity = {1},
     .body = [](Call& call) -> Object { return sliding_puzzle_of(call).is_solvable(); },
     .explain = by_parity},
    {.name = "fifteen_solution",
     .signature = "fifteen_solution(rows)",
     .help = "A shortest list of tiles to slide that solves a sliding puzzle.",
     .example = "fifteen_solution([[1, 2, 3], [0, 4, 5]])",
     .result = "[4, 5]",
     .arity = {1},
     .body = [](Call& call) { return list_of(sliding_puzzle_of(call).solution(call.guard())); }},
});

}  // namespace

heaps::RulesPtr heap_rules_of(const Object& object) {
  const auto* ruleset = object.as<HeapRuleset>();
  return ruleset != nullptr ? ruleset->rules() : nullptr;
}

void add_heap_builtins(Registry& registry) {
  registry.add("Heap games", heap_game_builtins);
  registry.add("Puzzles", puzzle_builtins);
}

}  // namespace upstar
