#include "lang/parallel/parallel_map.hpp"

#include <algorithm>
#include <new>
#include <unordered_map>

#include "lang/parallel/parcel.hpp"
#include "lang/parallel/worker_host.hpp"
#include "lang/runtime/scoped.hpp"
#include "values/platform/memory.hpp"
#include "values/platform/workers.hpp"
#include "values/support/varint.hpp"

namespace upstar::parallel {
namespace {

// A report is the number of a case, a count of positions, and this. With a result, it goes on with
// the deeds and the result.
enum class Verdict : std::uint8_t { result, needs_session, needs_all_memory };

class Census {
 public:
  Census(Interpreter& interpreter, Object sequence, Object function, std::size_t jobs)
      : interpreter_(interpreter),
        sequence_(std::move(sequence)),
        function_(std::move(function)),
        footing_(interpreter.footing()),
        jobs_(jobs) {
    make_room(interpreter.guard(), results_, capped_length(sequence_));
    size_ = static_cast<std::size_t>(capped_length(sequence_));
  }
  Census(const Census&) = delete;
  Census& operator=(const Census&) = delete;
  ~Census() {
    if (jobs_ > 0) interpreter_.host().count_cases(0, 0);
  }

  Objects run() {
    while (results_.size() < size_) {
      show_progress();
      results_.push_back(next_result());
    }
    return std::move(results_);
  }

 private:
  Object item(std::size_t index) const { return item_at(sequence_, index + 1); }
  Object image(const Object& given) { return interpreter_.invoke(function_, {&given, 1}); }
  std::uint64_t& positions() { return interpreter_.engine().statistics().positions; }

  void show_progress() {
    if (jobs_ > 0) interpreter_.host().count_cases(results_.size() + reports_.size(), size_);
    interpreter_.poll();
  }

  // ---- In the session

  Object next_result() {
    const Object given = item(results_.size());
    if (wait_for_report()) {
      const std::string report = std::move(reports_.extract(results_.size()).mapped());
      std::string_view rest = report;
      const auto verdict = static_cast<Verdict>(read_count(rest));
      if (verdict == Verdict::result && carry_out(interpreter_, unpack_text(rest))) {
        return unpack(interpreter_, given, rest);
      }
      if (verdict == Verdict::needs_all_memory) workers_.reset();
    }
    const std::size_t loads = interpreter_.scripts().load_count();
    Object result = image(given);
    // The workers have run ahead with names that may have changed.
    if (interpreter_.scripts().load_count() != loads) {
      workers_.reset();
      reports_.clear();
    }
    return result;
  }

  bool wait_for_report() {
    while (!reports_.contains(results_.size())) {
      if (workers_ == nullptr && !start_workers()) return false;
      const Workers::State state = workers_->collect([this](std::string_view report) {
        const auto index = static_cast<std::size_t>(read_count(report));
        positions() += read_count(report);
        reports_.emplace(index, report);
      });
      show_progress();
      if (state == Workers::State::working) continue;
      workers_.reset();
      if (state == Workers::State::lost) {
        interpreter_.note("lost worker",
                          "a worker of parallel_map was killed, so its cases are worked out again");
      }
      break;
    }
    return reports_.contains(results_.size());
  }

  bool start_workers() {
    const std::size_t count = std::min(jobs_, size_ - results_.size() - reports_.size());
    if (count < 2) return false;
    // Each starts with the session's memory, which they all share, and has a part of the rest.
    const std::size_t limit = interpreter_.options().budget.bytes.value_or(machine_bytes() / 4 * 3);
    const std::size_t room = limit - std::min(limit, resident_bytes());
    const Budget share{.bytes = limit - room + room / count};
    workers_ = Workers::start(count, [&](Workers::Line& line) { work(line, share); });
    if (workers_ == nullptr) jobs_ = 1;
    return workers_ != nullptr;
  }

  // ---- In a worker

  // Cases are taken one at a time, so none waits behind a hard one.
  void work(Workers::Line& line, const Budget& share) {
    WorkerHost host(interpreter_);
    interpreter_.set_host(host);
    const Guard::Watch watch(interpreter_.guard(), share, [&line](double) { line.flush(); });
    Verdict verdict = Verdict::result;
    while (verdict != Verdict::needs_all_memory) {
      const std::uint64_t ticket = line.take_ticket();
      if (ticket >= size_ - results_.size()) return;
      const std::size_t index = results_.size() + static_cast<std::size_t>(ticket);
      if (reports_.contains(index)) continue;
      const std::uint64_t positions_before = positions();
      std::string content;
      verdict = try_case(host, index, content);
      std::string report;
      append_count(index, report);
      append_count(positions() - positions_before, report);
      append_count(static_cast<std::uint64_t>(verdict), report);
      line.send(verdict == Verdict::result ? report + content : report);
    }
  }

  Verdict try_case(WorkerHost& host, std::size_t index, std::string& content) {
    Verdict verdict = Verdict::needs_all_memory;
    try {
      const Object given = item(index);
      const Object result = image(given);
      pack_text(interpreter_.guard(), host.take_deeds(), content);
      pack(interpreter_, result, given, content);
      // A position's text may have called some other function of its game's name.
      if (!host.take_deeds().empty()) throw NeedsSession();
      interpreter_.guard().require_memory(content.size(), 2);
      return Verdict::result;
    } catch (const std::exception& failure) {
      const bool lacks_memory = dynamic_cast<const OutOfMemory*>(&failure) != nullptr ||
                                dynamic_cast<const std::bad_alloc*>(&failure) != nullptr;
      if (!lacks_memory) verdict = Verdict::needs_session;
    }
    host.take_deeds();
    interpreter_.go_back_to(footing_);
    return verdict;
  }

  Interpreter& interpreter_;
  Object sequence_;
  Object function_;
  Interpreter::Footing footing_;
  std::size_t jobs_;  // 0 inside another, which shows the progress
  std::size_t size_ = 0;
  Objects results_;
  std::unordered_map<std::size_t, std::string> reports_;  // that wait for their turn
  std::unique_ptr<Workers> workers_;
};

}  // namespace

Objects map(Interpreter& interpreter, const Object& sequence, const Object& function) {
  std::size_t& jobs = interpreter.options().jobs;
  if (jobs == every_core) jobs = usable_cores();
  // The body of a `game` runs for each position, and a lone case leaves the cores to one inside it.
  const bool takes_cores = !interpreter.is_in_game_body() && capped_length(sequence) > 1;
  Census census(interpreter, sequence, function, takes_cores ? jobs : 0);
  const Scoped<std::size_t> taken(jobs, takes_cores ? 0 : jobs);
  return census.run();
}

}  // namespace upstar::parallel
