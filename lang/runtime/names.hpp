#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "lang/runtime/boxes.hpp"
#include "lang/runtime/registry.hpp"

namespace upstar {

// At the prompt, the last result.
inline constexpr std::string_view answer_name = "ans";

class BuiltinFunction final : public Function {
 public:
  BuiltinFunction(const Builtin& record, std::function<Object(Call&)> body)
      : record_(record), body_(std::move(body)) {}

  const Builtin& record() const { return record_; }

  std::string_view name() const override { return record_.name; }
  Object call(Call& call) const override;
  void write(Printer& out, const Object& /*self*/) const override { out.put(name()); }

 private:
  const Builtin& record_;
  std::function<Object(Call&)> body_;
};

// What one user of a session has to themselves. A function keeps the names that it was defined
// among, so it may be called from any other space, and may outlive its own.
struct NameSpace {
  using Globals = std::map<std::string, Object, std::less<>>;  // each holds a Variable

  std::uint64_t serial = 0;
  Globals globals{};
  std::set<std::string, std::less<>> noted_topics{};
};

// The global names of a session, and the built-ins that they may hide.
class Names {
 public:
  explicit Names(Registry registry) : registry_(std::move(registry)) {}
  Names(const Names&) = delete;
  Names& operator=(const Names&) = delete;

  // The space in use. A host that has several points this at one for the length of a call.
  NameSpace*& space() { return space_; }
  NameSpace new_space() { return {.serial = ++spaces_made_}; }

  // Made on first use, unset. It lasts as long as its space, or a copy of its holder.
  Variable& global(std::string_view name) { return holder_of(name).box<Variable>(); }
  const Object& holder_of(std::string_view name);
  const NameSpace::Globals& globals() const { return space_->globals; }
  void unset_all();
  Object new_variable(Object content) { return shared_.make(std::move(content)); }
  // Frees the inner functions that only hold one another. That also happens as they pile up.
  void free_cycles() { shared_.free_cycles(); }
  std::size_t shared_variable_count() const { return shared_.count(); }

  const Registry& registry() const { return registry_; }
  void add_builtin(std::string_view topic, const Builtin& record,
                   std::function<Object(Call&)> body);
  // Unset if there is no built-in of that name.
  Object builtin(Interpreter& interpreter, std::string_view name);

 private:
  SharedVariables shared_;
  NameSpace first_space_;
  NameSpace* space_ = &first_space_;
  std::uint64_t spaces_made_ = 0;
  Registry registry_;
  std::map<std::string_view, Object> builtins_;  // those used so far
};

}  // namespace upstar
