#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

#include "games/analysis.hpp"
#include "games/misere/explain.hpp"
#include "lang/misere/objects.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/entity.hpp"
#include "lang/runtime/has_working.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/savable.hpp"
#include "values/misere/names.hpp"
#include "values/support/text.hpp"

namespace upstar::misere {
namespace {

class FormEntity final : public Entity, public HasWorking, public Savable {
 public:
  FormEntity(Engine& engine, Form g) : position_(position_of_form(engine, g)), g_(g) {}

  std::string_view noun() const override { return "a misère form"; }
  bool has_latex() const override { return true; }
  std::string description(Engine& engine, const Object& /*self*/,
                          Notation notation) const override {
    return brief_form(engine, *position_, notation, sample_characters);
  }

  void write(Printer& out, const Object& /*self*/) const override {
    out.put(out.notation() == Notation::latex ? R"(\mathrm{misere}()" : "misere(");
    out.put(braces_text(store_of(out.engine()), g_, out.notation(),
                        out.is_bounded() ? out.room() : SIZE_MAX));
    out.put(")");
  }

  std::optional<std::string> summary(Engine& engine, const Object& /*self*/,
                                     Notation notation) const override {
    const FormStore& store = store_of(engine);
    return in_notation(
        fmt::format("a misère form with {}, born on day {} ({}, and save(file, x) writes it "
                    "compactly)",
                    counted(store.followers(g_).size(), "follower"), store.birthday(g_),
                    too_long_advice),
        notation);
  }

  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const override {
    const auto* ours = a.as<FormEntity>();
    const auto* theirs = b.as<FormEntity>();
    return ours != nullptr && theirs != nullptr && ours->g_ == theirs->g_;
  }
  std::uint64_t hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const override {
    return mix(static_cast<std::uint64_t>(g_), 1);
  }

  std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                              const Object& b) const override {
    Engine& engine = interpreter.engine();
    const Object& other = a.as<FormEntity>() == this ? b : a;
    if (operation == syntax::Infix::multiply && other.is_number()) {
      return multiple(engine, interpreter.natural(other, "the number of copies"));
    }
    if (operation != syntax::Infix::add) return std::nullopt;
    const PositionPtr term = type_of(other).position(engine, other);
    if (term == nullptr) return std::nullopt;
    const Form form = canonical_form(engine, *term);
    return form_object(engine, store_of(engine).add(g_, form));
  }

  // Swapping the players changes nothing, though g + g is seldom 0.
  std::optional<Object> apply_prefix(Interpreter& /*interpreter*/, syntax::Prefix operation,
                                     const Object& self) const override {
    return operation == syntax::Prefix::negative ? std::optional(self) : std::nullopt;
  }

  PositionPtr position(Engine& /*engine*/, const Object& /*self*/) const override {
    return position_;
  }

  Explanation working(Engine& engine, Notation notation) const override {
    return explain_form(engine, *position_, notation);
  }

  std::optional<Step> equality(Engine& engine, const Object& other,
                               Notation notation) const override {
    if (const auto* theirs = other.as<FormEntity>()) {
      return equality_step(engine, g_, theirs->g_, notation);
    }
    if (!other.is_game()) return std::nullopt;
    return Step{"kinds", in_notation("A misère form is equal only to a misère form, so write "
                                     "misere(…) on both sides.",
                                     notation)};
  }

  std::string saved_text(Engine& engine, const Define& define) const override {
    const FormStore& store = store_of(engine);
    std::unordered_map<Form, std::string> names;
    for (const Form follower : store.followers(g_)) {
      if (store.is_nim_heap(follower)) {
        names[follower] = braces_text(store, follower, Notation::ascii);
        continue;
      }
      std::vector<std::string_view> options;
      for (const Form option : store.shown_options(follower)) options.push_back(names.at(option));
      std::string text = fmt::format("misere({{{}}})", fmt::join(options, ", "));
      if (follower == g_) return text;
      names[follower] = define(text);
    }
    return fmt::format("misere({})", names.at(g_));
  }

 private:
  Object multiple(Engine& engine, const Integer& copies) const {
    FormStore& store = store_of(engine);
    Form total = Form::zero;
    // Only the copies of 0 and * cancel.
    for (Integer left = g_ <= Form::star ? floor_mod(copies, 2) : copies; left > 0; left -= 1) {
      engine.guard().poll();
      total = store.add(total, g_);
    }
    return form_object(engine, total);
  }

  PositionPtr position_;  // keeps the store alive
  Form g_;
};

}  // namespace

Object form_object(Engine& engine, Form g) { return Object::make<FormEntity>(engine, g); }

bool is_form_object(const Object& object) { return object.as<FormEntity>() != nullptr; }

}  // namespace upstar::misere
