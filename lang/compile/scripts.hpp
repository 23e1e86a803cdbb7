#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lang/compile/checkpoint.hpp"
#include "lang/runtime/node.hpp"
#include "lang/runtime/script_loader.hpp"

namespace upstar {

struct Program;

// A statement of a script's top level, once it has run.
struct Completed {
  const Site& site;
  const Object& result;
  bool may_define;  // it assigned a global name or loaded a script
};

// Reads, compiles and runs scripts. It keeps each one, as closures and places point into them.
class Scripts final : public ScriptLoader {
 public:
  using OnStatement = std::function<void(const Completed&)>;

  explicit Scripts(Interpreter& interpreter);
  ~Scripts() override;

  // Told of each global name before a script may assign it. It may be null.
  Checkpoint* checkpoint = nullptr;

  void run_text(std::string_view text, std::string_view name, const OnStatement& on_statement);
  void run_file(const std::string& path, const OnStatement& on_statement);
  // A host may ask this millions of times, so a text that ends well and has no function is not
  // kept.
  Object last_result_of(std::string_view text, std::string_view name);

  Object load(const std::string& path) override;
  std::size_t load_count() const override { return loads_; }
  Object read_data(std::string_view text) override { return run_once(text, /*is_data=*/true); }
  Object evaluate(std::string_view text) override { return run_once(text, /*is_data=*/false); }
  bool is_running_file() const override { return !open_paths_.empty(); }
  std::string folder_of(const syntax::Source* source) const override;

 private:
  struct File {
    std::string bytes;
    const Program* program = nullptr;
    std::uint64_t space = 0;  // whose names the program is bound to
  };

  const Program& compile(std::string_view bytes, std::string_view name, bool is_data = false);
  const Program& compile_file(const std::string& path);
  // For one expression. The program is not kept, so a failure is placed at the caller.
  Object run_once(std::string_view text, bool is_data);
  void note_assignments(const Program& program) const;
  void run(const Program& program, const OnStatement& on_statement);

  Interpreter& interpreter_;
  std::vector<std::unique_ptr<Program>> programs_;
  std::map<std::string, File> files_;  // a file that has not changed is compiled once
  std::vector<std::string> open_paths_;
  std::size_t loads_ = 0;
};

}  // namespace upstar
