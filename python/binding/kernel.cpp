#include "python/binding/kernel.hpp"

#include <cxxabi.h>

#include <memory>
#include <utility>

#include "lang/runtime/scoped.hpp"
#include "python/binding/conversion.hpp"
#include "python/binding/events.hpp"
#include "python/binding/hooks.hpp"
#include "values/platform/own_stack.hpp"

namespace upstar::python {
namespace {

// A Python exception on its way through the engine.
struct Carried {
  std::shared_ptr<Reference> exception;
};

// One that `attempt` may catch, and one that nothing does.
struct CarriedError : Error, Carried {
  CarriedError(const std::string& message, nb::handle raised)
      : Error(message), Carried{std::make_shared<Reference>(raised)} {}
};

struct CarriedInterrupt : Interrupted, Carried {
  explicit CarriedInterrupt(nb::handle raised) : Carried{std::make_shared<Reference>(raised)} {}
};

[[noreturn]] void raise_exception(nb::handle exception) {
  PyErr_SetObject(exception.type().ptr(), exception.ptr());
  throw nb::python_error();
}

nb::object exception_of(const Event& failure) {
  if (failure.kind == Event::Kind::interrupt) return nb::handle(PyExc_SystemExit)();
  return hooks.exception_of(report_of(failure));
}

struct GilOnReturn {
  ~GilOnReturn() { take_gil(); }
};

}  // namespace

// Never destroyed, as Python may hold its objects to the very end.
Kernel& Kernel::get() {
  static Kernel& kernel = *new Kernel;
  return kernel;
}

void Kernel::perform(const std::function<void()>& work) {
  if (is_in_callback()) return perform_in_callback(work);
  seconds_at_last_look_ = 0;
  Carried carried;
  {
    const GilOnReturn gil;
    const Ending ending = calculator_.perform([&] {
      try {
        work();
      } catch (const Carried& thrown) {
        carried = thrown;
        throw;
      }
    });
    if (ending == Ending::finished) return;
  }
  const std::optional<Event> failure = std::exchange(failure_, std::nullopt);
  if (carried.exception != nullptr) raise_exception(carried.exception->get());
  raise_exception(exception_of(*failure));
}

// The calculator would leave a failure to the outer call, but Python may catch it and go on.
void Kernel::perform_in_callback(const std::function<void()>& work) {
  if (callback_->is_binding) raise_exception(callback_->raised);
  if (stack_position() < stack_floor(stack_position())) {
    raise(PyExc_RecursionError, "calls between Python and upstar are nested too deeply");
  }
  Interpreter& interpreter = calculator_.interpreter();
  const Interpreter::Footing footing = interpreter.footing();
  Carried carried;
  std::exception_ptr limit;
  std::optional<Event> failure;
  run_on_large_stack([&] {
    const GilOnReturn gil;
    const Guard::Watch watch(interpreter.guard(), {});
    try {
      return work();
    } catch (const Carried& thrown) {
      carried = thrown;
    } catch (const Error& error) {
      failure = interpreter.event(Event::Kind::error, error.what());
    } catch (const Failure& other) {
      limit = std::current_exception();
      failure = interpreter.event(Event::Kind::limit, other.what());
    } catch (...) {
      limit = std::current_exception();
      failure = interpreter.event(Event::Kind::limit, "the computation that made this call ended");
    }
    interpreter.go_back_to(footing);
  });
  if (carried.exception != nullptr) raise_exception(carried.exception->get());
  if (!failure) return;
  const nb::object raised = exception_of(*failure);
  // A search has limits of its own, and a body that went on after one would give wrong options.
  if (limit) *callback_ = {limit, raised, interpreter.is_in_game_body()};
  raise_exception(raised);
}

void Kernel::in_python(Access access, const std::function<void()>& work) {
  take_gil();
  const Scoped sealed(Turn::is_sealed(), access == Access::sealed);
  run_on_own_stack([&] { run_callback(work); });
  // The solver takes a game apart only if nothing else holds it.
  free_discarded();
}

void Kernel::run_callback(const std::function<void()>& work) {
  Callback callback;
  const Scoped innermost(callback_, &callback);
  try {
    work();
  } catch (const nb::python_error& error) {
    if (callback.is_binding || error.value().is(callback.raised)) {
      if (error.matches(PyExc_Exception)) std::rethrow_exception(callback.limit);
    }
    // What a signal's handler raises is meant to stop everything.
    if (Turn::is_sealed() || !error.matches(PyExc_Exception)) throw CarriedInterrupt(error.value());
    throw CarriedError(message_of(error.value()), error.value());
#ifdef __GLIBCXX__
  } catch (const abi::__forced_unwind&) {
    sleep_for_ever();
#endif
  }
  if (callback.is_binding) std::rethrow_exception(callback.limit);
}

void Kernel::show(const Event& event) {
  if (event.is_failure()) {
    failure_ = event;
  } else {
    pass_on(*this, event);
  }
}

// The first tick shows that the work is long enough to pay for giving up the GIL. To take it back
// can mean a wait of 5 ms, so signals are looked for less often than ticks come.
void Kernel::tick(const Progress& progress) {
  constexpr double seconds_between_looks = 0.035;
  if (Turn::must_end_thread()) throw Interrupted();
  if (progress.seconds - seconds_at_last_look_ >= seconds_between_looks) {
    seconds_at_last_look_ = progress.seconds;
    in_python(Access::sealed, [] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
    });
  }
  release_gil();
}

std::optional<std::string> Kernel::read_line(Guard& /*guard*/, std::string_view prompt) {
  std::optional<std::string> line;
  in_python(Access::open, [&] {
    const nb::object given = hooks.read_line(to_str(prompt));
    if (!given.is_none()) line = utf8_of(given);
  });
  return line;
}

std::string Kernel::read_rest(Guard& /*guard*/) {
  std::string text;
  in_python(Access::open, [&] { text = utf8_of(hooks.read_rest()); });
  return text;
}

}  // namespace upstar::python
