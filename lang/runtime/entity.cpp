#include "lang/runtime/entity.hpp"

#include <functional>
#include <string>
#include <typeinfo>

#include "values/support/hash.hpp"

namespace upstar {
namespace {

std::string telling_text(Engine& engine, const Object& entity, By by) {
  return by == By::value ? full_text(engine, entity, Notation::ascii)
                         : form_text(engine, entity, Notation::ascii);
}

}  // namespace

bool Entity::equals(Engine& engine, const Object& a, const Object& b, By by) const {
  if (a.is_same(b)) return true;
  const Type& left = type_of(a);
  const Type& right = type_of(b);
  return typeid(left) == typeid(right) &&
         telling_text(engine, a, by) == telling_text(engine, b, by);
}

std::uint64_t Entity::hash(Engine& engine, const Object& self, By by) const {
  return std::hash<std::string>()(telling_text(engine, self, by));
}

bool Function::equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const {
  return a.is_same(b);
}

std::uint64_t Function::hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const {
  return mix(std::hash<const Function*>()(this));
}

}  // namespace upstar
