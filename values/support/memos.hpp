#pragma once

#include <memory>
#include <utility>
#include <vector>

namespace upstar {

// Holds one object of each type that is asked for, so that a part of the program can keep its
// tables between calls without global state. They can all be dropped between computations.
class Memos {
 public:
  // Built from `arguments` on first use.
  template <class Memo, class... Arguments>
  Memo& get(Arguments&... arguments) {
    for (const auto& [tag, memo] : entries_) {
      if (tag == &type_tag<Memo>) return *static_cast<Memo*>(memo.get());
    }
    auto memo = std::make_shared<Memo>(arguments...);
    entries_.emplace_back(&type_tag<Memo>, memo);
    return *memo;
  }

  void clear() { entries_.clear(); }

 private:
  template <class Memo>
  static constexpr char type_tag = 0;

  std::vector<std::pair<const char*, std::shared_ptr<void>>> entries_;
};

}  // namespace upstar
