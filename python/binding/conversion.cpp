#include "python/binding/conversion.hpp"

#include <cstring>
#include <vector>

#include "lang/runtime/keyed.hpp"
#include "python/binding/foreign.hpp"
#include "python/binding/held.hpp"
#include "python/binding/hooks.hpp"
#include "python/binding/kernel.hpp"

namespace upstar::python {
namespace {

// A longer range stays one, since it takes no memory until it is written out.
constexpr std::uint64_t longest_listed_range = 1'000'000;

nb::object checked(PyObject* made) {
  if (made == nullptr) throw nb::python_error();
  return nb::steal(made);
}

// For each container: a list may hold itself, or share its parts until it is too large to finish.
class Descent {
 public:
  Descent() {
    if (PyErr_CheckSignals() != 0 || Py_EnterRecursiveCall(" in a conversion by upstar") != 0) {
      throw nb::python_error();
    }
  }
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  ~Descent() { Py_LeaveRecursiveCall(); }
};

// ---- From Python

Integer to_integer(nb::handle number) {
  int overflow = 0;
  const long long word = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) {
    if (word == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
    return word;
  }
  const nb::object size = checked(PyNumber_Absolute(number.ptr()));
  std::vector<std::uint64_t> words(nb::cast<std::size_t>(size.attr("bit_length")()) / 64 + 1);
  const nb::bytes bytes(size.attr("to_bytes")(words.size() * sizeof(std::uint64_t), "little"));
  std::memcpy(words.data(), bytes.c_str(), bytes.size());
  return ask([&](Interpreter& /*interpreter*/) {
    const Integer whole = Integer::from_words(words);
    return overflow < 0 ? -whole : whole;
  });
}

Object from_fraction(nb::handle fraction) {
  const Integer numerator = to_integer(fraction.attr("numerator"));
  return Rational(numerator, to_integer(fraction.attr("denominator")));
}

// A key may be a position, whose value is then needed.
Object from_dict(nb::handle dict) {
  Objects entries;
  for (const nb::handle entry : checked(PyDict_Items(dict.ptr()))) {
    for (Object& half : to_objects(entry)) entries.push_back(std::move(half));
  }
  return ask([&](Interpreter& interpreter) { return map_of(interpreter.engine(), entries); });
}

Object from_set(nb::handle set) {
  const Object items = to_objects(set);
  return ask([&](Interpreter& interpreter) { return set_of(interpreter.engine(), items); });
}

// ---- To Python

// By halves, since Python reads decimal digits in quadratic time, and only so many of them.
nb::object to_int(const Integer& n) {
  if (n.is_word()) return nb::int_(n.word());
  const std::size_t half = n.bit_length() / 2;
  if (n.sign() < 0) return -to_int(-n);
  const Integer high = n >> half;
  return (to_int(high) << nb::int_(half)) | to_int(n - (high << half));
}

nb::object to_number(const Rational& x) {
  if (x.is_integer()) return to_int(x.numerator());
  return hooks.fraction(to_int(x.numerator()), to_int(x.denominator()));
}

// A key of a dict, or an item of a set, must have a hash.
enum class Use : std::uint8_t { any, key };

nb::object converted(const Object& object, Use use);

nb::object to_sequence(const Object& list, Use use) {
  if (list.is(Object::Kind::range) && capped_length(list) > longest_listed_range) {
    const IntegerRange& range = list.box<RangeBox>().content;
    return nb::handle(reinterpret_cast<PyObject*>(&PyRange_Type))(to_int(range.first),
                                                                  to_int(range.last) + nb::int_(1));
  }
  const Descent descent;
  nb::list items;
  for (Cursor cursor(list); cursor.has_next();) items.append(converted(cursor.next(), use));
  if (use == Use::key) return nb::tuple(items);
  return items;
}

// Python takes true for 1, so a set or a map that has both stays as it is.
nb::object to_set(const Object& object, const SetEntity& set, Use use) {
  const nb::object items = to_sequence(set.keys(), Use::key);
  const nb::object made = checked((use == Use::key ? PyFrozenSet_New : PySet_New)(items.ptr()));
  return nb::len(made) == set.size() ? made : wrapped(object);
}

nb::object to_dict(const Object& object, const MapEntity& map) {
  const nb::object keys = to_sequence(map.keys(), Use::key);
  const nb::object values = to_sequence(map.value_list(), Use::any);
  nb::dict made;
  for (std::size_t entry = 0; entry < map.size(); ++entry) {
    made[nb::object(keys[entry])] = values[entry];
  }
  if (made.size() != map.size()) return wrapped(object);
  return made;
}

nb::object to_text_or_table(const Object& string) {
  const auto table = Kernel::get().calculator().interpreter().tables().find(string);
  if (table == nullptr) return to_str(string.text());
  nb::object made = to_table(*table, string.text());
  made.attr("__upstar__") = wrapped(string);
  return made;
}

nb::object converted(const Object& object, Use use) {
  if (object.is(Object::Kind::integer)) return nb::int_(object.word());
  if (object.is(Object::Kind::boolean)) return nb::bool_(object.boolean());
  if (object.is(Object::Kind::nothing)) return nb::none();
  if (object.is_number()) return to_number(object.number());
  if (object.is_string()) return to_text_or_table(object);
  if (object.is_list()) return to_sequence(object, use);
  if (const auto* foreign = object.as<Foreign>()) return nb::borrow(foreign->original());
  if (const auto* set = object.as<SetEntity>()) return to_set(object, *set, use);
  const auto* map = object.as<MapEntity>();
  return map != nullptr && use == Use::any ? to_dict(object, *map) : wrapped(object);
}

}  // namespace

std::string utf8_of(nb::handle text) {
  const nb::bytes bytes(checked(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape")));
  return {bytes.c_str(), bytes.size()};
}

nb::object to_str(std::string_view text) {
  return checked(
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "surrogateescape"));
}

nb::object to_str_or_none(const std::optional<std::string>& text) {
  return text ? to_str(*text) : nb::none();
}

Object to_object(nb::handle given) {
  PyObject* const raw = given.ptr();
  if (given.is_none()) return {};
  if (PyBool_Check(raw)) return raw == Py_True;
  if (PyLong_Check(raw)) return to_integer(given);
  if (PyUnicode_CheckExact(raw)) return utf8_of(given);
  if (const Object* held = held_by(given)) return *held;
  if (given.type().is(hooks.fraction)) return from_fraction(given);
  const Descent descent;
  if (PyList_Check(raw) || PyTuple_Check(raw)) return to_objects(given);
  if (PyDict_CheckExact(raw)) return from_dict(given);
  if (PyAnySet_Check(raw)) return from_set(given);
  return to_object(hooks.simplified(given));
}

Objects to_objects(nb::handle sequence) {
  // A copy, as converting an item may run code that changes the list.
  const nb::tuple items(sequence);
  Objects objects;
  objects.reserve(items.size());
  for (const nb::handle item : items) objects.push_back(to_object(item));
  return objects;
}

nb::object to_python(const Object& object) { return converted(object, Use::any); }

nb::object to_table(const Table& table, std::string_view text) {
  nb::list rows;
  for (const std::vector<Table::Cell>& row : table.rows) {
    nb::list cells;
    for (const Table::Cell& cell : row) cells.append(to_str(cell.text));
    rows.append(cells);
  }
  return hooks.table(to_str(text), rows);
}

}  // namespace upstar::python
