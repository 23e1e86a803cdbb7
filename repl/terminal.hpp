#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "lang/calculator/calculator.hpp"
#include "lang/calculator/file_host.hpp"
#include "repl/input/line_editor.hpp"
#include "repl/input/standard_input.hpp"
#include "repl/options.hpp"
#include "repl/output/console.hpp"

namespace upstar::repl {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

// The calculator's host on the three standard streams.
class Terminal final : public FileHost {
 public:
  explicit Terminal(const Options& options);

  Calculator& calculator() { return calculator_; }
  Console& console() { return console_; }
  LineReader& reader() { return reader_; }

  // Events in this script need not name it in JSON.
  void set_main_script(std::string_view name) { main_script_ = name; }

  // Runs a script or an input, and writes the output that it leaves, within the time limit too.
  Ending attend(const std::function<Ending()>& run);

  // For the prompt. Ctrl-C throws Interrupted.
  std::optional<std::string> read_entry(std::string_view prompt);
  // Gives back what was read too soon: it comes first.
  void put_back(std::optional<std::string> entry) { read_ahead_.push_front(std::move(entry)); }
  bool has_more_input() const { return !read_ahead_.empty() || reader_.has_more(); }

  void show(const Event& event) override;
  void tick(const Progress& progress) override;
  void count_cases(std::uint64_t done, std::uint64_t total) override;
  void write_file(Guard& guard, const std::string& path, std::string_view content) override;
  void append_file(Guard& guard, const std::string& path, std::string_view content) override;
  Input input() const override { return reader_.is_terminal() ? Input::typed : Input::piped; }
  std::optional<std::string> read_line(Guard& guard, std::string_view prompt) override;
  std::string read_rest(Guard& guard) override;

 private:
  std::optional<std::string> read(std::string_view prompt, const Completer& completer,
                                  const Wait& wait);
  // Waiting for the user is not work to show the progress of.
  Wait restful(Guard& guard);
  void rest();
  bool is_out_of_time();
  void require_output() const;

  bool is_json_;
  std::string main_script_;
  Console console_;
  StandardInput standard_input_;
  LineEditor editor_;
  LineReader& reader_;
  std::deque<std::optional<std::string>> read_ahead_;
  Calculator calculator_;

  std::optional<Stopwatch> attending_;
  // Of the work since the last rest.
  Stopwatch working_;
  std::uint64_t positions_before_ = 0;
  double next_progress_seconds_ = 0;
  std::uint64_t cases_done_ = 0;
  std::uint64_t cases_ = 0;
};

}  // namespace upstar::repl
