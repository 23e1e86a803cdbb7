#include "web/engine/session.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <utility>

#include "values/support/text.hpp"
#include "web/engine/events.hpp"
#include "web/engine/page.hpp"

namespace upstar::web {
namespace {

// Of the 2 GB that the module may have: a table that doubles is briefly there twice, and a school
// laptop has little to spare.
constexpr std::size_t memory_budget = std::size_t{1} << 30U;
// How the engine ends its refusal. A page has no flags.
constexpr std::string_view memory_flag = " (--memory)";

// A loop that prints for ever must not swamp the page. An event weighs its bytes and a little more.
constexpr std::size_t most_weight_shown = 2'000'000;
constexpr std::size_t weight_of_an_event = 400;

constexpr double seconds_between_progress = 0.1;

std::string file_key(const std::string& path) {
  return std::filesystem::path(path).lexically_normal().string();
}

}  // namespace

Session::Session() : calculator_(*this, {.budget = {.bytes = memory_budget}}) {}

Object Session::evaluate(std::string_view text) {
  Object result;
  calculator_.evaluate(text, "<page>", result);
  return result;
}

Object Session::call(std::string_view builtin, const Objects& arguments) {
  Object result;
  calculator_.call(builtin, arguments, result);
  return result;
}

Object Session::object(const Json& subject) {
  if (!subject.contains("handle")) return evaluate(subject.at("script").get<std::string>());
  const Object* kept = calculator_.kept(Handle{subject.at("handle").get<std::uint32_t>()});
  if (kept == nullptr) throw Error("that result has been forgotten; run its cell again");
  return *kept;
}

PositionPtr Session::position(const Json& subject) {
  return calculator_.play(object(subject), {})->position();
}

void Session::put_file(const std::string& path, std::string content) {
  files_[file_key(path)] = std::move(content);
}

std::map<std::string, std::string_view> Session::take_written_files() {
  std::map<std::string, std::string_view> files;
  for (const std::string& path : std::exchange(written_, {})) files[path] = files_.at(path);
  return files;
}

void Session::start_request(bool shows_failures) {
  calculator_.cancel_interrupt();
  shows_failures_ = shows_failures;
  failure_ = {{"kind", "error"}, {"text", "the work ended with no answer"}};
  events_ = Json::array();
  weight_shown_ = 0;
  events_left_out_ = 0;
  failed_checks_left_out_ = 0;
  checks_shown_.clear();
  last_progress_ = 0;
}

void Session::finish_request() {
  if (events_left_out_ > 0) {
    const std::string failures =
        failed_checks_left_out_ == 0
            ? ""
            : fmt::format(", with {}", counted(failed_checks_left_out_, "failed check"));
    const std::string text = fmt::format("The page leaves out {}{}.",
                                         counted(events_left_out_, "further result"), failures);
    events_.push_back({{"kind", "note"}, {"text", text}});
    events_left_out_ = 0;
  }
  post_events();
}

void Session::show(const Event& event) {
  const bool is_check = event.kind == Event::Kind::check;
  if (event.is_failure()) {
    failure_ = json_of_event(*this, event);
    if (event.text.ends_with(memory_flag)) {
      failure_["text"] = event.text.substr(0, event.text.size() - memory_flag.size());
    }
    finish_request();
    if (shows_failures_) events_.push_back(failure_);
  } else if (is_check && event.holds && !checks_shown_.insert(event.place.marked.data()).second) {
    ++checks_held_again_;
  } else if (weight_shown_ > most_weight_shown) {
    ++events_left_out_;
    if (is_check && !event.holds) ++failed_checks_left_out_;
  } else {
    events_.push_back(json_of_event(*this, event));
    weight_shown_ += weight_of_an_event + text_of(events_.back()).size();
  }
}

void Session::tick(const Progress& progress) {
  if (page_wants_stop()) calculator_.interrupt();
  if (progress.seconds < last_progress_ + seconds_between_progress) return;
  last_progress_ = progress.seconds;
  post_events();
  post_to_page({{"progress", {{"seconds", progress.seconds}, {"positions", progress.positions}}}});
}

void Session::post_events() {
  if (const std::size_t count = std::exchange(checks_held_again_, 0)) {
    events_.push_back({{"kind", "check"}, {"text", ""}, {"holds", true}, {"count", count}});
  }
  if (!events_.empty()) post_to_page({{"events", std::exchange(events_, Json::array())}});
}

std::string Session::read_file(Guard& /*guard*/, const std::string& path) {
  const auto file = files_.find(file_key(path));
  if (file == files_.end()) {
    throw Error(
        fmt::format("cannot read {}: this worksheet has no such file; Files adds one", path));
  }
  return file->second;
}

void Session::write_file(Guard& guard, const std::string& path, std::string_view content) {
  guard.require_memory(content.size());
  put_file(path, std::string(content));
  written_.insert(file_key(path));
}

void Session::append_file(Guard& guard, const std::string& path, std::string_view content) {
  guard.require_memory(content.size());
  files_[file_key(path)] += content;
  written_.insert(file_key(path));
}

}  // namespace upstar::web
