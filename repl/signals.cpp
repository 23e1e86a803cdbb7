#include "repl/signals.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace upstar::repl {
namespace {

std::atomic<Calculator*> calculator_to_interrupt = nullptr;
std::atomic<bool> was_pressed = false;

void on_interrupt(int /*signal*/) {
  was_pressed = true;
  calculator_to_interrupt.load()->interrupt();
}

}  // namespace

void catch_signals(Calculator& calculator) {
  // These would kill the process in silence. Ignored, they are failed writes that can be reported.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  calculator_to_interrupt = &calculator;
  struct sigaction action{};
  sigaction(SIGINT, nullptr, &action);
  if (action.sa_handler == SIG_IGN) return;
  // Without SA_RESTART, Ctrl-C also ends a read or a write that is waiting.
  action = {};
  action.sa_handler = on_interrupt;
  sigaction(SIGINT, &action, nullptr);
}

bool is_interrupted() { return was_pressed; }

void forget_interrupt() {
  if (was_pressed.exchange(false)) calculator_to_interrupt.load()->cancel_interrupt();
}

void die_of_interrupt() {
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
  // The first process of a container is immune.
  std::_Exit(128 + SIGINT);
}

}  // namespace upstar::repl
