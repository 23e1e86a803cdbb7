#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "lang/runtime/node.hpp"

// Which name means what. A name is local to a function that assigns it anywhere, so uses are
// collected while a script is compiled, and resolved at its end.
namespace upstar {

struct Scope;

// A name that has a slot.
struct Binding {
  enum class Kind : std::uint8_t {
    local,          // a parameter, or a name that the function assigns
    comprehension,  // seen only inside it
    // A copy of a `for` loop's variable, which a function made in the loop keeps. It is passed over
    // if the loop's body assigns that name, and by a `game`, which sees names as they are at a
    // call.
    loop_round,
    passed_over,
  };

  std::string name;
  Kind kind;
  Scope* scope;
  std::size_t slot;
  Binding* outer = nullptr;  // the next comprehension or loop out, in the same function
  bool is_assigned = false;
  bool is_shared = false;
};

// One function, or the top level of a script.
struct Scope {
  Scope* parent = nullptr;
  Binding* around = nullptr;     // the parent's innermost comprehension or loop, where this stands
  Binding* innermost = nullptr;  // while it is being compiled
  std::map<std::string_view, Binding*> locals{};
  std::map<const Binding*, std::size_t> captured{};
  Code code{};
  bool is_game = false;
};

// Where an assignment puts its object.
struct Target {
  Variable* global = nullptr;
  std::size_t slot = 0;

  Object& place(const Frame& frame) const {
    if (global != nullptr) return global->content;
    Object& local = frame.slots[slot];
    return local.is(Object::Kind::variable) ? local.box<Variable>().content : local;
  }
};

// One use of a name. While the user's name is unset, it stands for the built-in, if there is one.
class NameNode final : public Node {
 public:
  NameNode(Site site, std::string name, Scope& scope)
      : Node(site), name_(std::move(name)), scope_(scope), innermost_(scope.innermost) {}

 private:
  friend class Resolver;

  Object evaluate(Frame& frame) const override;
  const Object& builtin(Interpreter& interpreter) const;
  std::string complaint(Interpreter& interpreter) const;

  std::string name_;
  Scope& scope_;
  Binding* innermost_;
  const Binding* binding_ = nullptr;  // null for a global
  std::size_t index_ = 0;             // among the slots, or the captures if the binding is outside
  mutable Object builtin_ = Object::unset();
};

class Resolver {
 public:
  Resolver() = default;
  Resolver(const Resolver&) = delete;
  Resolver& operator=(const Resolver&) = delete;

  Scope& scope() const { return *scope_; }
  void enter_function(std::string name, std::vector<std::string> parameters);
  void leave_function() { scope_ = scope_->parent; }
  bool has_functions() const { return scopes_.size() > 1; }

  // For the variable of a comprehension or a loop. Returns its slot.
  std::size_t enter_binding(std::string name, Binding::Kind kind);
  void leave_binding() { scope_->innermost = scope_->innermost->outer; }

  Target target(Interpreter& interpreter, const std::string& name);
  void use(NameNode& node) { uses_.push_back(&node); }
  void resolve(Interpreter& interpreter);

 private:
  Binding& add_binding(std::string name, Binding::Kind kind);
  Binding& local(const std::string& name);

  std::deque<Scope> scopes_{1};
  std::deque<Binding> bindings_;
  Scope* scope_ = &scopes_.front();
  std::vector<NameNode*> uses_;
  Objects globals_of_functions_;  // which may outlive their space of names
};

}  // namespace upstar
