#include <gtest/gtest.h>

#include <array>

#include "games/loopy.hpp"
#include "lang/runtime/convert.hpp"
#include "tests/lang/runtime/recorder.hpp"
#include "tests/support/naive_loopy.hpp"
#include "tests/support/random.hpp"
#include "values/loopy/notation.hpp"
#include "values/operations.hpp"
#include "values/platform/stack.hpp"
#include "values/theory/uptimal.hpp"

namespace upstar::test {
namespace {

// Prints values and reads them back with the interpreter.
class Reader {
 public:
  Store& store() { return recorder_.engine.store(); }

  void expect_round_trip(Value g) {
    for (const Notation notation : {Notation::book, Notation::ascii}) {
      const std::string text = to_text(store(), g, notation);
      const std::string shown = recorder_.run("g = " + text + "\ng");
      const Object& result = recorder_.events.back().object;
      EXPECT_TRUE(result.is_game() && value_of(recorder_.engine, result) == g)
          << text << ' ' << shown;
    }
  }

  // As printed, through `parse`, and as the form that has the value.
  void expect_round_trip(loopy::Game g) {
    const std::optional<loopy::Form> form = form_of(store(), g);
    for (const Notation notation : {Notation::book, Notation::ascii}) {
      const std::string text = to_text(store(), g, notation);
      for (const std::string& input :
           {text, "parse(\"" + text + "\")", form ? to_text(store(), *form, notation) : text}) {
        const std::string shown = recorder_.run("g = " + input + "\ng");
        const Object& result = recorder_.events.back().object;
        ASSERT_TRUE(result.is_game()) << input << ' ' << shown;
        const loopy::Game read =
            loopy_value(recorder_.engine, *position_of(recorder_.engine, result));
        EXPECT_EQ(compare(store(), read, g), Relation::equal) << input << ' ' << shown;
      }
    }
  }

 private:
  Recorder recorder_;
};

// Aims at the printer's special spellings: any number beside any named infinitesimal.
Value random_named_value(Store& store, Random& random) {
  const Integer huge = power_of_two(70);
  const Integer numerator = random.one_in(9) ? huge + 1 : Integer(random.between(-20, 20));
  const Rational number = random.one_in(3) ? 0 : Rational::dyadic(numerator, random.between(0, 4));
  const std::array<Integer, 7> counts = {0, 0, 1, 1, 2, 3, 12};
  const Value star = store.nimber(random.pick(counts));
  Value small = store.leaf({.ups = random.one_in(9) ? huge : random.pick(counts)});
  const int order = random.between(2, 12);
  switch (random.between(0, 4)) {
    case 0:
      small =
          tiny(store, random.one_in(2) ? store.number(abs(number) + 1) : random.value(store, 1));
      break;
    case 1:
      small = store.add(up_power(store, order), star);
      break;
    case 2:
      small = star;
      for (int n = 1; n <= order; ++n) small = store.add(small, up_power(store, n));
      break;
    default:
      small = store.add(small, star);
  }
  return store.add(store.number(number), random.one_in(2) ? small : store.negate(small));
}

TEST(ReadBack, NamedValuesAloneAndAmongOptions) {
  run_on_large_stack([] {
    Reader reader;
    Store& store = reader.store();
    Random random(1);
    for (int trial = 0; trial < trials(1000); ++trial) {
      const Value g = random_named_value(store, random);
      const Value h = random_named_value(store, random);
      reader.expect_round_trip(g);
      reader.expect_round_trip(store.make({g}, {store.negate(g)}));
      reader.expect_round_trip(store.make({g, h}, {store.negate(g), store.negate(h)}));
      reader.expect_round_trip(store.make({store.integer(30), g}, {g, h}));
    }
  });
}

TEST(ReadBack, RandomForms) {
  run_on_large_stack([] {
    Reader reader;
    Store& store = reader.store();
    Random random(2);
    for (int trial = 0; trial < trials(500); ++trial) {
      reader.expect_round_trip(random.value(store, 4));
      reader.expect_round_trip(random.all_small_value(store, 4));
      reader.expect_round_trip(store.add(random.value(store, 2), random.value(store, 2)));
    }
  });
}

TEST(ReadBack, NamedLoopyValuesAloneAndAmongOptions) {
  run_on_large_stack([] {
    Reader reader;
    Store& store = reader.store();
    Random random(3);
    const auto any = [&] {
      loopy::Game g = named(store, static_cast<loopy::Name>(random.between(0, 6)));
      if (random.one_in(5)) g = tiny(store, g);
      if (random.one_in(2)) g = negate(store, g);
      const Rational x(random.between(-3, 3), random.pick(std::array{1, 1, 2, 16}));
      return add(store, g, store.leaf({.number = x, .nimber = std::max(0, random.between(-2, 3))}));
    };
    for (int trial = 0; trial < trials(150); ++trial) {
      const std::array lefts = {any(), any()};
      const std::array rights = {negate(store, lefts[0]), negate(store, lefts[1])};
      reader.expect_round_trip(lefts[0]);
      reader.expect_round_trip(make(store, lefts, rights));
      reader.expect_round_trip(make(store, std::array{lefts[0]}, std::array{rights[0]}));
      reader.expect_round_trip(make(store, std::array{lefts[0]}, std::array{lefts[1]}));
    }
  });
}

TEST(ReadBack, RandomLoopyGraphs) {
  run_on_large_stack([] {
    Reader reader;
    Random random(4);
    for (int trial = 0; trial < trials(300); ++trial) {
      const PlainGraph graph = random_descent(random, random.between(2, 14));
      reader.expect_round_trip(values_of(reader.store(), filled_from(graph)).front());
    }
  });
}

}  // namespace
}  // namespace upstar::test
