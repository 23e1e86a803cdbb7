#include "lang/session.hpp"

#include <new>
#include <stdexcept>

#include "lang/builtins/builtins.hpp"
#include "lang/compile/scripts.hpp"
#include "lang/runtime/game_tables.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/transcript.hpp"

namespace upstar {
namespace {

// The global names as they stood before an input.
class Checkpoint {
 public:
  explicit Checkpoint(Names& names) : names_(names) {
    for (const auto& [name, variable] : names.globals()) {
      contents_.emplace_back(&variable.box<Variable>(), variable.box<Variable>().content);
    }
  }

  void restore() {
    names_.unset_all();
    for (auto& [variable, content] : contents_) variable->content = std::move(content);
  }

 private:
  Names& names_;
  std::vector<std::pair<Variable*, Object>> contents_;
};

}  // namespace

class Session::State {
 public:
  State(Engine& engine, Listener listener, SessionOptions options)
      : interpreter(engine, std::move(listener), std::move(options), standard_registry()) {
    auto owned = std::make_unique<Scripts>(interpreter);
    scripts = owned.get();
    interpreter.set_scripts(std::move(owned));
  }

  Ending run(Mode mode, const std::function<void(const Scripts::OnStatement&)>& work) {
    interpreter.start_run(mode);
    std::optional<Checkpoint> checkpoint;
    if (mode == Mode::prompt) checkpoint.emplace(interpreter.names());
    const std::size_t transcript_size = transcript.size();
    bool needs_memory = false;
    const std::optional<Event> failure = attempt(work, needs_memory);
    if (!failure) return Ending::finished;
    if (checkpoint) {
      checkpoint->restore();
      transcript.shorten_to(transcript_size);
    }
    try {
      interpreter.emit(*failure);
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the run is ending anyway
    }
    if (needs_memory) forget();
    if (failure->kind == Event::Kind::error) return Ending::error;
    return failure->kind == Event::Kind::limit ? Ending::limit : Ending::interrupted;
  }

  void forget() {
    interpreter.start_run(interpreter.mode());
    interpreter.game_tables().drop_all_tables();
    interpreter.engine().forget();
  }

  Interpreter interpreter;
  Scripts* scripts;
  Transcript transcript;

 private:
  // Gives the failure, if there is one.
  std::optional<Event> attempt(const std::function<void(const Scripts::OnStatement&)>& work,
                               bool& needs_memory) {
    try {
      work([this](const Completed& statement) { complete(statement); });
      return std::nullopt;
    } catch (const Interrupted& failure) {
      return interpreter.failure(Event::Kind::interrupt, failure.what());
    } catch (const LimitReached& failure) {
      needs_memory = dynamic_cast<const OutOfMemory*>(&failure) != nullptr;
      return interpreter.failure(Event::Kind::limit, failure.what());
    } catch (const Failure& failure) {
      return interpreter.failure(Event::Kind::error, failure.what());
    } catch (const std::bad_alloc&) {
      needs_memory = true;
    } catch (const std::length_error&) {
      needs_memory = true;
    }
    return interpreter.failure(Event::Kind::limit,
                               "out of memory: the system's limit on memory was reached");
  }

  void complete(const Completed& statement) {
    const auto* builtin = statement.result.as<BuiltinFunction>();
    if (builtin != nullptr && builtin->name() == "help") {
      interpreter.invoke(statement.result, {});
      return;
    }
    const bool has_result = !statement.result.is(Object::Kind::nothing);
    if (has_result) interpreter.emit(Event::Kind::result, interpreter.shown(statement.result));
    const bool sets_answer = has_result && interpreter.mode() == Mode::prompt;
    if (sets_answer) interpreter.names().global(answer_name).content = statement.result;
    transcript.add(statement.site, statement.may_define, sets_answer);
  }
};

Session::Session(Engine& engine, Listener listener, SessionOptions options)
    : state_(std::make_unique<State>(engine, std::move(listener), std::move(options))) {}

Session::~Session() = default;

Ending Session::run(std::string_view text, std::string_view name, Mode mode) {
  return state_->run(mode, [&](const Scripts::OnStatement& on_statement) {
    state_->scripts->run_text(text, name, on_statement);
  });
}

Ending Session::run_file(const std::string& path, Mode mode) {
  Interpreter& interpreter = state_->interpreter;
  return state_->run(mode, [&](const Scripts::OnStatement& on_statement) {
    state_->scripts->run_file(interpreter.path_of(path, /*is_beside_script=*/false), on_statement);
  });
}

CheckCounts Session::checks() const { return state_->interpreter.checks(); }

Notation Session::notation() const { return state_->interpreter.options().notation; }

void Session::set_notation(Notation notation) { state_->interpreter.options().notation = notation; }

std::vector<std::string> Session::names() const {
  std::vector<std::string> names;
  for (const auto& [name, variable] : state_->interpreter.names().globals()) {
    const bool is_set = !variable.box<Variable>().content.is(Object::Kind::unset);
    if (is_set && name != answer_name) names.push_back(name);
  }
  return names;
}

std::string Session::description_of(std::string_view name) const {
  constexpr std::size_t most_characters = 70;
  Interpreter& interpreter = state_->interpreter;
  const Object& content = interpreter.names().global(name).content;
  if (content.is(Object::Kind::position) || content.is(Object::Kind::entity)) {
    return interpreter.describe(content);
  }
  return preview(interpreter.engine(), content, interpreter.prose_notation(), most_characters);
}

std::string Session::definitions() const { return state_->transcript.definitions(); }

void Session::clear() {
  state_->interpreter.names().unset_all();
  state_->transcript.shorten_to(0);
  state_->forget();
}

const Registry& Session::registry() const { return state_->interpreter.names().registry(); }

void Session::add_builtin(std::string_view topic, const Builtin& record,
                          std::function<Object(Call&)> body) {
  state_->interpreter.names().add_builtin(topic, record, std::move(body));
}

}  // namespace upstar
