#include "games/search/work_table.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace upstar::test {
namespace {

// All keys want the same place.
struct Crowded {
  int number;

  bool operator==(const Crowded&) const = default;
  static std::uint64_t hash() { return 0; }
};

template <class Key>
struct Noted {
  Key name;
  int note;
  std::uint8_t work;

  Key key() const { return name; }
};

TEST(WorkTable, ForgetsWhatWasLeastWork) {
  Engine engine;
  search::WorkTable<Noted<Crowded>> table(engine);
  table.insert({{0}, 7, search::work_of(UINT64_MAX)});
  for (int number = 1; number <= 100; ++number) table.insert({{number}, 0, search::work_of(9)});
  ASSERT_NE(table.find({0}), nullptr);
  EXPECT_EQ(table.find({0})->note, 7);
  EXPECT_NE(table.find({100}), nullptr);
  EXPECT_EQ(table.find({50}), nullptr);
}

TEST(WorkTable, KeepsMostEntriesAsItGrowsAndOnlyTheLatestOfEach) {
  constexpr int count = 50'000;
  Engine engine;
  search::WorkTable<Noted<int>> table(engine);
  for (int number = 0; number < count; ++number) {
    table.insert({number, -1, search::work_of(100)});
    table.insert({number, 3 * number, search::work_of(0)});
  }
  int kept = 0;
  for (int number = 0; number < 2 * count; ++number) {
    if (const auto* entry = table.find(number)) {
      ASSERT_EQ(entry->note, 3 * number);
      ++kept;
    }
  }
  EXPECT_GT(kept, count / 10 * 9);
}

}  // namespace
}  // namespace upstar::test
