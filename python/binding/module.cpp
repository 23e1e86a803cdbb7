#include "lang/runtime/random_source.hpp"
#include "python/binding/bindings.hpp"
#include "python/binding/conversion.hpp"
#include "python/binding/foreign.hpp"
#include "python/binding/held.hpp"
#include "python/binding/hooks.hpp"
#include "python/binding/kernel.hpp"
#include "python/binding/presentation.hpp"
#include "values/platform/entropy.hpp"

namespace upstar::python {
namespace {

// They are kept for good.
void connect(const nb::kwargs& given) {
  const auto kept = [&](const char* name) { return nb::object(given[name]).release(); };
  hooks = {.object = kept("object"),
           .game = kept("game"),
           .move = kept("move"),
           .function = kept("function"),
           .collection = kept("collection"),
           .explanation = kept("explanation"),
           .table = kept("table"),
           .fraction = kept("fraction"),
           .simplified = kept("simplified"),
           .show = kept("show"),
           .complain = kept("complain"),
           .exception_of = kept("exception_of"),
           .message_of = kept("message_of"),
           .read_line = kept("read_line"),
           .read_rest = kept("read_rest")};
}

nb::list builtin_records() {
  nb::list records;
  for (const Builtin& record : Kernel::get().calculator().registry().all()) {
    const bool is_bounded = record.arity.most != any_number;
    const nb::object arity =
        nb::make_tuple(record.arity.least, is_bounded ? nb::int_(record.arity.most) : nb::none());
    records.append(nb::make_tuple(
        to_str(record.name), to_str(record.signature), to_str(record.help), to_str(record.example),
        to_str(record.result), record.arity == constant ? nb::none() : arity));
  }
  return records;
}

nb::object builtin_named(const nb::str& given) {
  const Turn turn;
  const std::string name = utf8_of(given);
  const Object found = ask([&](Interpreter& in) { return in.names().builtin(in, name); });
  if (found.is(Object::Kind::unset)) raise(PyExc_KeyError, name.c_str());
  return to_python(found);
}

// Not through the calculator, which would start its thread in each child of a fork().
void reseed() {
  const Turn turn;
  Kernel::get().calculator().interpreter().random() = RandomSource(fresh_seed());
}

void forget() {
  const Turn turn;
  Kernel& kernel = Kernel::get();
  if (kernel.is_in_callback()) {
    raise(PyExc_RuntimeError, "the tables cannot be dropped in the middle of a computation");
  }
  kernel.perform([&] { kernel.calculator().interpreter().forget(); });
}

}  // namespace
}  // namespace upstar::python

// NOLINTNEXTLINE(performance-unnecessary-value-param, modernize-avoid-c-arrays): nanobind's own
NB_MODULE(_core, module) {
  using namespace upstar::python;
  // The calculator lasts to the end, and with it the Python functions that it holds.
  nb::set_leak_warnings(false);
  module.attr("VERSION") = UPSTAR_VERSION;
  module.def("connect", connect);
  module.def("records", builtin_records);
  module.def("builtin", builtin_named);
  module.def("forget", forget);
  module.def("reseed", reseed);
  bind_held(module);
  bind_turns(module);
  bind_foreign(module);
  bind_operations(module);
  bind_presentation(module);
  bind_pickles(module);
  bind_sessions(module);
}
