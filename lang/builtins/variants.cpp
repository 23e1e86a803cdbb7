#include <array>
#include <functional>
#include <utility>

#include "games/compose.hpp"
#include "games/heaps/partizan_subtraction.hpp"
#include "games/impartial.hpp"
#include "lang/runtime/registry.hpp"

// Partizan games made from impartial ones, and the other way round.
namespace upstar {
namespace {

// What `partizan_subtraction` gives. Calling it with heaps makes a position.
class PartizanRuleset final : public Function {
 public:
  explicit PartizanRuleset(heaps::PartizanSubtractionPtr rules) : rules_(std::move(rules)) {}

  std::string_view name() const override { return "a partizan subtraction game"; }
  std::string_view noun() const override { return "a ruleset"; }
  void write(Printer& out, const Object& /*self*/) const override { out.put(name_of(*rules_)); }
  // The name is the whole of the rules.
  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const override {
    const auto* ours = a.as<PartizanRuleset>();
    const auto* theirs = b.as<PartizanRuleset>();
    return ours != nullptr && theirs != nullptr &&
           name_of(*ours->rules_) == name_of(*theirs->rules_);
  }
  std::uint64_t hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const override {
    return std::hash<std::string>()(name_of(*rules_));
  }

  Object call(Call& call) const override {
    Positions terms;
    for (Integer& heap : call.heaps()) terms.push_back(partizan_heap(rules_, std::move(heap)));
    if (terms.empty()) return partizan_heap(rules_, 0);
    return terms.size() == 1 ? terms.front() : sum_position(std::move(terms));
  }

 private:
  heaps::PartizanSubtractionPtr rules_;
};

Object partizan_ruleset(Call& call) {
  PerPlayer<std::vector<Integer>> amounts;
  for (const Player player : players) {
    for (const Argument amount : call[player == Player::left ? 0 : 1].list()) {
      if (amounts[player].emplace_back(amount.integer()).sign() <= 0) {
        amount.reject("a positive integer");
      }
    }
  }
  return Object::make<PartizanRuleset>(heaps::partizan_subtraction(std::move(amounts)));
}

constexpr auto variant_builtins = std::to_array<Builtin>({
    {.name = "partizan_subtraction",
     .signature = "partizan_subtraction(left_amounts, right_amounts)(heap, ...)",
     .help = "The game in which each player takes one of their own amounts from a heap. A heap may "
             "be of any size once the values, or for outcome the winners, are seen to repeat.",
     .example = "f = partizan_subtraction([1, 3], [2]); [f(2), outcome(f(10^20))]",
     .result = "[{1|0}, \"L\"]",
     .arity = {2},
     .body = partizan_ruleset},
    {.name = "impartial",
     .signature = "impartial(g)",
     .help = "g as written, with every move open to both players, for the whole game.",
     .example = "[impartial(domineering(3, 6)), impartial(hackenbush(\"BRB\"))]",
     .result = "[*4, *3]",
     .arity = {1},
     .body = [](Call& call) -> Object { return impartial_position(call[0].position()); }},
});

}  // namespace

void add_variant_builtins(Registry& registry) {
  registry.add("Impartial and partizan versions", variant_builtins);
}

}  // namespace upstar
