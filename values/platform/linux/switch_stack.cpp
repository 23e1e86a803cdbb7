#include <utility>

#include "values/platform/linux/stacks.hpp"
#include "values/platform/stack.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define UPSTAR_HAS_ADDRESS_SANITIZER
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UPSTAR_HAS_ADDRESS_SANITIZER
#endif
#endif

#ifdef UPSTAR_HAS_ADDRESS_SANITIZER
#include <sanitizer/common_interface_defs.h>
#include <sanitizer/lsan_interface.h>
#endif

#if defined(__x86_64__) && defined(__LP64__)
#define UPSTAR_SWITCHES_IN_ASSEMBLY
#else
#include <ucontext.h>
#endif

namespace upstar {
namespace {

struct StackCall {
  void (*function)(void*);
  void* argument;
};

thread_local std::uintptr_t departure = 0;

// Below all of the caller's frame, with room for the call that switches. Gives the one before.
[[gnu::noinline]] std::uintptr_t mark_departure() {
  constexpr std::uintptr_t room = 256;
  return std::exchange(departure, (stack_position() - room) / room * room);
}

#ifdef UPSTAR_SWITCHES_IN_ASSEMBLY

// swapcontext() would make three system calls for each run. The notes on the frame let a debugger
// or a profiler follow the calls back to the first stack.
[[gnu::naked, gnu::noinline]] void switch_and_call(void* /*argument*/, void (* /*function*/)(void*),
                                                   char* /*top*/) {
  asm(R"(
    push %rbp
    .cfi_adjust_cfa_offset 8
    .cfi_rel_offset %rbp, 0
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    mov %rdx, %rsp
    call *%rsi
    leave
    .cfi_def_cfa %rsp, 8
    .cfi_restore %rbp
    ret
  )");
}

void switch_to(StackBounds stack, StackCall call) {
  // Called through a pointer that the optimiser cannot follow: it sees no call in the assembly.
  auto* volatile const opaque = switch_and_call;
  const std::uintptr_t outer = mark_departure();
  opaque(call.argument, call.function, stack.top());
  departure = outer;
}

#else

void switch_to(StackBounds stack, StackCall call) {
  // makecontext() passes nothing as wide as a pointer.
  static thread_local StackCall pending;
  pending = call;
  ucontext_t caller;
  ucontext_t callee;
  getcontext(&callee);
  callee.uc_stack.ss_sp = stack.bottom;
  callee.uc_stack.ss_size = stack.bytes;
  callee.uc_link = &caller;
  makecontext(&callee, [] { pending.function(pending.argument); }, 0);
  const std::uintptr_t outer = mark_departure();
  swapcontext(&caller, &callee);
  departure = outer;
}

#endif

}  // namespace

std::uintptr_t point_of_departure() { return departure; }

#ifdef UPSTAR_HAS_ADDRESS_SANITIZER

[[gnu::no_sanitize_address]] static void call_as_fiber(void* argument) {
  const StackCall& call = *static_cast<StackCall*>(argument);
  const void* first_bottom = nullptr;
  std::size_t first_bytes = 0;
  __sanitizer_finish_switch_fiber(nullptr, &first_bottom, &first_bytes);
  // If the process exits from here, what the first stack points to is no leak.
  __lsan_register_root_region(first_bottom, first_bytes);
  call.function(call.argument);
  __lsan_unregister_root_region(first_bottom, first_bytes);
  __sanitizer_start_switch_fiber(nullptr, first_bottom, first_bytes);
}

[[gnu::no_sanitize_address]] void call_on_stack(StackBounds stack, void (*function)(void*),
                                                void* argument) {
  StackCall call{function, argument};
  void* saved_frames = nullptr;
  __sanitizer_start_switch_fiber(&saved_frames, stack.bottom, stack.bytes);
  switch_to(stack, {call_as_fiber, &call});
  __sanitizer_finish_switch_fiber(saved_frames, nullptr, nullptr);
}

#else

void call_on_stack(StackBounds stack, void (*function)(void*), void* argument) {
  switch_to(stack, {function, argument});
}

#endif

}  // namespace upstar
