#include "lang/calculator/workspace.hpp"

#include <utility>

#include "lang/builtins/builtins.hpp"
#include "lang/runtime/printing.hpp"

namespace upstar {

Workspace::Workspace(Engine& engine, Host& host, CalculatorOptions options)
    : interpreter_(engine, host, std::move(options), standard_registry()) {
  auto scripts = std::make_unique<Scripts>(interpreter_);
  scripts_ = scripts.get();
  interpreter_.set_scripts(std::move(scripts));
}

void Workspace::run(std::string_view text, std::string_view name, Mode mode) {
  run_in(mode, [&](const Scripts::OnStatement& on_statement) {
    scripts_->run_text(text, name, on_statement);
  });
}

void Workspace::run_file(const std::string& path, Mode mode) {
  run_in(mode, [&](const Scripts::OnStatement& on_statement) {
    scripts_->run_file(interpreter_.path_of(path, /*is_beside_script=*/false), on_statement);
  });
}

Object Workspace::last_result_of(std::string_view text, std::string_view name) {
  return scripts_->last_result_of(text, name);
}

void Workspace::run_in(Mode mode, const std::function<void(const Scripts::OnStatement&)>& work) {
  // A run inside another leaves the undoing to the outer one, if that will do it.
  Checkpoint checkpoint;
  const bool undoes = mode == Mode::prompt && scripts_->checkpoint == nullptr;
  if (undoes) scripts_->checkpoint = &checkpoint;
  const Mode outer_mode = interpreter_.mode();
  const std::size_t transcript_size = transcript_.size();
  const auto leave = [&] {
    interpreter_.set_mode(outer_mode);
    if (undoes) scripts_->checkpoint = nullptr;
  };
  interpreter_.set_mode(mode);
  try {
    work([this](const Completed& statement) { complete(statement); });
  } catch (...) {
    checkpoint.restore();
    if (undoes) transcript_.shorten_to(transcript_size);
    leave();
    throw;
  }
  leave();
}

void Workspace::complete(const Completed& statement) {
  const auto* builtin = statement.result.as<BuiltinFunction>();
  if (builtin != nullptr && builtin->name() == "help") {
    interpreter_.invoke(statement.result, {});
    return;
  }
  const bool has_result = !statement.result.is(Object::Kind::nothing);
  if (has_result) interpreter_.show(statement.result);
  const bool sets_answer = has_result && interpreter_.mode() == Mode::prompt;
  if (sets_answer) {
    Variable& answer = interpreter_.names().global(answer_name);
    scripts_->checkpoint->note(answer);
    answer.content = statement.result;
  }
  transcript_.add(statement.site, statement.may_define, sets_answer);
}

void Workspace::report(const Event& event) {
  try {
    interpreter_.emit(event);
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the work has ended anyway
  }
}

std::vector<std::string> Workspace::names() {
  std::vector<std::string> names;
  for (const auto& [name, variable] : interpreter_.names().globals()) {
    const bool is_set = !variable.box<Variable>().content.is(Object::Kind::unset);
    if (is_set && name != answer_name) names.push_back(name);
  }
  return names;
}

std::string Workspace::description_of(std::string_view name) {
  constexpr std::size_t most_characters = 70;
  const Object& content = interpreter_.names().global(name).content;
  if (content.is(Object::Kind::position) || content.is(Object::Kind::entity)) {
    return interpreter_.describe(content);
  }
  return preview(interpreter_.engine(), content, interpreter_.prose_notation(), most_characters);
}

void Workspace::clear() {
  interpreter_.names().unset_all();
  transcript_.shorten_to(0);
  forget();
}

void Workspace::forget() {
  interpreter_.start_run();
  interpreter_.forget();
}

}  // namespace upstar
