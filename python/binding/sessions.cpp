#include <functional>
#include <string>
#include <vector>

#include "lang/runtime/scoped.hpp"
#include "python/binding/bindings.hpp"
#include "python/binding/conversion.hpp"
#include "python/binding/events.hpp"
#include "python/binding/held.hpp"
#include "python/binding/space.hpp"

namespace upstar::python {
namespace {

// From Python, during a Turn.
void within(const Held& held, const std::function<void(Calculator&)>& work) {
  if (held.object.as<Space>() == nullptr) raise(PyExc_TypeError, "this is not a session");
  auto& space = held.object.box<Space>();
  Calculator& calculator = Kernel::get().calculator();
  Kernel::get().perform([&] {
    const Scoped<NameSpace*> in_use(calculator.interpreter().names().space(), &space.names);
    const Guard::Watch watch(calculator.engine().guard(), space.budget);
    work(calculator);
  });
}

// A limit of 0 is none.
nb::object new_space(double seconds, std::size_t bytes) {
  const Turn turn;
  Budget budget;
  if (seconds > 0) budget.seconds = seconds;
  if (bytes > 0) budget.bytes = bytes;
  return wrapped(
      Object::make<Space>(Kernel::get().calculator().interpreter().names().new_space(), budget));
}

nb::object evaluate(const Held& space, const nb::str& given_text, const nb::str& given_name) {
  const Turn turn;
  const std::string text = utf8_of(given_text);
  const std::string name = utf8_of(given_name);
  Object result;
  within(space, [&](Calculator& calculator) { calculator.evaluate(text, name, result); });
  return to_python(result);
}

void run_text(const Held& space, const nb::str& given_text, const nb::str& given_name) {
  const Turn turn;
  const std::string text = utf8_of(given_text);
  const std::string name = utf8_of(given_name);
  within(space, [&](Calculator& calculator) { calculator.run(text, name); });
}

void run_file(const Held& space, const nb::str& given_path) {
  const Turn turn;
  const std::string path = utf8_of(given_path);
  within(space, [&](Calculator& calculator) { calculator.run_file(path); });
}

nb::object names_in(const Held& space) {
  const Turn turn;
  std::vector<std::string> names;
  within(space, [&](Calculator& calculator) { names = calculator.names(); });
  return to_python(list_of(names));
}

// Raises KeyError unless the name is defined.
nb::object look_up(const Held& space, const nb::str& given_name, bool removes) {
  const Turn turn;
  const std::string name = utf8_of(given_name);
  Object found = Object::unset();
  within(space, [&](Calculator& calculator) {
    Names& names = calculator.interpreter().names();
    if (!names.globals().contains(name)) return;
    found = names.global(name).content;
    if (removes) calculator.define(name, Object::unset());
  });
  if (found.is(Object::Kind::unset)) raise(PyExc_KeyError, name.c_str());
  if (!removes) return to_python(found);
  discard(found);
  return nb::none();
}

void define(const Held& space, const nb::str& given_name, nb::handle given) {
  const Turn turn;
  const std::string name = utf8_of(given_name);
  const Object object = to_object(given);
  within(space, [&](Calculator& calculator) { calculator.define(name, object); });
}

}  // namespace

void bind_sessions(nb::module_& module) {
  module.attr("OWN_SCRIPT") = to_str(own_script_name);
  module.def("new_space", new_space);
  module.def("evaluate", evaluate);
  module.def("run", run_text);
  module.def("run_file", run_file);
  module.def("names", names_in);
  module.def("look_up", [](const Held& space, const nb::str& name) {
    return look_up(space, name, /*removes=*/false);
  });
  module.def("remove", [](const Held& space, const nb::str& name) {
    look_up(space, name, /*removes=*/true);
  });
  module.def("define", define, nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace upstar::python
