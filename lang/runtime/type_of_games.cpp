#include <fmt/format.h>

#include "games/analysis.hpp"
#include "games/compose.hpp"
#include "games/same_position.hpp"
#include "lang/runtime/arithmetic_of_games.hpp"
#include "lang/runtime/builtin_types.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "lang/runtime/move_matching.hpp"
#include "lang/runtime/printing.hpp"

// Short games, and the numbers and moves that serve as games.
namespace upstar {
namespace {

bool is_named(const Object& game) {
  return (game.is_number() && !is_non_dyadic(game)) || game.is(Object::Kind::value);
}

Relation relation_of_games(Engine& engine, const Object& a, const Object& b) {
  if ((a.is_number() && b.is_number()) || is_non_dyadic(a) || is_non_dyadic(b)) {
    const std::optional<Rational> x = number_of(engine, a);
    const std::optional<Rational> y = number_of(engine, b);
    if (x && y) return relation_from(*x <=> *y);
  }
  if (is_named(a) && is_named(b)) {
    return engine.store().compare(value_of(engine, a), value_of(engine, b));
  }
  return compare(engine, *position_of(engine, a), *position_of(engine, b));
}

// A move prints its action, so it differs in form from the position that it leads to.
bool have_same_action(const Object& a, const Object& b) {
  if (a.is(Object::Kind::move) != b.is(Object::Kind::move)) return false;
  return !a.is(Object::Kind::move) ||
         a.box<MoveBox>().content.action == b.box<MoveBox>().content.action;
}

bool are_written_alike(Engine& engine, const Object& a, const Object& b) {
  if (!have_same_action(a, b)) return false;
  const Object ours = as_written(engine, a);
  const Object theirs = as_written(engine, b);
  if (ours.is_number() || theirs.is_number()) {
    return ours.is_number() && theirs.is_number() && ours.number() == theirs.number();
  }
  return position_of(engine, ours)->identity(engine) ==
         position_of(engine, theirs)->identity(engine);
}

std::string summary_by_start(Engine& engine, const Object& self, Notation notation) {
  return fmt::format("{} that starts {} ({})", type_of(self).noun(),
                     preview(engine, self, notation, sample_characters), too_long_advice);
}

class GameType : public Type {
 public:
  Sort sort() const override { return Sort::game; }
  std::string_view noun() const override { return "a game"; }
  bool has_latex() const override { return true; }

  std::string description(Engine& engine, const Object& self, Notation notation) const override {
    if (is_infinite_position(self)) {
      return brief_form(engine, *position_of(engine, self), notation, sample_characters);
    }
    const std::optional<Value> g = known_value_of(self);
    if (!g && is_written_loopy(self)) return loopy_description(engine, self, notation);
    return g ? brief_text(engine.store(), *g, notation, sample_characters) : "a game";
  }

  void write(Printer& out, const Object& self) const override {
    using enum Printer::Style;
    Engine& engine = out.engine();
    if (out.style() == form) {
      out.put(position_of(engine, self)->form(engine, out.notation()));
    } else if (is_infinite_position(self)) {
      write_infinite(out, self);
    } else if (is_written_loopy(self) && !known_value_of(self)) {
      write_loopy(out, self);
    } else if (out.style() == preview && !known_value_of(self)) {
      out.put(in_notation("…", out.notation()));
    } else if (out.style() == brief && !position_of(engine, self)->is_value_within_reach(engine)) {
      out.put(brief_form(engine, *position_of(engine, self), out.notation(), out.room()));
      out.put(" (too large to find its value quickly)");
    } else {
      out.write(value_of(engine, self));
    }
  }

  std::optional<std::string> summary(Engine& engine, const Object& self,
                                     Notation notation) const override {
    if (is_infinite_position(self)) return summary_by_start(engine, self, notation);
    const std::optional<loopy::Game> loop = value_with_loop(engine, self);
    return fmt::format("{} ({}, and save(file, x) writes it compactly)",
                       loop ? loopy_summary(engine.store(), *loop, notation)
                            : upstar::summary(engine.store(), value_of(engine, self), notation),
                       too_long_advice);
  }

  bool equals(Engine& engine, const Object& a, const Object& b, By by) const final {
    if (by == By::form) return are_written_alike(engine, a, b);
    if (is_matched_by_position(engine, a, b)) {
      return are_same_position(engine, *position_of(engine, a), *position_of(engine, b));
    }
    if (is_infinite_position(a)) return infinite_equals(engine, a, b);
    if (is_infinite_position(b)) return infinite_equals(engine, b, a);
    if (is_non_dyadic(a) || is_non_dyadic(b)) return number_of(engine, a) == number_of(engine, b);
    return relation_of_games(engine, a, b) == Relation::equal;
  }

  std::uint64_t hash(Engine& engine, const Object& self, By by) const final {
    if (by == By::value && is_infinite_position(self)) return infinite_hash(engine, self);
    if (const auto loop = by == By::value ? value_with_loop(engine, self) : std::nullopt) {
      return loopy_hash(engine.store(), *loop);
    }
    const Object plain = by == By::form || self.is_number()
                             ? as_written(engine, self)
                             : Object(engine.store(), value_of(engine, self));
    if (plain.is_number()) return plain.number().hash();
    return by == By::form ? position_of(engine, plain)->identity(engine).hash()
                          : plain.value().hash();
  }

  std::optional<Relation> compare(Interpreter& interpreter, const Object& a,
                                  const Object& b) const final {
    return relation_of_games(interpreter.engine(), a, b);
  }

  std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                              const Object& b) const final {
    return apply_to_games(interpreter, operation, a, b);
  }

  std::optional<Object> apply_prefix(Interpreter& interpreter, syntax::Prefix operation,
                                     const Object& self) const final {
    return apply_to_game(interpreter, operation, self);
  }

  PositionPtr position(Engine& engine, const Object& self) const final {
    return position_of(engine, self);
  }
};

class NumberType final : public GameType {
  Sort sort() const override { return Sort::number; }
  std::string_view noun() const override { return "a number"; }
  std::string description(Engine& engine, const Object& self, Notation notation) const override {
    return preview(engine, self, notation, sample_characters);
  }
  void write(Printer& out, const Object& self) const override {
    out.put(to_text(self.number(), out.notation()));
  }
  std::optional<std::string> summary(Engine& engine, const Object& self,
                                     Notation notation) const override {
    return summary_by_start(engine, self, notation);
  }
};

class MoveType final : public GameType {
  std::string_view noun() const override { return "a move"; }
  bool has_latex() const override { return false; }
  void write(Printer& out, const Object& self) const override {
    if (out.style() == Printer::Style::form) return GameType::write(out, self);
    out.put(to_text(out.engine(), self.box<MoveBox>().content, out.notation()));
  }
  std::optional<std::string> summary(Engine& engine, const Object& self,
                                     Notation notation) const override {
    return summary_by_start(engine, self, notation);
  }
};

}  // namespace

const Type& game_type() {
  static constexpr GameType type;
  return type;
}

const Type& number_type() {
  static constexpr NumberType type;
  return type;
}

const Type& move_type() {
  static constexpr MoveType type;
  return type;
}

}  // namespace upstar
