#include "python/binding/turn.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>
#include <utility>
#include <vector>

#include "values/platform/stack.hpp"

namespace upstar::python {
namespace {

const std::thread::id nobody;

// The GIL guards this, so a turn that nobody waits for costs no lock, and fork() can leave none
// locked.
struct Rota {
  std::thread::id owner;
  std::thread::id next;  // has waited, and goes before any other
  std::size_t depth = 0;
  bool is_sealed = false;
  bool is_lost = false;  // the owner did not survive a fork()
  bool is_held_for_fork = false;
  Objects discarded;

  // These two are the owner's, with or without the GIL.
  std::vector<nb::handle> released;
  PyThreadState* away = nullptr;
};

// Never destroyed: a daemon thread may outlast the static objects.
Rota& rota = *new Rota;

std::atomic<std::thread::id> exiting_thread;

void restore(PyThreadState* state) {
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    sleep_for_ever();
  }
}

bool try_to_take() {
  const std::thread::id self = std::this_thread::get_id();
  if (rota.owner != self) {
    if (rota.owner != nobody || (rota.next != nobody && rota.next != self)) return false;
    rota.owner = self;
    rota.next = nobody;
  }
  ++rota.depth;
  return true;
}

void nap(int naps_so_far) {
  constexpr int longest = 50;
  PyThreadState* const state = PyEval_SaveThread();
  std::this_thread::sleep_for(std::chrono::microseconds(200) * std::min(naps_so_far + 1, longest));
  restore(state);
}

void require_open() {
  if (Turn::must_end_thread()) raise(PyExc_SystemExit, "Python is exiting");
  if (rota.is_lost) {
    raise(PyExc_RuntimeError, "this process was forked while another thread was using upstar");
  }
}

// A thread claims the next turn only after a nap. Otherwise two busy threads would change places
// at every call.
void take() {
  const std::thread::id self = std::this_thread::get_id();
  try {
    require_open();
    for (int naps = 0; !try_to_take(); naps += naps < INT16_MAX ? 1 : 0) {
      if (naps > 0 && rota.next == nobody) rota.next = self;
      nap(naps);
      if (PyErr_CheckSignals() != 0) throw nb::python_error();
      require_open();
    }
  } catch (const nb::python_error&) {
    if (rota.next == self) rota.next = nobody;
    throw;
  }
}

void give_back() noexcept {
  free_discarded();
  const std::vector<nb::handle> released = std::exchange(rota.released, {});
  if (--rota.depth == 0) rota.owner = nobody;
  for (const nb::handle object : released) object.dec_ref();
}

// The child must not inherit an engine that another thread has left half changed.
void before_fork() {
  take();
  rota.is_held_for_fork = true;
}

void after_fork() {
  if (rota.owner == std::this_thread::get_id() && std::exchange(rota.is_held_for_fork, false)) {
    give_back();
  }
}

void after_fork_in_child() {
  rota.next = nobody;
  rota.is_lost = rota.owner != nobody && rota.owner != std::this_thread::get_id();
  after_fork();
}

// A daemon thread that is computing stops at its next tick. One in a callback may never return.
void before_exit() {
  constexpr int most_naps = 100;
  exiting_thread = std::this_thread::get_id();
  for (int naps = 0; !Turn::is_free() && naps < most_naps; ++naps) nap(naps);
}

}  // namespace

Turn::Turn() {
  if (rota.is_sealed && rota.owner == std::this_thread::get_id()) {
    raise(PyExc_RuntimeError,
          "upstar cannot be used by a handler of a signal or a warning while it is computing");
  }
  take();
}

Turn::~Turn() { give_back(); }

bool Turn::is_free() { return rota.owner == nobody; }

bool& Turn::is_sealed() { return rota.is_sealed; }

bool Turn::must_end_thread() {
  const std::thread::id exiting = exiting_thread;
  return exiting != nobody && exiting != std::this_thread::get_id();
}

void release_gil() {
  if (rota.away == nullptr) rota.away = PyEval_SaveThread();
}

void take_gil() {
  if (rota.away != nullptr) restore(std::exchange(rota.away, nullptr));
}

void discard(Object& object) noexcept {
  if (!object.is_boxed()) return;
  rota.discarded.push_back(std::move(object));
  if (Turn::is_free() && try_to_take()) give_back();
}

// A position may be nested so deeply that freeing it needs the large stack.
void free_discarded() noexcept {
  if (rota.discarded.empty() || rota.is_sealed) return;
  run_on_large_stack([] { rota.discarded.clear(); });
}

Reference::~Reference() { rota.released.push_back(object_); }

void raise(nb::handle type, const char* message) {
  PyErr_SetString(type.ptr(), message);
  throw nb::python_error();
}

void sleep_for_ever() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

void bind_turns(nb::module_& module) {
  module.def("before_fork", before_fork);
  module.def("after_fork", after_fork);
  module.def("after_fork_in_child", after_fork_in_child);
  module.def("before_exit", before_exit);
}

}  // namespace upstar::python
