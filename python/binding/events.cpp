#include "python/binding/events.hpp"

#include <utility>

#include "lang/calculator/diagnostics.hpp"
#include "lang/runtime/explanation_entity.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/picture.hpp"
#include "python/binding/conversion.hpp"
#include "python/binding/held.hpp"
#include "python/binding/hooks.hpp"
#include "python/binding/presentation.hpp"

namespace upstar::python {
namespace {

bool is_users(const Place& place) { return place.line > 0 && place.file != own_script_name; }

nb::object fields_of(const Place& place) {
  if (!is_users(place)) return nb::none();
  return nb::make_tuple(to_str(place.file), place.line, place.column(), to_str(place.marked));
}

const char* word_for(Event::Kind kind) {
  if (kind == Event::Kind::note) return "note";
  if (kind == Event::Kind::check) return "check";
  return kind == Event::Kind::limit ? "limit" : "error";
}

// What a notebook may show better than the event's text does.
Object subject_of(const Event& event) {
  if (event.explanation) return Object::make<ExplanationEntity>(*event.explanation, Notation::book);
  const bool is_rich = event.object.is_game() || event.object.is(Object::Kind::entity);
  return is_rich && event.object.as<Keyed>() == nullptr ? event.object : Object();
}

}  // namespace

nb::object report_of(const Event& event) {
  Event shown = event;
  std::erase_if(shown.callers, [](const Caller& caller) { return !is_users(caller.place); });
  nb::list callers;
  for (const Caller& caller : shown.callers) {
    callers.append(nb::make_tuple(to_str(caller.name), fields_of(caller.place)));
  }
  const std::string text = is_users(event.place) ? diagnostic(shown, Notation::book) : event.text;
  return nb::make_tuple(word_for(event.kind), to_str(text), to_str(event.text),
                        fields_of(event.place), callers);
}

std::string message_of(nb::handle exception) {
  try {
    return utf8_of(hooks.message_of(exception));
  } catch (const nb::python_error&) {  // as when the exception is that calls are nested too deeply
    return Py_TYPE(exception.ptr())->tp_name;
  }
}

void pass_on(Kernel& kernel, const Event& event) {
  using enum Event::Kind;
  if (event.kind == check && event.holds) return;
  if (event.kind == check || event.kind == note) {
    // A note may come from the middle of anything.
    return kernel.in_python(Kernel::Access::sealed, [&] { hooks.complain(report_of(event)); });
  }
  const std::string text = plain_text_of(event, Notation::book);
  const std::optional<std::string> svg =
      event.picture ? svg_of(event.picture->scene) : std::nullopt;
  const Object subject = subject_of(event);
  kernel.in_python(Kernel::Access::open, [&] {
    nb::object shown = nb::none();
    if (event.table) {
      shown = to_table(*event.table, text);
    } else if (!subject.is(Object::Kind::nothing)) {
      shown = wrapped(subject);
    }
    hooks.show(to_str(text), shown, to_str_or_none(svg));
  });
}

}  // namespace upstar::python
