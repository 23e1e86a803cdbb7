#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "games/analysis.hpp"
#include "games/misere/explain.hpp"
#include "lang/misere/objects.hpp"
#include "lang/misere/quotient_text.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/entity.hpp"
#include "lang/runtime/has_working.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/savable.hpp"
#include "values/support/text.hpp"

namespace upstar::misere {
namespace {

// What a quotient and its elements share.
struct Solved {
  Quotient quotient;
  Objects arguments;  // of the call that made it
  // The presentation and the P-portion, which tell one monoid from another.
  std::string algebra;

  void write_call(Printer& out) const {
    out.put("misere_quotient(");
    for (const Object& argument : arguments) {
      if (&argument != arguments.data()) out.put(", ");
      out.put(form_text(out.engine(), argument, out.notation()));
    }
    out.put(")");
  }

  std::string saved_call(const Savable::Define& define) const {
    if (quotient.rules != nullptr && has_short_code(*quotient.rules)) {
      return fmt::format("misere_quotient(\"{}\"{})", code_of(*quotient.rules),
                         quotient.period ? "" : fmt::format(", {}", quotient.heaps.size() - 1));
    }
    std::vector<std::string> names;
    for (const std::vector<Sum>& options : quotient.trees) {
      std::vector<std::string> sums;
      for (const Sum& option : options) {
        std::vector<std::string_view> terms;
        for (const Part part : option) terms.push_back(names[part]);
        sums.push_back(terms.empty() ? "0" : fmt::format("{}", fmt::join(terms, " + ")));
      }
      names.push_back(define(fmt::format("{{{}}}", fmt::join(sums, ", "))));
    }
    return fmt::format("misere_quotient([{}])", fmt::join(names, ", "));
  }
};

using SolvedPtr = std::shared_ptr<const Solved>;

class ElementEntity final : public Entity, public Savable {
 public:
  ElementEntity(SolvedPtr solved, Element element)
      : solved_(std::move(solved)), element_(element) {}

  std::string_view noun() const override { return "an element of a misère quotient"; }
  bool has_latex() const override { return true; }

  void write(Printer& out, const Object& /*self*/) const override {
    if (out.style() != Printer::Style::form) return out.put(word(out.notation()));
    solved_->write_call(out);
    out.put("[" + in_quotes(word(out.notation())) + "]");
  }
  std::string saved_text(Engine& /*engine*/, const Define& define) const override {
    return fmt::format("{}[\"{}\"]", solved_->saved_call(define), word(Notation::ascii));
  }

  // Like a genus, it is equal to its text in ASCII, and so to any element with that text.
  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By by) const override {
    const Object& other = a.as<ElementEntity>() == this ? b : a;
    const auto* theirs = other.as<ElementEntity>();
    if (by == By::form) {
      return theirs != nullptr && solved_->algebra == theirs->solved_->algebra &&
             word(Notation::ascii) == theirs->word(Notation::ascii);
    }
    if (theirs != nullptr) return word(Notation::ascii) == theirs->word(Notation::ascii);
    return other.is_string() && other.text() == word(Notation::ascii);
  }
  std::uint64_t hash(Engine& engine, const Object& /*self*/, By by) const override {
    return hash_of(engine, word(Notation::ascii), by);
  }

  std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                              const Object& b) const override {
    const Monoid& monoid = *solved_->quotient.monoid;
    if (a.as<ElementEntity>() != this) return std::nullopt;
    if (operation == syntax::Infix::power) {
      return with(monoid.power(element_, interpreter.natural(b, "the exponent of an element")));
    }
    const auto* theirs = b.as<ElementEntity>();
    if (operation != syntax::Infix::multiply || theirs == nullptr) return std::nullopt;
    if (solved_ == theirs->solved_) return with(monoid.product(element_, theirs->element_));
    if (solved_->algebra != theirs->solved_->algebra) {
      throw Error("cannot multiply elements of two different misère quotients");
    }
    const Element factor = *solved_->quotient.spelling.read(monoid, theirs->word(Notation::ascii));
    return with(monoid.product(element_, factor));
  }

 private:
  std::string word(Notation notation) const {
    return solved_->quotient.spelling.word(element_, notation);
  }
  Object with(Element element) const { return Object::make<ElementEntity>(solved_, element); }

  SolvedPtr solved_;
  Element element_;
};

class QuotientEntity final : public Entity, public HasWorking, public Savable {
 public:
  explicit QuotientEntity(SolvedPtr solved) : solved_(std::move(solved)) {}

  const Quotient& quotient() const { return solved_->quotient; }
  Object list_of_elements(const Elements& elements) const {
    Objects all;
    for (const Element element : elements)
      all.push_back(Object::make<ElementEntity>(solved_, element));
    return all;
  }

  std::string_view noun() const override { return "a misère quotient"; }
  bool has_latex() const override { return true; }

  void write(Printer& out, const Object& /*self*/) const override {
    if (out.style() == Printer::Style::form) return solved_->write_call(out);
    const bool is_whole = out.style() == Printer::Style::full && !out.is_nested();
    out.put(is_whole ? quotient_text(out.engine(), quotient(), out.notation())
                     : presentation_text(quotient(), out.notation()));
  }
  std::optional<std::string> summary(Engine& /*engine*/, const Object& /*self*/,
                                     Notation notation) const override {
    return in_notation(
        fmt::format("a misère quotient of order {}, with {} in its P-portion ({})",
                    quotient().monoid->order(), quotient().p_portion().size(), too_long_advice),
        notation);
  }
  std::string saved_text(Engine& /*engine*/, const Define& define) const override {
    return solved_->saved_call(define);
  }
  Explanation working(Engine& engine, Notation notation) const override {
    return explain_quotient(engine, quotient(), notation);
  }

  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override {
    const auto* ours = a.as<QuotientEntity>();
    const auto* theirs = b.as<QuotientEntity>();
    return ours != nullptr && theirs != nullptr &&
           ours->solved_->algebra == theirs->solved_->algebra &&
           (by == By::value ||
            are_equal(engine, ours->solved_->arguments, theirs->solved_->arguments, by));
  }
  std::uint64_t hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const override {
    return std::hash<std::string>()(solved_->algebra);
  }

  std::optional<Integer> length(Engine& /*engine*/, const Object& /*self*/) const override {
    return quotient().monoid->order();
  }
  std::optional<Object> items(Engine& /*engine*/, const Object& /*self*/) const override {
    return list_of_elements(quotient().spelling.elements());
  }
  std::optional<Object> item(Interpreter& interpreter, const Object& /*self*/,
                             const Object& index) const override {
    return Object::make<ElementEntity>(solved_, element_at(interpreter, index));
  }

 private:
  Element element_at(Interpreter& interpreter, const Object& index) const {
    const Quotient& q = quotient();
    if (index.is_string()) {
      if (const auto element = q.spelling.read(*q.monoid, index.text())) return *element;
      interpreter.reject("a word", R"("1" or a product of this quotient's letters, such as "ab^2")",
                         index);
    }
    if (index.is_number() && !q.heaps.empty()) {
      const Integer heap = interpreter.natural(index, "a heap");
      if (const std::optional<Element> image = q.image(heap)) return *image;
      throw Error(
          fmt::format("this quotient is of the heaps up to {}, so heap {} has no image in it",
                      q.heaps.size() - 1, interpreter.describe(index)));
    }
    const PositionPtr g = type_of(index).position(interpreter.engine(), index);
    if (g == nullptr)
      interpreter.reject("the index of a quotient", "a heap, a game or a word", index);
    if (const std::optional<Element> image = q.image(interpreter.engine(), *g)) return *image;
    throw Error(fmt::format(
        "{} has a part that is not among the games of this quotient",
        brief_form(interpreter.engine(), *g, interpreter.prose_notation(), sample_characters)));
  }

  SolvedPtr solved_;
};

}  // namespace

Object quotient_object(Quotient quotient, std::span<const Object> arguments) {
  std::string algebra = presentation_text(quotient, Notation::ascii);
  for (const Element element : quotient.p_portion()) {
    algebra += ' ' + quotient.spelling.word(element, Notation::ascii);
  }
  return Object::make<QuotientEntity>(std::make_shared<const Solved>(
      Solved{std::move(quotient), {arguments.begin(), arguments.end()}, std::move(algebra)}));
}

const Quotient* quotient_in(const Object& object) {
  const auto* entity = object.as<QuotientEntity>();
  return entity != nullptr ? &entity->quotient() : nullptr;
}

Object p_portion_of(const Object& quotient) {
  const auto& entity = *quotient.as<QuotientEntity>();
  return entity.list_of_elements(entity.quotient().p_portion());
}

}  // namespace upstar::misere
