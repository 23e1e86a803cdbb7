#pragma once

#include <span>
#include <vector>

#include "lang/runtime/boxes.hpp"
#include "lang/runtime/slot_stack.hpp"

namespace upstar::rulesets {

// The functions among some arguments, at any depth: each once, in an order that does not depend on
// where they stand.
Objects functions_in(Guard& guard, std::span<const Object> arguments);

// Every variable that some functions can read, through the functions that they can reach too, with
// what each held at one moment.
class Snapshot {
 public:
  Snapshot(Guard& guard, std::span<const Object> functions);

  // Whether the variables still hold those very objects.
  bool is_current() const;

  // Puts the variables back as they stood, for as long as it lives.
  class Installation {
   public:
    Installation(const Snapshot& snapshot, SlotStack& stack);
    Installation(const Installation&) = delete;
    Installation& operator=(const Installation&) = delete;
    ~Installation();

   private:
    const Snapshot& snapshot_;
    SlotStack::Slots displaced_;
  };

 private:
  struct Entry {
    Variable* variable;  // kept alive by the session, or by a closure that is itself kept
    Object content;
  };

  std::vector<Entry> entries_;
};

}  // namespace upstar::rulesets
