#include "python/binding/foreign.hpp"

#include <string>

#include "python/binding/conversion.hpp"
#include "python/binding/held.hpp"
#include "python/binding/kernel.hpp"

namespace upstar::python {
namespace {

class PythonFunction final : public Function, public Foreign {
 public:
  PythonFunction(nb::handle function, std::string name)
      : Foreign(function), name_(std::move(name)) {}

  std::string_view name() const override { return name_; }
  void write(Printer& out, const Object& /*self*/) const override { out.put("function " + name_); }

  Object call(Call& call) const override {
    // The record of a failed call may outlast this function.
    static const std::string& recorded_name = *new std::string("a Python function");
    const std::size_t depth = call.interpreter().enter_call(recorded_name);
    Object result;
    Kernel::get().in_python(Kernel::Access::open, [&] {
      nb::list arguments;
      for (const Object& argument : call.objects()) arguments.append(to_python(argument));
      result = to_object(original()(*arguments));
    });
    call.interpreter().leave_call(depth);
    return result;
  }

 private:
  std::string name_;
};

// An argument of a ruleset. The ruleset makes one for all that are equal, so that the solver can
// compare them without Python.
class Opaque final : public Entity, public Foreign {
 public:
  Opaque(nb::handle object, std::string text) : Foreign(object), text_(std::move(text)) {}

  std::string_view noun() const override { return "a Python object"; }
  void write(Printer& out, const Object& /*self*/) const override { out.put(text_); }
  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const override {
    return a.is_same(b);
  }
  std::uint64_t hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const override {
    return mix(std::hash<const Opaque*>()(this));
  }

 private:
  std::string text_;
};

template <class Class>
nb::object adopt(nb::handle object, const nb::str& text) {
  const Turn turn;
  return wrapped(Object::make<Class>(object, utf8_of(text)));
}

}  // namespace

void bind_foreign(nb::module_& module) {
  module.def("function", adopt<PythonFunction>);
  module.def("opaque", adopt<Opaque>);
}

}  // namespace upstar::python
