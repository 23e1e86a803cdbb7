#pragma once

#include <cstddef>
#include <vector>

#include "lang/runtime/object.hpp"

namespace upstar {

// Room for arguments and local names. Slots never move, and are unset until they are written.
class SlotStack {
 public:
  // Holds some slots for as long as it lives.
  class Slots {
   public:
    Slots(SlotStack& stack, std::size_t count)
        : stack_(stack), old_top_(stack.top_), start_(stack.top_) {
      if (count > static_cast<std::size_t>(stack.end_ - start_)) [[unlikely]] {
        start_ = stack.enter_chunk(count);
        starts_chunk_ = true;
      }
      stack.top_ = start_ + count;
    }
    Slots(const Slots&) = delete;
    Slots& operator=(const Slots&) = delete;
    ~Slots() {
      for (Object* slot = start_; slot != stack_.top_; ++slot) *slot = Object::unset();
      if (starts_chunk_) [[unlikely]] {
        stack_.leave_chunk();
      }
      stack_.top_ = old_top_;
    }

    Object* start() const { return start_; }

   private:
    SlotStack& stack_;
    Object* old_top_;
    Object* start_;
    bool starts_chunk_ = false;
  };

 private:
  Object* enter_chunk(std::size_t count);
  void leave_chunk();

  std::vector<Objects> chunks_;
  std::size_t chunks_in_use_ = 0;
  Object* top_ = nullptr;
  Object* end_ = nullptr;
};

}  // namespace upstar
