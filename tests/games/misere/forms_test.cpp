#include "games/misere/forms.hpp"

#include <gtest/gtest.h>

#include <set>

#include "games/analysis.hpp"
#include "tests/games/misere/plain_misere.hpp"
#include "tests/support/small_thread.hpp"
#include "values/misere/names.hpp"

namespace upstar::test {
namespace {

using misere::Form;

class MisereForms : public testing::Test {
 protected:
  Form form_of(const PositionPtr& g) { return misere::canonical_form(engine, *g); }
  PositionPtr position_of(Form g) { return misere::position_of_form(engine, g); }
  PositionPtr any_game(int depth = 3) { return random_impartial(random, engine, depth); }
  std::string text_of(const PositionPtr& g) { return g->form(engine, Notation::ascii); }

  Engine engine{cache_size()};
  Random random{13};
  PlainMisere plain{engine};
};

TEST_F(MisereForms, AGameAndItsFormHaveOneOutcomeInEverySum) {
  for (int trial = 0; trial < trials(300); ++trial) {
    const PositionPtr g = any_game();
    const PositionPtr form = position_of(form_of(g));
    for (int other = 0; other < 8; ++other) {
      const PositionPtr x = any_game(2);
      ASSERT_EQ(plain.is_p({g, x}), plain.is_p({form, x})) << text_of(g) << " + " << text_of(x);
    }
  }
}

TEST_F(MisereForms, GamesWithDifferentFormsAreToldApart) {
  misere::FormStore& store = misere::store_of(engine);
  std::map<std::string, std::map<Form, PositionPtr>> by_genus;
  for (int trial = 0; trial < trials(150); ++trial) {
    const PositionPtr g = any_game();
    by_genus[misere::genus_of(engine, *g).text(Notation::ascii)][form_of(g)] = g;
  }
  int pairs = 0;
  for (const auto& [genus, games] : by_genus) {
    for (auto g = games.begin(), h = std::next(g); h != games.end(); ++g, ++h, ++pairs) {
      const PositionPtr x = position_of(misere::distinguisher(store, g->first, h->first));
      ASSERT_NE(plain.is_p({g->second, x}), plain.is_p({h->second, x}))
          << text_of(g->second) << " and " << text_of(h->second);
    }
  }
  EXPECT_GT(pairs, trials(20));
}

TEST_F(MisereForms, ASumOfFormsIsTheFormOfTheSumsOptions) {
  misere::FormStore& store = misere::store_of(engine);
  const std::function<Form(const Position&)> by_tree = [&](const Position& g) {
    misere::Forms options;
    for (const PositionPtr& option : g.options(engine, Player::left)) {
      options.push_back(by_tree(*option));
    }
    return store.make(options);
  };
  for (int trial = 0; trial < trials(25); ++trial) {
    const PositionPtr g = any_game(1);
    const PositionPtr h = value_position(engine.store().nimber(random.between(0, 3)));
    ASSERT_EQ(store.add(form_of(g), form_of(h)), by_tree(*sum_position({g, h}))) << text_of(g);
  }
  for (int trial = 0; trial < trials(60); ++trial) {
    const Positions terms = {any_game(2), any_game(2), any_game(2)};
    const PositionPtr sum = position_of(store.add(form_of(terms[0]), form_of(terms[1])));
    ASSERT_EQ(plain.is_p(terms), plain.is_p({sum, terms[2]}));
    ASSERT_EQ(by_tree(*terms[0]), form_of(terms[0]));
  }
}

// The counts are Conway's.
TEST_F(MisereForms, TwentyTwoAreBornByDayFour) {
  misere::FormStore& store = misere::store_of(engine);
  misere::Forms born = {Form::zero};
  for (const std::size_t count : {2U, 3U, 5U, 22U}) {
    std::set<Form> next;
    for (std::size_t subset = 0; subset < std::size_t{1} << born.size(); ++subset) {
      misere::Forms options;
      for (std::size_t index = 0; index < born.size(); ++index) {
        if ((subset >> index & 1U) != 0) options.push_back(born[index]);
      }
      next.insert(store.make(options));
    }
    born.assign(next.begin(), next.end());
    EXPECT_EQ(born.size(), count);
  }
}

TEST_F(MisereForms, TheGenusFollowsItsDefinition) {
  for (int trial = 0; trial < trials(120); ++trial) {
    const PositionPtr g =
        random.one_in(2) ? any_game() : random_heaps(random, random_rules(random), 2, 8);
    const misere::Genus genus = misere::genus_of(engine, *g);
    SCOPED_TRACE(text_of(g));
    EXPECT_EQ(engine.store().nimber(genus.nim_value), g->value(engine));
    Positions terms = {g};
    for (std::size_t twos = 0; twos < genus.exponents.size() + 2; ++twos) {
      ASSERT_EQ(genus.exponent(twos), plain.misere_nim_value(terms));
      terms.push_back(value_position(engine.store().nimber(2)));
    }
    for (const Notation notation : {Notation::book, Notation::ascii}) {
      EXPECT_EQ(misere::read_genus(genus.text(notation)), genus);
    }
  }
}

TEST_F(MisereForms, TheShortWaysToATemperAgreeWithTheForm) {
  for (int trial = 0; trial < trials(200); ++trial) {
    const PositionPtr g =
        random.one_in(2) ? any_game() : random_heaps(random, random_rules(random), 2, 9);
    const Form form = form_of(g);
    const misere::FormStore& store = misere::store_of(engine);
    for (const auto temper :
         {misere::Temper::tame, misere::Temper::restive, misere::Temper::restless}) {
      ASSERT_EQ(misere::has_temper(engine, *g, temper), store.temper(form) == temper) << text_of(g);
    }
    const auto is_like_nim = [&](Form follower) {
      return misere::genus_of(engine, *position_of(follower)).is_tame();
    };
    EXPECT_EQ(std::ranges::all_of(store.followers(form), is_like_nim),
              store.temper(form) == misere::Temper::tame);
  }
}

TEST_F(MisereForms, OutlastForgetting) {
  const PositionPtr g = heaps::heaps_position(heaps::kayles_rules(), {9});
  const PositionPtr kept = position_of(form_of(g));
  engine.forget();
  EXPECT_EQ(form_of(g), misere::as_form(*kept));
}

TEST(DeepMisereForms, NeedNoDeepStack) {
  on_small_thread(512, [] {
    constexpr std::uint32_t depth = 20'000;
    Engine engine;
    const Guard::Watch watch(engine.guard(), {});
    misere::FormStore& store = misere::store_of(engine);
    Form g = store.nim_heap(2);
    for (std::uint32_t day = 2; day < depth; ++day) g = store.make({g});
    const PositionPtr position = misere::position_of_form(engine, g);
    EXPECT_EQ(store.birthday(store.add(g, store.nim_heap(2))), depth + 2);
    EXPECT_EQ(misere::conway_name(store, g, Notation::ascii), "2" + std::string(depth - 2, '#'));
    EXPECT_EQ(misere::genus_of(engine, *position).text(Notation::ascii), "1^13");
    EXPECT_EQ(misere_outcome(engine, *position), Outcome::next);
  });
}

}  // namespace
}  // namespace upstar::test
