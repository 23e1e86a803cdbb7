#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <optional>
#include <string>

#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"
#include "tests/lang/runtime/recorder.hpp"

namespace upstar::test {
namespace {

// A row of anything. Rows add item by item, and a game is added to every item.
class Row final : public Entity {
 public:
  explicit Row(Object list) : list_(std::move(list)) {}

  std::string_view noun() const override { return "a row"; }
  std::span<Object> parts() override { return {&list_, 1}; }
  void write(Printer& out, const Object& /*self*/) const override {
    out.put("row(");
    out.write_items(list_);
    out.put(")");
  }

  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override {
    return a.as<Row>() != nullptr && b.as<Row>() != nullptr &&
           are_equal(engine, a.as<Row>()->list_, b.as<Row>()->list_, by);
  }
  std::uint64_t hash(Engine& engine, const Object& /*self*/, By by) const override {
    return hash_of(engine, list_, by);
  }

  std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                              const Object& b) const override {
    const auto fits = [this](const Object& x) {
      return x.as<Row>() != nullptr ? x.as<Row>()->size() == size() : x.is_game();
    };
    if (operation != syntax::Infix::add || !fits(a) || !fits(b)) return std::nullopt;
    Objects sums;
    for (std::size_t index = 0; index < size(); ++index) {
      sums.push_back(upstar::apply(interpreter, operation, term(a, index), term(b, index)));
    }
    return Object::make<Row>(std::move(sums));
  }
  std::optional<Object> apply_prefix(Interpreter& interpreter, syntax::Prefix operation,
                                     const Object& /*self*/) const override {
    Objects images;
    for (const Object& each : list_.items())
      images.push_back(upstar::apply_prefix(interpreter, operation, each));
    return Object::make<Row>(std::move(images));
  }

  std::optional<Object> items(Engine& /*engine*/, const Object& /*self*/) const override {
    return list_;
  }
  std::optional<Object> item(Interpreter& interpreter, const Object& /*self*/,
                             const Object& index) const override {
    return type_of(list_).item(interpreter, list_, index);
  }

 private:
  std::size_t size() const { return list_.items().size(); }
  static const Object& term(const Object& x, std::size_t index) {
    return x.as<Row>() != nullptr ? x.as<Row>()->list_.items()[index] : x;
  }

  Object list_;
};

// It has `row`, and `probe`, which hands its arguments to the test.
struct TypeBench : Recorder {
  TypeBench() {
    add("row", [](Call& call) { return Object::make<Row>(list_of(call.objects())); });
    add("probe", [this](Call& call) {
      on_probe(call);
      return Object();
    });
  }
  void add(std::string_view name, std::function<Object(Call&)> body) {
    calculator.add_builtin("Tests",
                           {.name = name,
                            .signature = name,
                            .help = "",
                            .example = "",
                            .result = "",
                            .arity = {0, any_number}},
                           std::move(body));
  }
  void probe(const std::string& script, std::function<void(Call&)> look) {
    on_probe = std::move(look);
    const std::string said = run(script);
    EXPECT_EQ(ending, Ending::finished) << said;
  }

  std::function<void(Call&)> on_probe;
};

constexpr std::string_view typable_samples =
    R"(true, false, left, right, 0, 1, 2^70, 1/2, 1/3, ↑, *, {0|0}, {0|},
    over, {0|pass}, {|on}, dud, 1 & 0, a{{|a}|}, on + off, 2over, inf(), inf(0, 2),
    a{0,{1|1,{*,{1*|1*,a}|*}}|0}, a{1|1,{1*|a||*}||0} & a{0,{1|||1*|a||*}|0},
    misere(0), misere(*), misere({{*2}, 0}),
    {0,1|2}, nim(1), nim(2, 3), * + *, "", "1", "a long string", "↑\r\x1b\xff", [], [1, 2], 1..2, [{0|}, 2],
    [[*], "a"], [[{0|0}], "a"], row(), row(1, *), row({0|}, *), row("a", [1]),
    [=>], [1 => *, "a" => []], ["a" => [], {0|} => {0|0}], [1 => 0], set([]), set([1, 2]), set([2, {0|}]),
    ω, 1/(ω + 1), ω^(1/2) - 1, *ω, nim(ω), 1/3 + *, hackenbush("BR[RB]"), *ω + *ω,
    set([1]), set([[1 => 0]]), grid("x.|#o"), grid("x.#o"), grid(0, 0), north, direction(-1, 0), direction(2, 1), graph([]),
    graph([[1, "a"], [2]]), graph([[1, "a"], [2]], "x.."), graph([[0, 0, "red"], [0, 0, "R"]]))";
constexpr std::string_view other_samples =
    R"(genus(*), genus(kayles(4)), "1^031", misere_quotient(*2), misere_quotient(nim, 3),
    misere_quotient(*2)[*], misere_quotient(kayles, 5)[1], "a", print(), moves(*, left)[1], 1..10^30, len, x -> x, kayles, octal("0.4"),
    octal("0.4"), thermograph(±1), thermograph({1|-1}), game_tree(*), game_tree({0|0}), heap, heap(2))";

void expect_laws(Call& call, const Object& a, const Object& b) {
  Engine& engine = call.engine();
  SCOPED_TRACE(call.describe(a) + " and " + call.describe(b));
  for (const By by : {By::value, By::form}) {
    EXPECT_TRUE(are_equal(engine, a, a, by));
    EXPECT_EQ(are_equal(engine, a, b, by), are_equal(engine, b, a, by));
    EXPECT_TRUE(!are_equal(engine, a, b, by) || hash_of(engine, a, by) == hash_of(engine, b, by));
  }
  EXPECT_TRUE(!have_same_form(engine, a, b) || are_equal(engine, a, b));
  const auto order = [&call](const Object& x, const Object& y) -> std::optional<Relation> {
    try {
      return relation_between(call.interpreter(), x, y);
    } catch (const Error&) {
      return std::nullopt;
    }
  };
  const auto forward = order(a, b);
  const auto backward = order(b, a);
  ASSERT_EQ(forward.has_value(), backward.has_value());
  EXPECT_EQ(forward == Relation::less, backward == Relation::greater);
  EXPECT_TRUE(!forward || (forward == Relation::equal) == are_equal(engine, a, b));
}

TEST(Types, EveryPairKeepsTheLawsOfEqualityHashingAndOrder) {
  TypeBench bench;
  bench.probe("game heap(n) = {heap(k) for k in 0..n-1}; probe(" + std::string(typable_samples) +
                  ", " + std::string(other_samples) + ")",
              [](Call& call) {
                for (const Object& a : call.objects()) {
                  for (const Object& b : call.objects()) expect_laws(call, a, b);
                }
              });
}

TEST(Types, WhatIsPrintedReadsBack) {
  TypeBench bench;
  for (const Notation notation : {Notation::book, Notation::ascii}) {
    for (const By by : {By::value, By::form}) {
      std::string text;
      bench.probe("xs = [" + std::string(typable_samples) + "]; probe(xs)", [&](Call& call) {
        text =
            (by == By::value ? full_text : form_text)(call.engine(), call.objects()[0], notation);
      });
      bench.probe("probe(xs, " + text + ")", [&](Call& call) {
        EXPECT_TRUE(are_equal(call.engine(), call.objects()[0], call.objects()[1], by)) << text;
      });
    }
  }
}

TEST(Types, ANewTypeHasWhatItImplementsOnEitherSide) {
  TypeBench bench;
  bench.run("r = row(1, *)");
  EXPECT_EQ(bench.run("[r + r, 1 + r, r + ↑ + 1, 1 - r, sum([r, r])]"),
            "[row(2, 0), row(2, 1*), row(2↑, 1↑*), row(0, 1*), row(2, 0)]");
  EXPECT_EQ(
      bench.run("[r[2], r[1..1], len(r), * in r, 2 in r, [x for x in r], map(r, str), sum(r)]"),
      R"([*, [1], 2, true, false, [1, *], ["1", "*"], 1*])");
  EXPECT_EQ(bench.run("unique([r, row({0|}, {0|0}), [1, *]])"), "[row(1, *), [1, *]]");
}

TEST(Types, WhatATypeLacksIsAnErrorThatNamesIt) {
  TypeBench bench;
  EXPECT_EQ(bench.run("2 * row(1)"), "cannot multiply 2 by a row");
  EXPECT_EQ(bench.run("row(1) < 2"), "cannot compare a row with 2");
  EXPECT_EQ(bench.run("row(1) / 2"), "what is divided must be a number, not a row");
  for (const char* use :
       {"t + 1", "1 - t", "-t", "t[1]", "len(t)", "1 in t", "[x for x in t]", "{t|}"}) {
    EXPECT_THAT(bench.run(std::string("t = thermograph(0); ") + use),
                testing::HasSubstr("a thermograph"));
    EXPECT_EQ(bench.ending, Ending::error) << use;
  }
}

TEST(Lists, AnItemChangesInPlaceOnlyForASoleOwner) {
  TypeBench bench;
  bench.probe("probe(len)", [](Call& call) {
    Object list = Objects(100, Object(0));
    const Object* const place = list.items().data();
    type_of(list).set_item(call.interpreter(), list, 1, 5);
    EXPECT_EQ(list.items().data(), place);
    const Object slice = slice_of(list, 1, 90);
    type_of(list).set_item(call.interpreter(), list, 1, call.objects()[0]);
    EXPECT_EQ(slice.items()[0].word(), 5);
    EXPECT_FALSE(slice.may_hold_function());
    EXPECT_TRUE(Object(Objects(1, list)).may_hold_function());
  });
}

TEST(Lists, SharingAgreesWithCopying) {
  Guard guard;
  Random random(1);
  std::vector<std::pair<Object, std::vector<int>>> pool(4, {Objects(), {}});
  for (int step = 0; step < trials(5000); ++step) {
    auto [list, plain] = random.pick(pool);
    const int size = static_cast<int>(plain.size());
    const std::vector<int> more(static_cast<std::size_t>(random.between(0, 6)), step);
    if (size > 200 || (size > 40 && random.one_in(3))) {
      const int first = random.between(1, 6);
      const int last = size - random.between(0, 6);
      list = slice_of(list, first, last);
      plain = std::vector<int>(plain.begin() + first - 1, plain.begin() + last);
    } else if (random.one_in(2)) {
      extend(guard, list, list_of(more));
      plain.insert(plain.end(), more.begin(), more.end());
    } else {
      const Object tail = std::exchange(list, list_of(more));
      extend(guard, list, tail);
      plain.insert(plain.begin(), more.begin(), more.end());
    }
    pool[static_cast<std::size_t>(random.between(0, 3))] = {list, plain};
    for (const auto& [shared, copied] : pool) {
      ASSERT_TRUE(std::ranges::equal(shared.items(), copied, {}, &Object::word)) << step;
    }
  }
}

TEST(Closures, ThoseThatHoldOneAnotherAreFreedAndTheRestAreKept) {
  for (const char* inner :
       {"def f(n) = if n == 0 then k else f(n - 1) end",
        "def f(n) = if n == 0 then k else g(n - 1) end; def g(n) = f(n)",
        "fs = repeat(0, 50) + [n -> if n == 0 then k else fs[51](n - 1) end]; f = fs[51]",
        "game g(n) = {g(n - 1) for j in 1..n |}; f = n -> if n == 0 then k else f(n - 1) end"}) {
    TypeBench bench;
    bench.probe(std::string("def make(k)\n") + inner + "\nreturn f\nend\n" +
                    "kept = make(7); for i in 1..1000 do x = make(i)(3) end; probe()",
                [inner](Call& call) {
                  EXPECT_LT(call.interpreter().names().shared_variable_count(), 100) << inner;
                });
    EXPECT_EQ(bench.run("kept(5)"), "7") << inner;
  }
}

}  // namespace
}  // namespace upstar::test
