#include "lang/runtime/variables.hpp"

#include <algorithm>
#include <unordered_map>

namespace upstar {
namespace {

// Finds the boxes that are owned only by one another. A box with more owners than were met on the
// way is held from outside, and so is all that it leads to.
class CycleSearch {
 public:
  void start_from(Box& start) {
    if (!owners_met_.try_emplace(&start, 0).second) return;
    walk(start, [this](Box& part) {
      const auto [entry, is_new] = owners_met_.try_emplace(&part, 0);
      ++entry->second;
      return is_new;
    });
  }

  // Gives the work that was spent on boxes that are alive.
  std::size_t mark_the_living() {
    steps_ = 0;
    for (auto& [box, owners] : owners_met_) {
      if (owners == alive || owners == box->owner_count()) continue;
      owners = alive;
      walk(*box,
           [this](Box& part) { return std::exchange(owners_met_.at(&part), alive) != alive; });
    }
    return steps_;
  }

  bool is_dead(Box& box) const {
    const auto found = owners_met_.find(&box);
    return found != owners_met_.end() && found->second != alive;
  }

 private:
  static constexpr std::size_t alive = SIZE_MAX;

  // Goes on into each part for which `meet` gives true.
  template <class Meet>
  void walk(Box& start, Meet meet) {
    for (waiting_.push_back(&start); !waiting_.empty();) {
      Box& box = *waiting_.back();
      waiting_.pop_back();
      if (box.shares_parts()) continue;
      for (const Object& part : box.parts()) {
        ++steps_;
        const bool may_lead_on = part.is(Object::Kind::variable) || part.may_hold_function();
        if (may_lead_on && meet(part.box<Box>())) waiting_.push_back(&part.box<Box>());
      }
    }
  }

  std::unordered_map<Box*, std::size_t> owners_met_;
  std::vector<Box*> waiting_;
  std::size_t steps_ = 0;
};

}  // namespace

class SharedVariables::Member final : public Variable {
 public:
  explicit Member(std::vector<Member*>& members) : members_(&members), index_(members.size()) {
    members.push_back(this);
  }
  Member(const Member&) = delete;
  Member& operator=(const Member&) = delete;
  ~Member() override { resign(); }

  void resign() {
    if (members_ == nullptr) return;
    Member* const last = members_->back();
    (*members_)[last->index_ = index_] = last;
    std::exchange(members_, nullptr)->pop_back();
  }

 private:
  std::vector<Member*>* members_;
  std::size_t index_;
};

SharedVariables::~SharedVariables() {
  // Emptying one may free others, so each leaves the list first.
  while (!members_.empty()) {
    Member& member = *members_.back();
    member.resign();
    const Object released = std::move(member.content);
  }
}

Object SharedVariables::make(Object content) {
  if (members_.size() >= count_to_search_) [[unlikely]] {
    free_cycles();
  }
  Object variable = Object::make<Member>(members_);
  variable.box<Variable>().content = std::move(content);
  return variable;
}

void SharedVariables::free_cycles() {
  CycleSearch search;
  for (Member* member : members_) {
    if (member->content.may_hold_function()) search.start_from(*member);
  }
  const std::size_t work = search.mark_the_living();
  Objects released;
  released.reserve(members_.size());
  for (Member* member : members_) {
    if (search.is_dead(*member)) released.push_back(std::move(member->content));
  }
  released.clear();
  count_to_search_ = members_.size() + std::max({least_pile, members_.size(), work});
}

}  // namespace upstar
