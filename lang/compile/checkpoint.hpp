#pragma once

#include <unordered_map>
#include <utility>

#include "lang/runtime/boxes.hpp"

namespace upstar {

// What the names that an input may assign held before it.
class Checkpoint {
 public:
  void note(Variable& global) { contents_.try_emplace(&global, global.content); }
  void restore() {
    for (auto& [global, content] : contents_) global->content = std::move(content);
    contents_.clear();
  }

 private:
  std::unordered_map<Variable*, Object> contents_;
};

}  // namespace upstar
