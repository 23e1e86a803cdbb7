#include <fmt/format.h>

#include "games/loopy.hpp"
#include "games/loopy/terms.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/workings.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar {
namespace {

// What an impartial game with no nim-value has instead.
class InfiniteSmithValue final : public Entity {
 public:
  explicit InfiniteSmithValue(std::vector<Integer> wins) : wins_(std::move(wins)) {
    sort_unique(wins_);
  }

  std::string_view noun() const override { return "an infinite Smith value"; }
  bool has_latex() const override { return true; }

  void write(Printer& out, const Object& /*self*/) const override {
    const Notation notation = out.notation();
    out.put(notation == Notation::latex  ? R"(\infty_{)"
            : notation == Notation::book ? "∞("
                                         : "inf(");
    std::string_view separator;
    for (const Integer& n : wins_) {
      out.put(std::exchange(separator, ","));
      out.put(n.to_string());
    }
    out.put(notation == Notation::latex ? "}" : ")");
  }

  std::optional<Object> items(Engine& /*engine*/, const Object& /*self*/) const override {
    return list_of(wins_);
  }

  // The value of a sum of games.
  std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                              const Object& b) const override {
    if (operation != syntax::Infix::nim_add) return std::nullopt;
    const Object& other = a.as<InfiniteSmithValue>() == this ? b : a;
    std::vector<Integer> wins;
    if (other.as<InfiniteSmithValue>() == nullptr) {
      const Integer heap = interpreter.natural(other, "a term of a nim-sum");
      for (const Integer& n : wins_) wins.push_back(n ^ heap);
    }
    return Object::make<InfiniteSmithValue>(std::move(wins));
  }

 private:
  std::vector<Integer> wins_;
};

Object object_of(const loopy::SmithValue& value) {
  return value.nim_value ? Object(*value.nim_value) : Object::make<InfiniteSmithValue>(value.wins);
}

// An impartial game is its own negative, so the term's sign has no say.
loopy::SmithValue value_of_term(Call& call, const loopy::SignedTerm& term) {
  const loopy::Graph graph = graph_of(call.engine(), *term.position);
  loopy::SmithValue one = smith_values(call.store(), graph).front();
  if (term.copies == 1) return one;
  const bool are_paired = term.copies.is_zero() || (one.nim_value && !term.copies.is_odd());
  if (are_paired) return {.nim_value = Integer(0), .wins = {}};
  return {.nim_value = one.nim_value, .wins = {}};
}

loopy::SmithValue nim_sum(loopy::SmithValue a, loopy::SmithValue b) {
  if (!a.nim_value) std::swap(a, b);
  if (!a.nim_value) return {};
  if (b.nim_value) b.nim_value = *a.nim_value ^ *b.nim_value;
  for (Integer& n : b.wins) n = n ^ *a.nim_value;
  sort_unique(b.wins);
  return b;
}

// A sum is taken term by term, as its own graph is the product of theirs.
Object smith_value_of_argument(Call& call) {
  const PositionPtr g = call[0].position();
  if (!g->is_impartial(call.engine())) call[0].reject("an impartial game");
  if (!is_loopy(*g)) return *call.store().as_nimber(call[0].value());
  loopy::SmithValue total{.nim_value = Integer(0), .wins = {}};
  for (const loopy::SignedTerm& term : loopy::signed_terms_of(call.engine(), *g)) {
    total = nim_sum(std::move(total), value_of_term(call, term));
  }
  return object_of(total);
}

constexpr std::size_t most_listed_characters = 200;

Explanation by_smith_values_of_terms(Call& call, const std::vector<loopy::SignedTerm>& terms,
                                     const Object& answer) {
  Objects values;
  for (const loopy::SignedTerm& term : terms)
    values.push_back(object_of(value_of_term(call, term)));
  const std::string listed =
      brief_text(call.engine(), values, call.notation(), most_listed_characters);
  const std::string value = result_text(call.interpreter(), answer);
  return {value,
          {{"smith",
            "The Smith value of a sum is the nim-sum of those of its terms. A finite value is "
            "added to each number that an infinite one lists. Two infinite values make one that "
            "lists nothing: a draw, whatever is beside it."},
           {"terms", fmt::format("The terms have the values {}.", listed)},
           {"answer", fmt::format("So the value is {}.", value)}}};
}

Explanation by_smiths_rule(Call& call, const Object& answer) {
  const PositionPtr g = call[0].position();
  if (!is_loopy(*g)) return by_value(call, answer);
  const std::vector<loopy::SignedTerm> terms = loopy::signed_terms_of(call.engine(), *g);
  if (terms.size() != 1 || terms.front().copies != 1) {
    return by_smith_values_of_terms(call, terms, answer);
  }
  const loopy::Graph graph = graph_of(call.engine(), *g);
  const std::vector<loopy::SmithValue> values = smith_values(call.store(), graph);
  Objects options;
  for (const loopy::Node option : graph.options(0, Player::left)) {
    options.push_back(object_of(values[option]));
  }
  const std::string listed =
      brief_text(call.engine(), options, call.notation(), most_listed_characters);
  const std::string value = result_text(call.interpreter(), answer);
  return {value,
          {{"smith",
            "Smith's rule gives a position the value n if n is the mex of its options' "
            "values so far, and each option that has none so far has a move to n. A "
            "position that never gets a value is infinite."},
           {"options", fmt::format("In the end the options have the values {}.", listed)},
           {"answer",
            values.front().nim_value
                ? fmt::format("So it has the value {0}, and plays like a Nim heap of {0}.", value)
                : fmt::format("The rule never applies to it, so its value is {}. Beside a Nim heap "
                              "of a size in those brackets the first player wins, by moving to "
                              "that value. Beside any other heap it is a draw.",
                              value)}}};
}

constexpr auto smith_builtins = std::to_array<Builtin>({
    {.name = "smith_value",
     .signature = "smith_value(g)",
     .help = "The nim-value of an impartial game in which play may repeat. It is n if the second "
             "player wins g + *n. If there is no such n it is infinite, and lists each n for "
             "which the first player wins g + *n.",
     .example = "[smith_value(a{0, {0, a}}), smith_value(a{{0, a}}), smith_value({0, *2, pass})]",
     .result = "[∞(0), 0, ∞(0,2)]",
     .arity = {1},
     .body = smith_value_of_argument,
     .explain = by_smiths_rule},
    {.name = "inf",
     .signature = "inf(n, ...)",
     .help = "The infinite Smith value that lists these numbers, also typed with the sign for "
             "infinity. `xor` gives the Smith value of a sum of games.",
     .example = "[inf(0, 2) xor 1, inf(0) xor inf(1)]",
     .result = "[∞(1,3), ∞()]",
     .arity = {0, any_number},
     .body = [](Call& call) { return Object::make<InfiniteSmithValue>(call.heaps()); },
     .is_literal = true},
});

}  // namespace

void add_smith_builtins(Registry& registry) { registry.add("Loopy games", smith_builtins); }

}  // namespace upstar
