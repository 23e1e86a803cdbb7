#include <utility>

#include "lang/misere/objects.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/entity.hpp"
#include "lang/runtime/interpreter.hpp"
#include "values/support/text.hpp"

namespace upstar::misere {
namespace {

class GenusEntity final : public Entity {
 public:
  explicit GenusEntity(Genus genus) : genus_(std::move(genus)) {}

  std::string_view noun() const override { return "a genus"; }
  bool has_latex() const override { return true; }

  // As it prints, it would read back as a power.
  void write(Printer& out, const Object& /*self*/) const override {
    const std::string text = genus_.text(out.notation());
    out.put(out.style() == Printer::Style::form ? "genus(" + in_quotes(text) + ")" : text);
  }

  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By by) const override {
    const Object& other = a.as<GenusEntity>() == this ? b : a;
    if (const auto* theirs = other.as<GenusEntity>()) return genus_ == theirs->genus_;
    return by == By::value && other.is_string() && other.text() == genus_.text(Notation::ascii);
  }
  std::uint64_t hash(Engine& engine, const Object& /*self*/, By by) const override {
    return hash_of(engine, genus_.text(Notation::ascii), by);
  }

  // The nim-value, and then the exponents.
  std::optional<Object> items(Engine& /*engine*/, const Object& /*self*/) const override {
    Objects entries = {genus_.nim_value};
    entries.insert(entries.end(), genus_.exponents.begin(), genus_.exponents.end());
    return entries;
  }
  std::optional<Object> item(Interpreter& interpreter, const Object& self,
                             const Object& index) const override {
    const Object entries = *items(interpreter.engine(), self);
    return type_of(entries).item(interpreter, entries, index);
  }

 private:
  Genus genus_;
};

}  // namespace

Object genus_object(Genus genus) { return Object::make<GenusEntity>(std::move(genus)); }

}  // namespace upstar::misere
