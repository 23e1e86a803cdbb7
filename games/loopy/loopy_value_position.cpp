#include <fmt/format.h>

#include <algorithm>
#include <typeinfo>

#include "games/loopy.hpp"
#include "games/loopy/loopy_form.hpp"
#include "values/loopy/notation.hpp"
#include "values/loopy/values.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace loopy {
namespace {

// A value that has a loop, or a form that play can reach from one. It keeps the value that play
// began from, since a move may lead back there.
class LoopyValuePosition final : public LoopyForm {
 public:
  LoopyValuePosition(std::optional<Game> start, std::optional<Form> form)
      : LoopyForm({}), start_(start), form_(form) {}

  Game find_loopy_value(Engine& engine) const override {
    return form_ ? value_of(engine.store(), *form_) : start_.value_or(Game());
  }

  Positions options(Engine& engine, Player player) const override {
    const std::optional<Form> first = start_ ? form_of(engine.store(), *start_) : std::nullopt;
    const std::optional<Form> own = form_ ? form_ : first;
    if (!own) {
      throw TooCostly(
          fmt::format("the value {} has a side that is no stopper, and so no moves of its own; ask "
                      "about the game as it was written",
                      brief_text(engine.store(), find_loopy_value(engine), Notation::ascii)));
    }
    Positions all;
    for (const Form option : loopy::options(engine.store(), *own, player)) {
      engine.guard().poll();
      if (option == own) {
        all.push_back(shared_from_this());
      } else if (option.is_short()) {
        all.push_back(value_position(option.value()));
      } else {
        all.push_back(std::make_shared<LoopyValuePosition>(
            start_, option == first ? std::nullopt : std::optional(option)));
      }
    }
    return all;
  }

  void write(positions::FormText& text, positions::Binding needed) const override {
    Store& store = text.engine().store();
    const auto text_of = [&](auto g) {
      return text.most() == SIZE_MAX ? to_text(store, g, text.notation())
                                     : brief_text(store, g, text.notation(), text.most());
    };
    const std::string written = form_ ? text_of(*form_) : text_of(start_.value_or(Game()));
    if (written.find('&') != std::string::npos) return text.put("(" + written + ")");
    const bool is_word =
        std::ranges::all_of(written, [](char each) { return each >= 'a' && each <= 'z'; });
    is_word ? text.put(written) : text.put_value(written, needed);
  }

 private:
  // A stopper is the same position whether it was reached as a value or as a form.
  std::string detail() const override {
    const Game g = form_ ? Game(*form_, *form_) : start_.value_or(Game());
    return fmt::format("={},{}", g.onside.bits(), g.offside.bits());
  }

  std::optional<Game> start_;
  std::optional<Form> form_;  // nothing if this is the start
};

}  // namespace
}  // namespace loopy

PositionPtr loopy_position(loopy::Game g) {
  if (const std::optional<Value> plain = g.short_value()) return value_position(*plain);
  return std::make_shared<loopy::LoopyValuePosition>(g, std::nullopt);
}

PositionPtr loopy_form_position(loopy::Form g) {
  if (g.is_short()) return value_position(g.value());
  return std::make_shared<loopy::LoopyValuePosition>(std::nullopt, g);
}

bool is_loopy_value(const Position& g) {
  return g.shape() == Shape::loopy_form && typeid(g) == typeid(loopy::LoopyValuePosition);
}

}  // namespace upstar
