#include <gtest/gtest.h>

#include <array>

#include "lang/runtime/convert.hpp"
#include "tests/lang/runtime/recorder.hpp"
#include "tests/support/random.hpp"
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

}  // namespace
}  // namespace upstar::test
