#include "lang/parallel/worker_host.hpp"

#include <bit>

#include "lang/parallel/parcel.hpp"
#include "values/support/varint.hpp"

namespace upstar::parallel {
namespace {

enum class Deed : std::uint8_t { print, check, write, append };

// A worker loads no script, so each of its sites has the same address in the session.
void write_down(const Interpreter& interpreter, Deed deed, std::string_view path,
                std::string_view text, std::string& deeds) {
  // A case may print without end, and its reader should not have to wait for that.
  constexpr std::size_t most_bytes = std::size_t{1} << 22U;
  if (deeds.size() > most_bytes) throw NeedsSession();
  append_count(static_cast<std::uint64_t>(deed), deeds);
  append_count(std::bit_cast<std::uintptr_t>(&interpreter.site()), deeds);
  pack_text(interpreter.guard(), path, deeds);
  pack_text(interpreter.guard(), text, deeds);
}

void carry_out_next(Interpreter& interpreter, std::string_view& deeds) {
  const auto deed = static_cast<Deed>(read_count(deeds));
  interpreter.at(*std::bit_cast<const Site*>(static_cast<std::uintptr_t>(read_count(deeds))));
  const std::string path(unpack_text(deeds));
  const std::string_view text = unpack_text(deeds);
  switch (deed) {
    case Deed::print:
      return interpreter.emit(Event::Kind::print, std::string(text));
    case Deed::check:
      ++interpreter.checks().held;
      return interpreter.emit(Event::Kind::check, std::string(text));
    case Deed::write:
      return interpreter.host().write_file(interpreter.guard(), path, text);
    case Deed::append:
      return interpreter.host().append_file(interpreter.guard(), path, text);
  }
}

}  // namespace

void WorkerHost::show(const Event& event) {
  const bool is_check = event.kind == Event::Kind::check && event.holds;
  const bool is_print =
      event.kind == Event::Kind::print && event.table == nullptr && !event.explanation;
  if (!is_check && !is_print) throw NeedsSession();
  write_down(interpreter_, is_check ? Deed::check : Deed::print, "", event.text, deeds_);
}

// A write fails only when the session carries it out, too late for an `attempt` inside the case.
void WorkerHost::require_no_attempt() const {
  if (interpreter_.open_attempts() > outer_attempts_) throw NeedsSession();
}

void WorkerHost::write_file(Guard& /*guard*/, const std::string& path, std::string_view content) {
  require_no_attempt();
  write_down(interpreter_, Deed::write, path, content, deeds_);
}

void WorkerHost::append_file(Guard& /*guard*/, const std::string& path, std::string_view content) {
  require_no_attempt();
  write_down(interpreter_, Deed::append, path, content, deeds_);
}

bool carry_out(Interpreter& interpreter, std::string_view deeds) {
  const Site& site = interpreter.site();
  bool is_first = true;
  try {
    for (; !deeds.empty(); is_first = false) {
      interpreter.guard().poll();
      carry_out_next(interpreter, deeds);
    }
  } catch (const FatalError&) {
    throw;
  } catch (const Error&) {
    if (!is_first) throw;
    interpreter.at(site);
    return false;
  }
  interpreter.at(site);
  return true;
}

}  // namespace upstar::parallel
