#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/calculator/calculator.hpp"
#include "tests/support/random.hpp"
#include "values/platform/stack.hpp"

namespace upstar::test {

// A calculator, and a host that keeps its events and has no files and no input.
struct Recorder : Host {
  explicit Recorder(CalculatorOptions options = {.cache_size = cache_size()})
      : calculator(*this, std::move(options)) {}

  void show(const Event& event) override {
    if (event.kind != Event::Kind::tally) events.push_back(event);
  }

  // The lines that the script gives rise to, whatever their kind.
  std::string run(std::string_view script, Mode mode = Mode::script) {
    events.clear();
    ending = calculator.run(script, "test", mode);
    return text();
  }
  std::string text() const {
    std::string lines;
    for (const Event& event : events) {
      if (event.text.empty() || event.kind == Event::Kind::game) continue;
      lines += (lines.empty() ? "" : "\n") + event.text;
    }
    return lines;
  }
  std::string enter(std::string_view input) { return run(input, Mode::prompt); }

  Calculator calculator;
  Engine& engine = calculator.engine();
  std::vector<Event> events;
  Ending ending = Ending::finished;
};

inline void on_large_stack(const std::function<void(Recorder&)>& test) {
  run_on_large_stack([&test] {
    Recorder recorder;
    test(recorder);
  });
}

}  // namespace upstar::test
