#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "games/misere/catalogue.hpp"
#include "games/misere/heap_row.hpp"
#include "values/misere/spelling.hpp"
#include "values/misere/winner_search.hpp"

namespace upstar::misere {

// All that matters about a tame game.
struct Tameness {
  Integer nim_value;
  bool is_fickle = true;

  void add(const Tameness& other);
  bool is_p_position() const { return nim_value == (is_fickle ? 1 : 0); }
};

// Tells who wins sums of impartial parts: by tameness, by a quotient that it proves as it goes, or
// by a search that stops wherever one of those applies. The effort that it gives to reading the
// parts and to the quotient is bounded. The parts are as unsigned_parts() gives them.
class Strategy {
 public:
  // One that suits these parts and their followers. The engine keeps the latest few.
  static std::shared_ptr<Strategy> of(Engine& engine, const Positions& parts);
  // Whether of() would give one that has little left to read.
  static bool is_at_hand(Engine& engine, const Positions& parts);

  explicit Strategy(Engine& engine);

  // Each of these gives nothing if the parts are too large to read.
  std::optional<bool> is_p_position(const Positions& parts);
  // Nothing either unless all the parts are tame.
  std::optional<Tameness> tameness(const Positions& parts);
  // Whether their followers are tame too, as written.
  bool is_tame_throughout(const Positions& parts);
  // The image of each part. Nothing either unless a quotient covers them all.
  std::optional<Elements> images(const Positions& parts);

  // Of the last images().
  const Monoid& monoid() const { return *quotient_.monoid(); }
  Spelling spelling() const;
  // From which heap, and how, outcomes repeat, if that has been proved.
  std::optional<heaps::Period> period(const heaps::Rules& rules) const;

 private:
  struct Heap {
    HeapRow* row;
    Integer size;
  };

  bool has_read(const Positions& parts) const;
  std::optional<Heap> heap_of(const Position& part);
  bool read(const Position& part);
  bool read_heap(HeapRow& row, const Integer& size);
  bool read_all(const Positions& parts);
  bool is_beyond_row(const Position& part);
  Sum sum_of(const Position& part);
  bool within(std::uint64_t& steps_left, const std::function<void()>& work);

  Engine& engine_;
  Effort effort_;
  Family family_;
  Catalogue catalogue_;
  std::map<std::string, HeapRow> rows_;
  QuotientSearch quotient_;
  WinnerSearch search_;
  // Each is a few tenths of a second.
  std::uint64_t reading_steps_left_ = 300'000;
  std::uint64_t quotient_steps_left_ = 3'000'000;
  bool has_had_more_steps_ = false;
};

// Whether some part is a heap with too many followers to go through one by one.
bool has_large_heap(Engine& engine, const Positions& parts);

// The winning moves in an impartial position. Two may lead to the same form. Nothing if the
// strategy cannot judge some move.
std::optional<Moves> winning_moves_by(Engine& engine, Strategy& strategy, const Position& g,
                                      Player player);

}  // namespace upstar::misere
