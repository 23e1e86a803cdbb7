#include "lang/calculator/calculator.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <utility>

#include "lang/calculator/commands.hpp"
#include "lang/calculator/supervisor.hpp"
#include "lang/calculator/workspace.hpp"
#include "lang/runtime/explanation_entity.hpp"
#include "lang/runtime/plain_text.hpp"
#include "lang/runtime/workings.hpp"
#include "lang/syntax/parse.hpp"
#include "values/platform/stack.hpp"
#include "values/support/text.hpp"

namespace upstar {

struct Calculator::State {
  State(Calculator& calculator, Host& host, CalculatorOptions options)
      : engine(options.cache_size),
        workspace(engine, host, std::move(options)),
        prompt{calculator, workspace} {}

  Interpreter& interpreter() { return workspace.interpreter(); }

  Engine engine;
  Workspace workspace;
  Supervisor supervisor{workspace};
  PromptState prompt;
  std::unordered_map<Handle, Object> kept;
  std::uint32_t handles_given = 0;
};

Calculator::Calculator(Host& host, CalculatorOptions options)
    : state_(std::make_unique<State>(*this, host, std::move(options))) {}

Calculator::~Calculator() {
  try {
    run_on_large_stack([this] { state_.reset(); });
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): this stack will have to do
  }
}

Ending Calculator::run(std::string_view text, std::string_view name, Mode mode) {
  const auto work = [&] { return perform([&] { state_->workspace.run(text, name, mode); }); };
  return mode == Mode::script ? tallied(work) : work();
}

Ending Calculator::run_file(const std::string& path, Mode mode) {
  return tallied([&] { return perform([&] { state_->workspace.run_file(path, mode); }); });
}

Ending Calculator::run_input(std::string_view name) {
  return tallied([&] {
    return perform([&] {
      const std::string text = state_->interpreter().host().read_rest(engine().guard());
      state_->workspace.run(text, name, Mode::script);
    });
  });
}

Ending Calculator::tallied(const std::function<Ending()>& run) {
  const CheckCounts before = checks();
  const Ending ending = run();
  const std::size_t held = checks().held - before.held;
  const std::size_t failed = checks().failed - before.failed;
  if (held + failed > 0) {
    const std::string failures = failed == 0 ? "" : fmt::format(", {} failed", failed);
    state_->workspace.report({.kind = Event::Kind::tally,
                              .text = counted(held, "check") + " passed" + failures,
                              .holds = failed == 0});
  }
  return ending;
}

Ending Calculator::enter(std::string_view input, std::string_view name) {
  if (trimmed(input).empty()) return Ending::finished;
  state_->prompt.script_name = name;
  const bool is_one_line = trimmed(input).find('\n') == std::string_view::npos;
  const std::optional<Ending> ending =
      is_one_line ? run_command(state_->prompt, input) : std::nullopt;
  return ending ? *ending : upstar::evaluate(state_->prompt, input);
}

Ending Calculator::evaluate(std::string_view text, std::string_view name, Object& result) {
  return perform([&] { result = state_->workspace.last_result_of(text, name); });
}

Ending Calculator::perform(const std::function<void()>& work) {
  return state_->supervisor.perform(work);
}

void Calculator::interrupt() noexcept { engine().guard().interrupt(); }

void Calculator::cancel_interrupt() noexcept { engine().guard().cancel_interrupt(); }

// Text that cannot be parsed counts as finished: running it will say why. The clock does not stop
// these two, as the rest of a block would then be taken for inputs of its own.
bool Calculator::is_unfinished(std::string_view text) {
  bool answer = false;
  if (!looks_like_command(text)) {
    state_->supervisor.attempt([&] { answer = syntax::is_unfinished(text, engine().guard()); });
  }
  return answer;
}

std::optional<std::string> Calculator::take_input(PendingLines& lines) {
  std::optional<std::string> input;
  if (lines.empty()) return input;
  if (!state_->supervisor.attempt([&] { input = lines.take_input(engine().guard()); })) {
    input = lines.take_all();
  }
  return input;
}

Completions Calculator::complete(std::string_view before_cursor) const {
  return upstar::complete(before_cursor, registry(), state_->workspace.names());
}

std::string Calculator::help(std::string_view query) const {
  return prompt_help_text(registry(), query, state_->interpreter().options().notation);
}

Handle Calculator::keep(Object object) {
  const Handle handle{++state_->handles_given};
  state_->kept.emplace(handle, std::move(object));
  return handle;
}

const Object* Calculator::kept(Handle handle) const {
  const auto found = state_->kept.find(handle);
  return found == state_->kept.end() ? nullptr : &found->second;
}

void Calculator::release(Handle handle) {
  state_->supervisor.attempt([&] { state_->kept.erase(handle); });
}

Ending Calculator::call(std::string_view builtin, const Objects& arguments, Object& result) {
  return perform([&] {
    Interpreter& interpreter = state_->interpreter();
    const Object function = interpreter.names().builtin(interpreter, builtin);
    if (function.is(Object::Kind::unset)) throw Error(fmt::format("unknown name {}", builtin));
    const bool is_constant = arguments.empty() && registry().find(builtin)->arity == constant;
    result = is_constant ? function : interpreter.invoke(function, arguments);
  });
}

Ending Calculator::show(const Object& object) {
  return perform([&] { state_->interpreter().show(object); });
}

Ending Calculator::explain(const Object& game) {
  return perform([&] {
    Interpreter& interpreter = state_->interpreter();
    show_explanation(interpreter, explain_object(interpreter, game));
  });
}

Ending Calculator::draw(const Object& object) {
  Object nothing;
  return call("draw", {object}, nothing);
}

std::optional<Match> Calculator::play(const Object& game, Terms terms) {
  std::optional<Match> match;
  perform([&] {
    match.emplace(engine(), state_->interpreter().position(game, "what is played"), terms);
  });
  return match;
}

void Calculator::define(std::string_view name, Object object) {
  state_->interpreter().names().global(name).content = std::move(object);
}

void Calculator::add_builtin(std::string_view topic, const Builtin& record,
                             std::function<Object(Call&)> body) {
  state_->interpreter().names().add_builtin(topic, record, std::move(body));
}

Engine& Calculator::engine() { return state_->engine; }

Interpreter& Calculator::interpreter() { return state_->interpreter(); }

const Registry& Calculator::registry() const { return state_->interpreter().names().registry(); }

CalculatorOptions& Calculator::options() { return state_->interpreter().options(); }

std::vector<std::string> Calculator::names() const { return state_->workspace.names(); }

std::string Calculator::definitions() const { return state_->workspace.definitions(); }

CheckCounts Calculator::checks() const { return state_->interpreter().checks(); }

std::string_view kind_name(const Object& object) {
  if (object.is_number()) return "number";
  if (object.is_string()) return "string";
  if (object.is_list()) return "list";
  if (object.is_function()) return "function";
  if (object.is(Object::Kind::value)) return "value";
  if (object.is(Object::Kind::position)) return "position";
  if (object.is(Object::Kind::move)) return "move";
  if (object.is(Object::Kind::boolean)) return "boolean";
  if (object.is(Object::Kind::player)) return "player";
  if (!object.is_entity()) return "nothing";
  const std::string_view noun = object.box<Entity>().noun();
  return noun.starts_with("a ") || noun.starts_with("an ") ? noun.substr(noun.find(' ') + 1) : noun;
}

}  // namespace upstar
