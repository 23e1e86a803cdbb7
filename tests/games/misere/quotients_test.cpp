#include "games/misere/quotient.hpp"

#include <gtest/gtest.h>

#include <set>

#include "tests/games/misere/plain_misere.hpp"
#include "values/misere/verifier.hpp"

namespace upstar::test {
namespace {

using misere::Element;
using misere::Quotient;

void expect_reduced(const misere::Monoid& monoid) {
  std::set<std::vector<bool>> outcomes;
  for (std::size_t a = 0; a < monoid.order(); ++a) {
    std::vector<bool> beside(monoid.order());
    for (std::size_t b = 0; b < monoid.order(); ++b) {
      beside[b] = monoid.is_p(monoid.product(static_cast<Element>(a), static_cast<Element>(b)));
    }
    outcomes.insert(beside);
  }
  EXPECT_EQ(outcomes.size(), monoid.order());
}

// Each word reads back, and each relation holds.
void expect_presented(const Quotient& quotient) {
  const misere::Monoid& monoid = *quotient.monoid;
  EXPECT_EQ(quotient.spelling.elements().size(), monoid.order());
  for (const Element element : quotient.spelling.elements()) {
    EXPECT_EQ(quotient.spelling.read(monoid, quotient.spelling.word(element, Notation::book)),
              element);
  }
  for (const std::string& relation : quotient.spelling.relations(Notation::ascii)) {
    const std::size_t sign = relation.find(" = ");
    EXPECT_EQ(quotient.spelling.read(monoid, relation.substr(0, sign)),
              quotient.spelling.read(monoid, relation.substr(sign + 3)));
  }
}

std::optional<Quotient> finite(const std::function<Quotient()>& find) {
  try {
    return find();
  } catch (const LimitReached&) {
    return std::nullopt;
  }
}

// Some quotients take long to find infinite.
std::optional<Quotient> quickly(Engine& engine, const std::function<Quotient()>& find) {
  const Guard::Allowance allowance(engine.guard(), 30'000);
  return finite(find);
}

TEST(MisereQuotients, OfRandomOctalGamesGiveEveryOutcome) {
  Engine engine(cache_size());
  Random random(17);
  int wild = 0;
  for (int trial = 0; trial < trials(60); ++trial) {
    constexpr int largest = 9;
    const heaps::RulesPtr rules = random_rules(random);
    const auto quotient =
        quickly(engine, [&] { return misere::quotient_of_heaps(engine, rules, largest); });
    if (!quotient) continue;
    SCOPED_TRACE(rules->name);
    wild += quotient->p_portion().size() > 2 ? 1 : 0;
    expect_reduced(*quotient->monoid);
    expect_presented(*quotient);
    PlainMisere plain(engine);
    for (int sum = 0; sum < 20; ++sum) {
      const PositionPtr g = random_heaps(random, rules, 3, largest);
      ASSERT_EQ(quotient->monoid->is_p(*quotient->image(engine, *g)), plain.is_p({g}))
          << g->form(engine, Notation::ascii);
    }
  }
  EXPECT_GT(wild, trials(5));
}

TEST(MisereQuotients, OfRandomGamesGiveEveryOutcome) {
  Engine engine(cache_size());
  Random random(19);
  PlainMisere plain(engine);
  int found = 0;
  for (int trial = 0; trial < trials(60); ++trial) {
    const PositionPtr g = random_impartial(random, engine, 3);
    const auto quotient = quickly(engine, [&] { return misere::quotient_of_games(engine, {g}); });
    if (!quotient) continue;
    ++found;
    expect_reduced(*quotient->monoid);
    for (int sum = 0; sum < 15; ++sum) {
      Positions terms(static_cast<std::size_t>(random.between(1, 4)));
      for (PositionPtr& term : terms) term = random.pick(quotient->parts).part;
      ASSERT_EQ(quotient->monoid->is_p(*quotient->image(engine, *sum_position(terms))),
                plain.is_p(terms))
          << g->form(engine, Notation::ascii);
    }
  }
  EXPECT_GT(found, trials(30));
}

// The heaps past the proof are solved one by one, as games, with no period in sight.
TEST(MisereQuotients, AProvedPeriodHoldsPastItsProof) {
  Engine engine(cache_size());
  Random random(23);
  int proved = 0;
  for (int trial = 0; trial < trials(50); ++trial) {
    const heaps::RulesPtr rules = random_rules(random);
    const auto periodic =
        quickly(engine, [&] { return misere::quotient_of_heaps(engine, rules, std::nullopt); });
    if (!periodic || periodic->period->proved_at > 30) continue;
    ++proved;
    Positions all;
    while (all.size() < 2 * periodic->period->proved_at + 5) {
      all.push_back(heaps::heaps_position(rules, {all.size()}));
    }
    const Quotient direct = misere::quotient_of_heaps(engine, rules->name, all);
    ASSERT_EQ(direct.monoid->order(), periodic->monoid->order()) << rules->name;
    for (std::size_t heap = 0; heap < all.size(); ++heap) {
      ASSERT_EQ(direct.spelling.word(direct.heaps[heap], Notation::ascii),
                periodic->spelling.word(*periodic->image(heap), Notation::ascii))
          << rules->name << " at " << heap;
    }
  }
  EXPECT_GT(proved, trials(10));
}

// Heaps 1 to 12 generate the quotient, and after that only one image can be right.
TEST(MisereQuotients, TheVerifierRefusesEachWrongImage) {
  Engine engine;
  const Quotient kayles = misere::quotient_of_heaps(engine, heaps::kayles_rules(), 24);
  misere::Effort effort(engine.guard());
  misere::Verifier verifier(effort, kayles.monoid);
  for (std::size_t heap = 1; heap <= 24; ++heap) {
    std::set<Element> images;
    const PositionPtr g = heaps::heaps_position(kayles.rules, {heap});
    for (const PositionPtr& option : g->options(engine, Player::left)) {
      images.insert(*kayles.image(engine, *option));
    }
    const misere::Elements options(images.begin(), images.end());
    for (const Element image : kayles.spelling.elements()) {
      if (heap > 12 && image != kayles.heaps[heap]) {
        EXPECT_FALSE(verifier.admit(image, options)) << heap;
      }
    }
    ASSERT_TRUE(verifier.admit(kayles.heaps[heap], options));
  }
}

}  // namespace
}  // namespace upstar::test
