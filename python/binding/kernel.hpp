#pragma once

#include <exception>
#include <functional>
#include <optional>
#include <string_view>

#include "lang/calculator/calculator.hpp"
#include "lang/calculator/file_host.hpp"
#include "lang/runtime/interpreter.hpp"
#include "python/binding/turn.hpp"

namespace upstar::python {

// The process's one calculator, and its host. Python's code runs only on the thread's own stack and
// with the GIL; the engine's runs on the large stack, and may be without it. perform() crosses one
// way, and in_python() the other.
class Kernel final : public FileHost {
 public:
  // Whether the engine is between steps, so that Python's code may use it.
  enum class Access : std::uint8_t { open, sealed };

  static Kernel& get();

  Calculator& calculator() { return calculator_; }
  bool is_in_callback() const { return callback_ != nullptr; }

  // From Python, during a Turn. A failure becomes an nb::python_error.
  void perform(const std::function<void()>& work);
  // From the engine. A Python exception becomes a Failure, and later that very exception again.
  void in_python(Access access, const std::function<void()>& work);

 private:
  // A limit that a callback met in the engine. It must reach the computation outside as itself.
  struct Callback {
    std::exception_ptr limit;
    nb::object raised;        // what Python got for it
    bool is_binding = false;  // even if Python catches that
  };

  Kernel() = default;

  void perform_in_callback(const std::function<void()>& work);
  void run_callback(const std::function<void()>& work);

  void show(const Event& event) override;
  void tick(const Progress& progress) override;
  Input input() const override { return Input::typed; }
  std::optional<std::string> read_line(Guard& guard, std::string_view prompt) override;
  std::string read_rest(Guard& guard) override;

  Calculator calculator_{*this};
  Callback* callback_ = nullptr;  // the innermost
  std::optional<Event> failure_;
  double seconds_at_last_look_ = 0;
};

// Gives question(interpreter), from Python and during a Turn.
template <class Question>
auto ask(Question question) {
  Kernel& kernel = Kernel::get();
  Interpreter& interpreter = kernel.calculator().interpreter();
  decltype(question(interpreter)) answer{};
  const auto work = [&] { answer = interpreter.with_room([&] { return question(interpreter); }); };
  kernel.perform(std::cref(work));
  return answer;
}

}  // namespace upstar::python
