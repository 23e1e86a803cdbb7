#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/compile/scripts.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/transcript.hpp"

namespace upstar {

// The inside of a Calculator: the names that its user has defined, and how they came to be. Its
// members throw their failures.
class Workspace {
 public:
  Workspace(Engine& engine, Host& host, CalculatorOptions options);

  Interpreter& interpreter() { return interpreter_; }

  void run(std::string_view text, std::string_view name, Mode mode);
  void run_file(const std::string& path, Mode mode);
  // Shows no result, and is no part of definitions().
  Object last_result_of(std::string_view text, std::string_view name);

  // For an event that follows the work, when a Failure of the host has nothing left to end.
  void report(const Event& event);

  // In alphabetical order, without `ans`.
  std::vector<std::string> names();
  // One short line about one of those. It computes no value.
  std::string description_of(std::string_view name);
  // A script that defines those names again.
  std::string definitions() const { return transcript_.definitions(); }
  // Forgets them all, and whatever was computed from them.
  void clear();
  // Frees all that can be computed again.
  void forget();

 private:
  void run_in(Mode mode, const std::function<void(const Scripts::OnStatement&)>& work);
  void complete(const Completed& statement);

  Interpreter interpreter_;
  Scripts* scripts_;
  Transcript transcript_;
};

}  // namespace upstar
