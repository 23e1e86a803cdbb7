#include "lang/runtime/slot_stack.hpp"

#include <algorithm>

namespace upstar {

Object* SlotStack::enter_chunk(std::size_t count) {
  constexpr std::size_t least_slots = 1024;
  if (chunks_in_use_ == chunks_.size()) chunks_.emplace_back();
  Objects& chunk = chunks_[chunks_in_use_];
  if (chunk.size() < count) chunk.resize(std::max(count, least_slots), Object::unset());
  ++chunks_in_use_;
  end_ = chunk.data() + chunk.size();
  return chunk.data();
}

void SlotStack::leave_chunk() {
  --chunks_in_use_;
  end_ = chunks_in_use_ == 0 ? nullptr : std::to_address(chunks_[chunks_in_use_ - 1].end());
}

}  // namespace upstar
