#include "lang/include/bridge.hpp"

#include <new>

#include "games/include/access.hpp"
#include "lang/calculator/diagnostics.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/picture.hpp"
#include "lang/runtime/scoped.hpp"
#include "lang/runtime/tables.hpp"

namespace upstar::lang {
namespace {

// The installed kinds keep their numbers, whatever becomes of the inner ones.
Event::Kind outer_kind(upstar::Event::Kind kind) {
  using Inner = upstar::Event::Kind;
  switch (kind) {
    case Inner::result:
      return Event::Kind::result;
    case Inner::print:
      return Event::Kind::print;
    case Inner::picture:
      return Event::Kind::picture;
    case Inner::check:
      return Event::Kind::check;
    case Inner::explanation:
      return Event::Kind::explanation;
    case Inner::game:
      return Event::Kind::game;
    case Inner::note:
      return Event::Kind::note;
    case Inner::tally:
      return Event::Kind::tally;
    case Inner::timing:
      return Event::Kind::timing;
    case Inner::limit:
      return Event::Kind::limit;
    case Inner::interrupt:
      return Event::Kind::interrupt;
    case Inner::error:
      break;
  }
  return Event::Kind::error;
}

std::string svg_of(const Picture& picture) {
  try {
    return pictures::to_svg(picture.scene());
  } catch (const LimitReached&) {
    return "";
  }
}

}  // namespace

Bridge::Bridge(lang::Host& given, const Options& options)
    : host(&given),
      calculator(*this, {.notation = values::Access::inner(options.notation),
                         .arguments = options.arguments,
                         .budget = {options.seconds, options.bytes}}) {}

template <class Work>
auto Bridge::ask_host(const Work& work) {
  if (host == nullptr) throw Error("the calculator that made this position is gone");
  const Scoped<Guard*> calling(host->guard_, &calculator.engine().guard());
  try {
    return work();
  } catch (const Failure&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& failure) {
    throw Error(failure.what());
  }
}

lang::Event Bridge::outer_event(const upstar::Event& event) {
  lang::Event outer;
  outer.kind = outer_kind(event.kind);
  outer.text = event.text;
  outer.report = plain_text_of(event, calculator.options().notation);
  outer.file = event.place.file;
  outer.line = event.place.line;
  outer.column = event.place.line == 0 ? 0 : event.place.column();
  outer.holds = event.holds;
  if (event.object.is_game() && !is_non_dyadic(event.object)) {
    Engine& engine = calculator.engine();
    outer.game = games::Access::outer(std::shared_ptr<Engine>(shared_from_this(), &engine),
                                      position_of(engine, event.object));
  }
  for (std::size_t row = 0; event.table && row < event.table->rows.size(); ++row) {
    std::vector<std::string>& cells = outer.cells.emplace_back();
    for (const Table::Cell& cell : event.table->rows[row]) cells.push_back(cell.text);
  }
  if (event.explanation || event.objection) {
    for (const Step& step : event.explanation ? event.explanation->steps : event.objection->steps) {
      outer.steps.push_back({step.rule, step.text});
    }
  }
  if (event.picture) outer.svg = svg_of(*event.picture);
  return outer;
}

void Bridge::show(const upstar::Event& event) {
  if (host != nullptr) ask_host([&] { host->show(outer_event(event)); });
}

void Bridge::tick(const Progress& progress) {
  ask_host([&] { host->tick(progress.seconds, progress.positions); });
}

std::string Bridge::expanded(std::string_view name) const {
  return has_real_files() ? RealFiles().expanded(name) : std::string(name);
}

bool Bridge::is_same_file(const std::string& a, const std::string& b) const {
  return a == b || (has_real_files() && RealFiles().is_same_file(a, b));
}

std::string Bridge::read_file(Guard& /*guard*/, const std::string& path) {
  return ask_host([&] { return host->read_file(path); });
}

void Bridge::write_file(Guard& /*guard*/, const std::string& path, std::string_view content) {
  ask_host([&] { host->write_file(path, content); });
}

void Bridge::append_file(Guard& /*guard*/, const std::string& path, std::string_view content) {
  ask_host([&] { host->append_file(path, content); });
}

upstar::Host::Input Bridge::input() const {
  return host != nullptr && host->has_input() ? Input::typed : Input::none;
}

std::optional<std::string> Bridge::read_line(Guard& /*guard*/, std::string_view prompt) {
  return ask_host([&] { return host->read_line(prompt); });
}

}  // namespace upstar::lang
