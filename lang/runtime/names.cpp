#include "lang/runtime/names.hpp"

#include <algorithm>

#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/syntax/words.hpp"

namespace upstar {

Object BuiltinFunction::call(Call& call) const {
  if (call.count() < record_.arity.least || call.count() > record_.arity.most) [[unlikely]] {
    reject_count(name(), record_.arity, call.count(), record_.signature);
  }
  if (record_.infinite_body != nullptr && is_infinite_game(call.objects()[0])) {
    return record_.infinite_body(call);
  }
  if (std::ranges::none_of(call.objects(), &Object::is_string)) return body_(call);
  try {
    return body_(call);
  } catch (const FatalError&) {
    throw;
  } catch (const Error& error) {
    const std::string origin = call.interpreter().lines_read().origin_of(call.objects());
    if (origin.empty()) throw;
    throw Error(std::string(error.what()) + " (" + origin + ")");
  }
}

const Object& Names::holder_of(std::string_view name) {
  NameSpace::Globals& all = space_->globals;
  auto found = all.find(name);
  if (found == all.end()) found = all.emplace(name, Object::make<Variable>()).first;
  return found->second;
}

// NOLINTNEXTLINE(readability-make-member-function-const): the variables are what it changes
void Names::unset_all() {
  for (const auto& entry : globals()) entry.second.box<Variable>().content = Object::unset();
}

void Names::add_builtin(std::string_view topic, const Builtin& record,
                        std::function<Object(Call&)> body) {
  registry_.add(topic, {&record, 1});
  builtins_[record.name] = Object::make<BuiltinFunction>(registry_.all().back(), std::move(body));
}

Object Names::builtin(Interpreter& interpreter, std::string_view name) {
  if (const auto found = builtins_.find(name); found != builtins_.end()) return found->second;
  if (syntax::is_long_down(name)) {
    Store& store = interpreter.store();
    return {store, store.leaf({.ups = -Integer(name.size())})};
  }
  const Builtin* record = registry_.find(name);
  if (record == nullptr) return Object::unset();
  Call call(interpreter, interpreter.engine(), record->name, {});
  Object made = record->arity == constant ? record->body(call)
                                          : Object::make<BuiltinFunction>(*record, record->body);
  return builtins_[record->name] = std::move(made);
}

}  // namespace upstar
