#pragma once

#include <nanobind/nanobind.h>

#include "lang/runtime/object.hpp"

// Sharing one calculator among Python's threads. The GIL will not do for that, as a long
// computation gives it up.
namespace upstar::python {

namespace nb = nanobind;

// While it lives, this thread alone may use the engine, or copy or destroy an Object. Make it with
// the GIL held, before any Object. Turns nest.
class Turn {
 public:
  // Waits without the GIL. Throws nb::python_error, as for Ctrl-C.
  Turn();
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn();

  static bool is_free();
  // Whether the engine is in the middle of a step, so that even its own thread may not use it.
  static bool& is_sealed();
  // Whether Python is exiting, and this is not the thread that does so. It needs no GIL.
  static bool must_end_thread();
};

// A thread may give up the GIL only during its turn. Both do nothing if it is done already.
void release_gil();
void take_gil();

// Lets go of an object, now or at the end of the turn that is under way. It needs only the GIL.
void discard(Object& object) noexcept;

// Sooner than that: during a turn, with the GIL, when the engine is between steps.
void free_discarded() noexcept;

// Owns a Python object on the engine's side, where it may be destroyed without the GIL.
class Reference {
 public:
  explicit Reference(nb::handle object) : object_(object.inc_ref()) {}
  Reference(const Reference&) = delete;
  Reference& operator=(const Reference&) = delete;
  ~Reference();

  nb::handle get() const { return object_; }

 private:
  nb::handle object_;
};

[[noreturn]] void raise(nb::handle type, const char* message);

// Python ends a daemon thread that wants the GIL too late, and before 3.14 it does that by
// unwinding the stack, which C++ frames do not survive. Such a thread comes here instead.
[[noreturn]] void sleep_for_ever();

// The handlers for fork() and for the exit.
void bind_turns(nb::module_& module);

}  // namespace upstar::python
