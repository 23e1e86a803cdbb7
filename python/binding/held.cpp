#include "python/binding/held.hpp"

#include <array>
#include <typeindex>
#include <unordered_map>

#include "lang/runtime/explanation_entity.hpp"
#include "python/binding/foreign.hpp"
#include "python/binding/hooks.hpp"
#include "python/binding/kernel.hpp"
#include "python/binding/space.hpp"

namespace upstar::python {
namespace {

// By what the type can do, so that a new type needs no code here.
nb::handle probe_class(const Object& entity) {
  return ask([&](Interpreter& interpreter) {
    const Type& type = type_of(entity);
    if (type.position(interpreter.engine(), entity) != nullptr) return hooks.game;
    return type.length(interpreter.engine(), entity) ? hooks.collection : hooks.object;
  });
}

nb::handle class_of(const Object& object) {
  if (object.is(Object::Kind::move)) return hooks.move;
  if (object.is_game()) return hooks.game;
  if (object.is_function()) return hooks.function;
  if (!object.is_entity()) return hooks.object;
  if (object.as<ExplanationEntity>() != nullptr) return hooks.explanation;
  static auto& classes = *new std::unordered_map<std::type_index, nb::handle>;
  const Type& type = type_of(object);
  if (!classes.contains(typeid(type))) classes.emplace(typeid(type), probe_class(object));
  return classes.at(typeid(type));
}

// Tells Python's collector of the Python objects that nothing but `object` keeps alive. A recursive
// ruleset is such a cycle: its function holds the ruleset, which holds the function.
int visit_sole_parts(const Object& object, int depth, visitproc visit, void* arg) {
  constexpr int deepest = 8;
  if (!object.is_sole_owner() || depth == deepest) return 0;
  if (object.is_list() && !object.may_hold_function()) return 0;
  Box& box = object.box<Box>();
  if (const auto* foreign = dynamic_cast<const Foreign*>(&box)) {
    Py_VISIT(foreign->original().ptr());
  }
  if (const auto* space = dynamic_cast<const Space*>(&box)) {
    for (const auto& [name, holder] : space->names.globals) {
      if (const int status = visit_sole_parts(holder, depth + 1, visit, arg)) return status;
    }
  }
  if (box.shares_parts()) return 0;
  for (const Object& part : box.parts()) {
    if (const int status = visit_sole_parts(part, depth + 1, visit, arg)) return status;
  }
  return 0;
}

int traverse(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  // During a turn, the counts of owners may be changing.
  if (!nb::inst_ready(self) || !Turn::is_free()) return 0;
  const Object& object = nb::inst_ptr<Held>(self)->object;
  return object.is_entity() ? visit_sole_parts(object, 0, visit, arg) : 0;
}

}  // namespace

nb::object wrapped(const Object& object) {
  nb::object instance = nb::inst_alloc(class_of(object));
  new (nb::inst_ptr<Held>(instance)) Held(object);
  nb::inst_mark_ready(instance);
  return instance;
}

const Object* held_by(nb::handle given) {
  auto* const base = reinterpret_cast<PyTypeObject*>(hooks.object.ptr());
  if (PyObject_TypeCheck(given.ptr(), base) == 0 || !nb::inst_ready(given)) return nullptr;
  return &nb::inst_ptr<Held>(given)->object;
}

void bind_held(nb::module_& module) {
  static std::array<PyType_Slot, 2> slots = {
      {{Py_tp_traverse, reinterpret_cast<void*>(traverse)}, {0, nullptr}}};
  const nb::class_<Held> held(module, "Held", nb::type_slots(slots.data()));
}

}  // namespace upstar::python
