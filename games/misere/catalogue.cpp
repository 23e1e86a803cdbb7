#include "games/misere/catalogue.hpp"

#include <algorithm>
#include <utility>

#include "games/compose.hpp"
#include "games/shortcuts.hpp"

namespace upstar::misere {

Positions unsigned_parts(Engine& engine, const Position& g) {
  Positions parts = parts_or_whole(engine, g);
  for (PositionPtr& part : parts) {
    if (part->shape() == Shape::negative) part = PositionPtr(inner_of(*part));
  }
  return parts;
}

struct Catalogue::Visit {
  PositionPtr part;
  Positions options;  // still to be read
  Positions parts{};  // of the option being read, still to be added
  std::vector<Sum> sums{};
};

const Sum* Catalogue::find(const Position& part) const {
  const auto place = places_.find(part.identity(engine_));
  return place != places_.end() ? &entries_[place->second].sum : nullptr;
}

Sum Catalogue::read(const Position& g) {
  Sum parts;
  for (const PositionPtr& part : unsigned_parts(engine_, g)) {
    if (find(*part) == nullptr) read_part(part);
    parts += *find(*part);
  }
  return tidied(std::move(parts));
}

void Catalogue::read_part(const PositionPtr& part) {
  std::vector<Visit> line;
  for (enter(part, line); !line.empty();) {
    engine_.guard().poll();
    Visit& visit = line.back();
    if (!visit.parts.empty()) {
      if (const Sum* known = find(*visit.parts.back())) {
        visit.sums.back() = plus(visit.sums.back(), *known);
        visit.parts.pop_back();
      } else {
        enter(PositionPtr(visit.parts.back()), line);
      }
    } else if (!visit.options.empty()) {
      visit.parts = unsigned_parts(engine_, *visit.options.back());
      visit.options.pop_back();
      visit.sums.emplace_back();
    } else {
      record(visit.part, family_.add(std::move(visit.sums)));
      line.pop_back();
    }
  }
}

void Catalogue::enter(const PositionPtr& part, std::vector<Visit>& line) {
  if (const std::optional<Integer> heap = as_nim_heap(engine_, *part)) {
    Sum sum = family_.nim_heap(*heap);
    for (; nimbers_met_ < *heap; ++nimbers_met_) {
      const PositionPtr smaller = value_position(engine_.store().nimber(nimbers_met_));
      if (find(*smaller) == nullptr) record(smaller, family_.nim_heaps()[nimbers_met_]);
    }
    return record(part, std::move(sum));
  }
  Positions options = part->options(engine_, Player::left);
  effort_.spend(options.size());
  std::ranges::reverse(options);
  line.push_back({part, std::move(options)});
}

void Catalogue::record(const PositionPtr& part, Sum sum) {
  const Identity identity = part->identity(engine_);
  entries_.push_back({part, std::move(sum)});
  places_.emplace(identity, entries_.size() - 1);
}

}  // namespace upstar::misere
