#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "lang/session.hpp"
#include "tests/support/random.hpp"
#include "values/support/machine.hpp"

namespace upstar::test {

// A session that keeps its events.
struct Recorder {
  explicit Recorder(SessionOptions options = {})
      : session(
            engine, [this](const Event& event) { events.push_back(event); }, std::move(options)) {}

  // The lines that the script gives rise to, whatever their kind.
  std::string run(std::string_view script, Mode mode = Mode::script) {
    events.clear();
    ending = session.run(script, "test", mode);
    std::string lines;
    for (const Event& event : events) {
      if (!event.text.empty()) lines += (lines.empty() ? "" : "\n") + event.text;
    }
    return lines;
  }
  std::string enter(std::string_view input) { return run(input, Mode::prompt); }

  Engine engine{cache_size()};
  std::vector<Event> events;
  Session session;
  Ending ending = Ending::finished;
};

inline void on_large_stack(const std::function<void(Recorder&)>& test) {
  run_on_large_stack([&test] {
    Recorder recorder;
    test(recorder);
  });
}

}  // namespace upstar::test
