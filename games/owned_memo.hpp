#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "games/engine.hpp"

namespace upstar {

namespace detail {

using MemoSlot = std::shared_ptr<void>;

// Empties the slots that are still alive when the engine forgets.
class MemoSlots {
 public:
  explicit MemoSlots(Engine& /*engine*/) {}
  MemoSlots(const MemoSlots&) = delete;
  MemoSlots& operator=(const MemoSlots&) = delete;
  ~MemoSlots() {
    for (const auto& slot : slots_) {
      if (const auto living = slot.lock()) living->reset();
    }
  }

  void add(const std::shared_ptr<MemoSlot>& slot) {
    if (slots_.size() == slots_.capacity()) {
      std::erase_if(slots_, [](const auto& old) { return old.expired(); });
      slots_.reserve(2 * slots_.size());
    }
    slots_.push_back(slot);
  }

 private:
  std::vector<std::weak_ptr<MemoSlot>> slots_;
};

}  // namespace detail

// Like Engine::memo(), for a table that serves one owner, such as one graph: it also goes when its
// owner does.
template <class Memo>
class OwnedMemo {
 public:
  // Built from the engine and the arguments on first use.
  template <class... Arguments>
  Memo& get(Engine& engine, const Arguments&... arguments) const {
    if (*slot_ == nullptr) {
      engine.memo<detail::MemoSlots>().add(slot_);
      *slot_ = std::make_shared<Memo>(engine, arguments...);
    }
    return *static_cast<Memo*>(slot_->get());
  }

 private:
  std::shared_ptr<detail::MemoSlot> slot_ = std::make_shared<detail::MemoSlot>();
};

}  // namespace upstar
