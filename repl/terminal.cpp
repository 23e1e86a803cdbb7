#include "repl/terminal.hpp"

#include <unistd.h>

#include <utility>

#include "lang/calculator/json.hpp"
#include "repl/output/event_text.hpp"
#include "repl/output/statistics.hpp"
#include "repl/signals.hpp"

namespace upstar::repl {
namespace {

constexpr double seconds_before_progress = 1;
constexpr double seconds_between_progress = 0.1;

}  // namespace

Terminal::Terminal(const Options& options)
    : is_json_(options.is_json),
      console_(options.colour, [this] { return is_interrupted() || is_out_of_time(); }),
      editor_(console_, /*may_use_output=*/!is_json_),
      reader_(isatty(STDIN_FILENO) != 0 ? static_cast<LineReader&>(editor_) : standard_input_),
      calculator_(*this, options.calculator) {}

Ending Terminal::attend(const std::function<Ending()>& run) {
  rest();
  attending_.emplace();
  Ending ending = run();
  console_.flush();
  if (console_.has_given_up()) {
    if (!is_interrupted()) {
      console_.err(
          "upstar: error: the output is cut short, as its reader had not taken it by the "
          "time limit (--timeout)");
    }
    if (ending == Ending::finished) ending = is_interrupted() ? Ending::interrupted : Ending::limit;
    console_.resume();
  }
  attending_.reset();
  return ending;
}

void Terminal::show(const Event& event) {
  // What follows a failure of the output is only the echo of that failure.
  if (console_.failure() == 0) {
    if (event.kind == Event::Kind::interrupt) console_.erase_echo();
    if (is_json_ && has_json(event)) {
      console_.out(json_line(event, main_script_));
    } else {
      write_as_text(event, calculator_.options().notation, console_);
    }
  }
  if (!event.is_failure()) require_output();
}

void Terminal::tick(const Progress& /*progress*/) {
  if (console_.has_waiting_output()) console_.flush();
  require_output();
  const double seconds = working_.seconds();
  if (seconds < next_progress_seconds_) return;
  next_progress_seconds_ = seconds + seconds_between_progress;
  const std::uint64_t positions = calculator_.engine().statistics().positions - positions_before_;
  const std::string cases = cases_ > 0 ? cases_line(cases_done_, cases_) : "";
  console_.show_status(cases + progress_line(positions, seconds));
}

void Terminal::count_cases(std::uint64_t done, std::uint64_t total) {
  cases_done_ = done;
  cases_ = total;
}

// The file may be where the output goes.
void Terminal::write_file(Guard& guard, const std::string& path, std::string_view content) {
  console_.flush();
  FileHost::write_file(guard, path, content);
}

void Terminal::append_file(Guard& guard, const std::string& path, std::string_view content) {
  console_.flush();
  FileHost::append_file(guard, path, content);
}

std::optional<std::string> Terminal::read_entry(std::string_view prompt) {
  forget_interrupt();
  const auto check = [] {
    if (is_interrupted()) throw Interrupted();
  };
  std::optional<std::string> entry =
      read(prompt, [this](std::string_view text) { return calculator_.complete(text); },
           {calculator_.engine().guard(), check});
  rest();
  return entry;
}

std::optional<std::string> Terminal::read_line(Guard& guard, std::string_view prompt) {
  std::optional<std::string> line = read(prompt, {}, restful(guard));
  rest();
  return line;
}

std::string Terminal::read_rest(Guard& guard) { return standard_input_.read_all(restful(guard)); }

std::optional<std::string> Terminal::read(std::string_view prompt, const Completer& completer,
                                          const Wait& wait) {
  console_.flush();
  if (read_ahead_.empty()) return reader_.read(prompt, completer, wait);
  std::optional<std::string> entry = std::move(read_ahead_.front());
  read_ahead_.pop_front();
  return entry;
}

Wait Terminal::restful(Guard& guard) {
  return {guard, [this, &guard] {
            rest();
            guard.poll();
          }};
}

void Terminal::rest() {
  console_.flush();
  working_ = {};
  positions_before_ = calculator_.engine().statistics().positions;
  next_progress_seconds_ = seconds_before_progress;
}

bool Terminal::is_out_of_time() {
  const std::optional<double> allowed = calculator_.options().budget.seconds;
  return attending_ && allowed && attending_->seconds() > *allowed;
}

void Terminal::require_output() const {
  if (console_.failure() != 0) throw FatalError("the output cannot be written");
}

}  // namespace upstar::repl
