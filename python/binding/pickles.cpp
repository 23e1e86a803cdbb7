#include <string>

#include "lang/parallel/parcel.hpp"
#include "lang/runtime/scoped.hpp"
#include "python/binding/bindings.hpp"
#include "python/binding/conversion.hpp"
#include "python/binding/held.hpp"
#include "python/binding/kernel.hpp"

namespace upstar::python {
namespace {

// A parcel has the text of each ruleset's position, which must mean the same in any process. So it
// is written and read where no user's name can be seen.
template <class Question>
auto ask_without_names(Question question) {
  return ask([&](Interpreter& interpreter) {
    NameSpace empty = interpreter.names().new_space();
    const Scoped<NameSpace*> in_use(interpreter.names().space(), &empty);
    return question(interpreter);
  });
}

// None if it cannot be made again.
nb::object pack(const Held& held) {
  const Turn turn;
  const auto parcel =
      ask_without_names([&](Interpreter& interpreter) -> std::optional<std::string> {
        std::string bytes;
        try {
          parallel::pack(interpreter, held.object, Object::unset(), bytes);
        } catch (const NeedsSession&) {
          return std::nullopt;
        } catch (const Error&) {
          return std::nullopt;
        }
        return bytes;
      });
  if (!parcel) return nb::none();
  return nb::bytes(parcel->data(), parcel->size());
}

nb::object unpack(const nb::bytes& parcel) {
  const Turn turn;
  const std::string_view bytes(parcel.c_str(), parcel.size());
  return to_python(ask_without_names([&](Interpreter& interpreter) {
    std::string_view rest = bytes;
    return parallel::unpack(interpreter, Object::unset(), rest);
  }));
}

}  // namespace

void bind_pickles(nb::module_& module) {
  module.attr("PARCEL_FORMAT") = parallel::parcel_format;
  module.def("pack", pack);
  module.def("unpack", unpack);
}

}  // namespace upstar::python
