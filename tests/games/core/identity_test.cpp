#include <gtest/gtest.h>

#include <map>
#include <string>
#include <utility>

#include "games/analysis.hpp"
#include "games/borrowed.hpp"
#include "games/compose.hpp"
#include "games/presentation.hpp"
#include "games/shortcuts.hpp"
#include "tests/support/positions.hpp"
#include "values/support/errors.hpp"

namespace upstar::test {
namespace {

// Has no more than a position must have. If it is loopy, either player can pass.
class Named final : public Position {
 public:
  Named(std::string name, Theory theory) : Position(theory), name_(std::move(name)) {}

  Moves moves(Engine& /*engine*/, Player /*player*/) const override {
    return is_short() ? Moves{} : Moves{{"pass", shared_from_this()}};
  }
  std::string form(Engine& /*engine*/, Notation /*notation*/) const override { return name_; }

 private:
  std::string name_;
};

PositionPtr named(std::string name, Theory theory = Theory::short_game) {
  return std::make_shared<Named>(std::move(name), theory);
}

TEST(Identities, AreEqualJustForTheSameFormWhateverIsForgotten) {
  Engine engine;
  Random random{5};
  std::map<std::string, PositionPtr> by_form;
  std::map<Identity, std::string> forms;
  const auto leaf = [&] {
    return named(std::string(std::size_t{150} * random.between(1, 3), 'x'));
  };
  for (int trial = 0; trial < trials(500); ++trial) {
    const Positions made = {leaf(),
                            sum_position({leaf(), leaf()}),
                            negative_position(leaf()),
                            form_position({leaf()}, {leaf()}),
                            form_position({leaf(), leaf()}, {}),
                            ordinal_sum_position(leaf(), leaf()),
                            multiple_position(random.between(2, 3), leaf())};
    const PositionPtr& g = made[random.between(0, 6)];
    const std::string form = g->form(engine, Notation::ascii);
    ASSERT_EQ(forms.try_emplace(g->identity(engine), form).first->second, form);
    ASSERT_EQ(by_form.try_emplace(form, g).first->second->identity(engine), g->identity(engine));
    if (random.one_in(20)) by_form.erase(by_form.begin());
    if (random.one_in(10)) engine.forget();
  }
}

TEST(Identities, OutliveThePositionThatFirstHadThem) {
  Engine engine;
  for (const std::string& form : {std::string("x"), std::string(1000, 'x')}) {
    PositionPtr first = named(form);
    const PositionPtr second = named(form);
    const Identity identity = first->identity(engine);
    EXPECT_EQ(second->identity(engine), identity);
    first = nullptr;
    engine.forget();
    EXPECT_EQ(named(form)->identity(engine), identity);
  }
}

TEST(Identities, TakeNoRoomOnceTheirPositionsHaveGone) {
  Engine engine;
  for (int count = 0; count < 20'000; ++count) {
    negative_position(named("x" + std::to_string(count)))->identity(engine);
  }
  EXPECT_LT(engine.identities().size(), 2000);
  engine.forget();
  EXPECT_EQ(engine.identities().size(), 0);
}

TEST(Theories, AreInheritedByWhatIsMadeFromAPosition) {
  const PositionPtr dud = named("dud", Theory::loopy);
  const PositionPtr zero = value_position({});
  for (const PositionPtr& g :
       {sum_position({zero, dud}), form_position({}, {dud}), negative_position(dud),
        multiple_position(2, dud), ordinal_sum_position(zero, dud)}) {
    EXPECT_EQ(g->theory(), Theory::loopy);
  }
  EXPECT_EQ(sum_position({dud, named("omega", Theory::infinite)})->theory(),
            Theory::loopy_and_infinite);
}

TEST(Theories, KeepShortcutsFromGamesThatAreNotShort) {
  Engine engine;
  const PositionPtr dud = named("dud", Theory::loopy);
  const PositionPtr g = sum_position({dud, negative_position(dud)});
  EXPECT_EQ(distinct_moves(engine, *g, Player::left).size(), 1);
  EXPECT_EQ(g->parts(engine).size(), 2);
  EXPECT_EQ(figures_of(engine, *g, Notation::ascii).size(), 3);
  EXPECT_FALSE(g->is_value_within_reach(engine));
  EXPECT_THROW(outcome(engine, *g), Error);
  EXPECT_THROW(difference_position(engine, *dud, *dud), Error);
  EXPECT_THROW(misere_outcome(engine, *g), Error);
  EXPECT_THROW(is_canonical(engine, *g), Error);
  try {
    g->value(engine);
    ADD_FAILURE();
  } catch (const Error& error) {
    EXPECT_STREQ(error.what(), "this needs a short game, and dud - dud is loopy");
  }
}

struct Tally {
  explicit Tally(Engine& /*engine*/) {}
  std::size_t size() const { return entries; }
  std::size_t entries = 0;
};

TEST(BorrowedTables, StartAfreshAfterManySmallQuestions) {
  Engine engine;
  constexpr std::size_t kept = Borrowed<Tally>::entries_always_kept;
  for (int question = 0; question <= 100; ++question)
    Borrowed<Tally>(engine)->entries += kept / 100;
  EXPECT_EQ(Borrowed<Tally>(engine)->entries, 0);
}

TEST(BorrowedTables, KeepTheWorkOfALargeQuestion) {
  Engine engine;
  constexpr std::size_t large = 10 * Borrowed<Tally>::entries_always_kept;
  {
    const Borrowed<Tally> outer(engine);
    outer->entries = large;
    EXPECT_EQ(Borrowed<Tally>(engine)->entries, large);
  }
  EXPECT_EQ(Borrowed<Tally>(engine)->entries, large);
}

}  // namespace
}  // namespace upstar::test
