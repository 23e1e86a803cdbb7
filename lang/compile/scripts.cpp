#include "lang/compile/scripts.hpp"

#include <fmt/format.h>

#include "lang/compile/compiler.hpp"
#include "lang/compile/data_check.hpp"
#include "lang/runtime/saved_script.hpp"
#include "lang/syntax/parse.hpp"

namespace upstar {
namespace {

// Marks a file as running for as long as it lives, and refuses one that already is.
class OpenPath {
 public:
  OpenPath(const Host& host, std::vector<std::string>& open_paths, const std::string& path)
      : paths_(open_paths) {
    std::string loop;
    for (const std::string& open : paths_) {
      if (!loop.empty() || host.is_same_file(open, path)) loop += open + " → ";
    }
    if (!loop.empty()) {
      throw LimitReached("scripts load each other without limit, in the loop " + loop + path);
    }
    paths_.push_back(path);
  }
  OpenPath(const OpenPath&) = delete;
  OpenPath& operator=(const OpenPath&) = delete;
  ~OpenPath() { paths_.pop_back(); }

 private:
  std::vector<std::string>& paths_;
};

}  // namespace

Scripts::Scripts(Interpreter& interpreter) : interpreter_(interpreter) {}

Scripts::~Scripts() = default;

void Scripts::run_text(std::string_view text, std::string_view name,
                       const OnStatement& on_statement) {
  const Program& program = compile(text, name);
  // A checkpoint's copy would keep a list from changing in place.
  const bool only_changes_in_place =
      program.statements.size() == 1 && program.assigned.size() == 1 &&
      program.statements[0].site.span == program.last_change_in_place;
  if (!only_changes_in_place) note_assignments(program);
  run(program, on_statement);
}

void Scripts::run_file(const std::string& path, const OnStatement& on_statement) {
  const OpenPath open(interpreter_.host(), open_paths_, path);
  run(compile_file(path), on_statement);
}

Object Scripts::last_result_of(std::string_view text, std::string_view name) {
  const Site& site = interpreter_.site();
  const std::size_t place = programs_.size();
  Object last;
  run_text(text, name, [&last](const Completed& statement) { last = statement.result; });
  interpreter_.at(site);
  if (!programs_[place]->resolver.has_functions()) {
    programs_.erase(programs_.begin() + static_cast<std::ptrdiff_t>(place));
  }
  return last;
}

Object Scripts::load(const std::string& path) {
  if (interpreter_.is_in_game_body()) {
    throw Error("the body of a game cannot load a script, as that may change the names it sees");
  }
  static const std::string name = "load";
  const OpenPath open(interpreter_.host(), open_paths_, path);
  const Site& site = interpreter_.site();
  const Program& program = compile_file(path);
  interpreter_.at(site);
  const std::size_t depth = interpreter_.enter_call(name);
  ++loads_;
  Object last;
  run(program, [&last](const Completed& statement) {
    if (!statement.result.is(Object::Kind::nothing)) last = statement.result;
  });
  interpreter_.leave_call(depth);
  return last;
}

std::string Scripts::folder_of(const syntax::Source* source) const {
  if (source == nullptr || !files_.contains(source->name())) return "";
  return source->name().substr(0, source->name().rfind('/') + 1);
}

const Program& Scripts::compile(std::string_view bytes, std::string_view name, bool is_data) {
  Program& program = *programs_.emplace_back(std::make_unique<Program>());
  program.is_data = is_data;
  program.source = std::make_shared<const syntax::Source>(std::string(name), bytes);
  const auto point_at = [&](syntax::Span span) {
    interpreter_.at(program.sites.emplace_back(Site{program.source.get(), span}));
  };
  point_at({});
  try {
    const syntax::Script script = syntax::parse(program.source, interpreter_.guard());
    Compiler(interpreter_, program).compile(script);
    for (const syntax::Note& note : script.notes) {
      point_at(note.span);
      interpreter_.note(std::to_string(static_cast<int>(note.topic)), note.message);
    }
  } catch (const syntax::SyntaxError& error) {
    point_at(error.span());
    if (error.is_limit()) throw LimitReached(error.what());
    throw Error(error.what());
  }
  return program;
}

const Program& Scripts::compile_file(const std::string& path) {
  std::string bytes = interpreter_.host().read_file(interpreter_.guard(), path);
  const bool is_data = saved_format(bytes, path) > 1;
  File& file = files_[path];
  const std::uint64_t space = interpreter_.names().space()->serial;
  if (file.program == nullptr || file.bytes != bytes || file.space != space) {
    file.program = &compile(bytes, path, is_data);
    file.space = space;
    file.bytes = std::move(bytes);
  }
  note_assignments(*file.program);
  return *file.program;
}

Object Scripts::run_once(std::string_view text, bool is_data) {
  Program program;
  program.source = std::make_shared<const syntax::Source>("", text);
  program.is_data = is_data;
  const Interpreter::Footing footing = interpreter_.footing();
  Object result;
  try {
    const syntax::Script script = syntax::parse(program.source, interpreter_.guard());
    const syntax::Expression* expression = only_expression(script.body);
    if (expression == nullptr) {
      throw Error(script.body.empty() ? "there is no value in it" : "it must be just one value");
    }
    if (is_data) {
      require_data(interpreter_.guard(), interpreter_.names().registry(), *program.source,
                   *expression);
    }
    Compiler(interpreter_, program).compile(script);
    run(program, [&result](const Completed& statement) { result = statement.result; });
  } catch (const syntax::SyntaxError& error) {
    const auto [line, column] = program.source->place_of(error.span().begin);
    throw Error(fmt::format("at {}column {}, {}", line > 1 ? fmt::format("line {}, ", line) : "",
                            column, error.what()));
  } catch (...) {
    interpreter_.go_back_to(footing);
    throw;
  }
  interpreter_.go_back_to(footing);
  return result;
}

void Scripts::note_assignments(const Program& program) const {
  if (checkpoint == nullptr) return;
  for (Variable* global : program.assigned) checkpoint->note(*global);
}

void Scripts::run(const Program& program, const OnStatement& on_statement) {
  const SlotStack::Slots slots(interpreter_.slots(), program.slot_count);
  Frame frame{interpreter_, slots.start(), nullptr};
  for (const Program::TopStatement& statement : program.statements) {
    interpreter_.at(statement.site);
    interpreter_.guard().poll();
    const std::size_t loads_before = loads_;
    statement.action->run(frame);
    const Object result = std::move(frame.result);
    interpreter_.at(statement.site);
    on_statement({statement.site, result, statement.assigns_global || loads_ != loads_before});
  }
}

}  // namespace upstar
