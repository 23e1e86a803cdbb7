#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "lang/runtime/sequences.hpp"
#include "lang/syntax/source.hpp"

// A script in the form that runs: a tree of nodes, whose names have been resolved.
namespace upstar {

class Interpreter;
struct Explanation;

struct Site {
  const syntax::Source* source = nullptr;
  syntax::Span span;

  std::string_view text() const { return source->text(span); }
};

// One running function.
struct Frame {
  Interpreter& interpreter;
  Object* slots;
  const Object* captures;
  Object result{};  // on its way out of a block
};

// An expression.
class Node {
 public:
  explicit Node(Site site) : site_(site) {}
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;
  virtual ~Node() = default;

  // Most operands are names or constants, and those are read without a virtual call. This is null
  // for the rest, and may be unset.
  [[gnu::always_inline]] const Object* at_hand(const Frame& frame) const {
    return slot_ != no_slot ? frame.slots + slot_ : fixed_;
  }
  [[gnu::always_inline]] Object get(Frame& frame) const {
    const Object* ready = at_hand(frame);
    if (ready != nullptr && !ready->is(Object::Kind::unset)) return *ready;
    return evaluate(frame);
  }
  // True, with `word` set, if the result is an integer that fits one. Otherwise sets `other`.
  [[gnu::always_inline]] bool get_word(Frame& frame, std::int64_t& word, Object& other) const {
    if (const Object* ready = at_hand(frame);
        ready != nullptr && ready->is(Object::Kind::integer)) {
      word = ready->word();
      return true;
    }
    if (const Object* sequence = measured_sequence(frame)) {
      word = static_cast<std::int64_t>(stored_length(*sequence));
      return true;
    }
    Object result = get(frame);
    word = result.word();
    if (result.is(Object::Kind::integer)) return true;
    other = std::move(result);
    return false;
  }

  // For `len(x)`, which is in the inner loop of most rulesets and costs far less than a call does.
  void mark_as_length(const Node* name, const Node* subject) {
    length_name_ = name;
    measured_ = subject;
  }

  // As a condition.
  virtual bool test(Frame& frame) const;

  // Evaluates it for `explain`. By default, this is the working of the game that it gives.
  virtual Explanation explain(Frame& frame) const;

  const Site& site() const { return site_; }

 protected:
  static constexpr std::size_t no_slot = SIZE_MAX;

  virtual Object evaluate(Frame& frame) const = 0;

  // Where the result is to be found, unless it is unset.
  std::size_t slot_ = no_slot;
  const Object* fixed_ = nullptr;

 private:
  // Null unless this is the built-in len of a stored sequence that is at hand.
  [[gnu::always_inline]] const Object* measured_sequence(const Frame& frame) const {
    if (measured_ == nullptr) return nullptr;
    const Object* hider = length_name_->at_hand(frame);
    const Object* subject = measured_->at_hand(frame);
    const bool is_builtin = hider != nullptr && hider->is(Object::Kind::unset);
    return is_builtin && subject != nullptr && is_stored(*subject) ? subject : nullptr;
  }

  const Node* measured_ = nullptr;
  const Node* length_name_ = nullptr;
  Site site_;
};

using Nodes = std::vector<const Node*>;

enum class Flow : std::uint8_t { onward, broke, continued, returned };

// A statement.
class Action {
 public:
  Action() = default;
  Action(const Action&) = delete;
  Action& operator=(const Action&) = delete;
  virtual ~Action() = default;

  virtual Flow run(Frame& frame) const = 0;
};

// The body of a function, with what its frame needs.
struct Code {
  struct Capture {
    bool is_slot;  // of the frame that makes the closure; otherwise one of that frame's captures
    std::size_t index;
  };

  std::string name;
  std::vector<std::string> parameters;  // they take the first slots
  std::size_t slot_count = 0;
  std::vector<std::size_t> shared_slots;  // these hold a Variable, since closures see them change
  std::vector<Capture> captures;
  std::vector<Variable*> globals;  // all that it and the functions inside it read
  const Node* body = nullptr;
};

}  // namespace upstar
