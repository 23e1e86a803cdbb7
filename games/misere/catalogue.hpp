#pragma once

#include <unordered_map>
#include <vector>

#include "games/position.hpp"
#include "values/misere/effort.hpp"
#include "values/misere/family.hpp"

namespace upstar::misere {

// Reads impartial positions into a family, by their options and parts alone.
class Catalogue {
 public:
  struct Entry {
    PositionPtr part;
    Sum sum;
  };

  Catalogue(Engine& engine, Effort& effort, Family& family)
      : engine_(engine), effort_(effort), family_(family) {}

  // It spends a step on each option.
  Sum read(const Position& g);
  // Of a position with no parts. Null unless it has been read.
  const Sum* find(const Position& part) const;

  // Each part that has been met, after those of its options.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  struct Visit;

  void read_part(const PositionPtr& part);
  void enter(const PositionPtr& part, std::vector<Visit>& line);
  void record(const PositionPtr& part, Sum sum);

  Engine& engine_;
  Effort& effort_;
  Family& family_;
  std::vector<Entry> entries_;
  std::unordered_map<Identity, std::size_t, Hash> places_;
  std::size_t nimbers_met_ = 0;
};

// The parts of an impartial position, without the minus signs, which change nothing.
Positions unsigned_parts(Engine& engine, const Position& g);

}  // namespace upstar::misere
