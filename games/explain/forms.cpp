#include "games/explain/forms.hpp"

#include <fmt/format.h>

#include <unordered_set>

#include "games/compose.hpp"
#include "games/explain/written_form.hpp"
#include "games/shortcuts.hpp"
#include "values/operations.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

using Part = WrittenForm::Part;

constexpr std::size_t most_steps_on_one_level = 16;
constexpr std::size_t longest_rewrite = 20'000;

// Copies a position onto the board, and notes the options that had to be valued to do so.
class Transcriber {
 public:
  Transcriber(Engine& engine, std::size_t most_braces)
      : engine_(engine), most_braces_(most_braces) {}

  std::optional<Part> whole(const Position& g) {
    Part part = transcribe(g);
    return braces_ <= most_braces_ ? std::optional(std::move(part)) : std::nullopt;
  }
  const Positions& valued() const { return valued_; }

 private:
  Part transcribe(const Position& g) {
    Part part{g.value(engine_)};
    if (!is_bare_form(g)) valued_.push_back(g.shared_from_this());
    if (unsigned_shape_of(g) != Shape::braces || ++braces_ > most_braces_) return part;
    part.is_in_braces = true;
    for (const Player player : players) {
      for (const PositionPtr& option : g.options(engine_, player)) {
        part.options[player].push_back(transcribe(*option));
      }
    }
    return part;
  }

  Engine& engine_;
  std::size_t most_braces_;
  std::size_t braces_ = 0;
  Positions valued_;
};

void list_option_values(Working& working, Positions options) {
  std::unordered_set<Identity, Hash> seen;
  std::erase_if(options, [&](const PositionPtr& option) {
    return !seen.insert(option->identity(working.engine())).second;
  });
  if (options.empty()) return;
  working.list_positions("options", "First replace each option by its value:", options,
                         [&](const Position& option) { return working.show_with_value(option); });
  working.point_to(*options.front());
}

OptionValues values_in(const Part& part) {
  OptionValues values;
  for (const Player player : players) {
    for (const Part& option : part.options[player]) values[player].push_back(option.value);
  }
  return values;
}

Simplification skip_to_value(const Working& working, Value g) {
  return {
      "canonical",
      {fmt::format("Deleting any dominated options, and bypassing any reversible ones, ends at {}.",
                   working.show(g))},
      std::nullopt};
}

class Simplifying {
 public:
  Simplifying(Working& working, Part whole, std::size_t most_steps)
      : working_(working), board_(working.store(), std::move(whole)), steps_left_(most_steps) {}

  void run() {
    while (const Part* part = board_.innermost()) take_step(*part);
  }

 private:
  Simplification choose(const OptionValues& options, Value g) {
    if (steps_left_ == 0) return skip_to_value(working_, g);
    --steps_left_;
    try {
      return next_simplification(working_, options, g);
    } catch (const TooCostly&) {
      return skip_to_value(working_, g);
    }
  }

  void take_step(const Part& part) {
    const Value g = part.value;
    const bool is_whole = board_.is_whole(part);
    const OptionValues options = values_in(part);
    const Simplification step = choose(options, g);
    const std::string form = show_form(working_, options);

    const auto before = board_.text(Notation::ascii, longest_rewrite);
    board_.replace(part, step.options ? WrittenForm::part_from(g, *step.options) : Part{g});
    const auto after = board_.text(Notation::ascii, longest_rewrite);

    const bool is_new_part = !is_continuing_;
    is_continuing_ = step.options.has_value();
    // An inner part that is canonical and has no name needs no comment.
    if (!is_whole && is_new_part && step.rule == "name" && working_.show(g).starts_with('{'))
      return;

    Step::Layout told = step.reason;
    if (step.options) {
      told.closing = fmt::format("That leaves {}.", show_form(working_, *step.options));
    }
    if (is_new_part && !is_whole) {
      told.lead = fmt::format("Take the inner part {}. {}", form, told.lead);
      has_changed_inside_ = true;
    } else if (is_new_part && has_changed_inside_) {
      told.lead = fmt::format("The whole form is now {}.\n{}", form, told.lead);
    }
    working_.lay_out(
        step.rule, std::move(told),
        before && after ? std::optional(Step::Rewrite{*before, *after}) : std::nullopt);
  }

  Working& working_;
  WrittenForm board_;
  std::size_t steps_left_;
  bool is_continuing_ = false;
  bool has_changed_inside_ = false;
};

}  // namespace

void explain_canonical_form(Working& working, Value g) {
  Store& store = working.store();
  const std::string name = working.show(g);
  const Leaf* leaf = store.as_leaf(g);
  if (leaf != nullptr && leaf->ups.is_zero() && leaf->nimber > Working::most_listed) {
    return working.step(
        "definition",
        fmt::format("{} is canonical: either player can lower its nimber to any smaller one.",
                    name));
  }
  const std::string form = show_form(working, listed_values(store, g));
  working.step("definition",
               name.starts_with('{')
                   ? fmt::format("{} is already canonical.", name)
                   : fmt::format("{} is the name of the canonical form {}.", name, form));
}

void explain_written_form(Working& working, const Position& g, FormLimits most) {
  Engine& engine = working.engine();
  Transcriber transcriber(engine, most.braces);
  if (std::optional<Part> whole = transcriber.whole(g)) {
    list_option_values(working, transcriber.valued());
    if (!transcriber.valued().empty()) {
      const auto text = WrittenForm(working.store(), *whole).text(working.notation(), 200);
      if (text) working.step("options", fmt::format("That gives {}.", *text));
    }
    return Simplifying(working, std::move(*whole), most.steps).run();
  }
  Positions inner;
  for (const Player player : players) {
    for (const PositionPtr& option : g.options(engine, player)) {
      if (!is_bare_value(*option)) inner.push_back(option);
    }
  }
  list_option_values(working, inner);
  explain_simplification(working, option_values(engine, g));
}

void explain_simplification(Working& working, const OptionValues& options) {
  OptionValues distinct = options;
  for (const Player player : players) distinct[player] = without_repeats(options[player]);
  working.step("form", fmt::format("These values make the form {}.", show_form(working, distinct)));
  const Value g = working.store().make(options.left, options.right);
  Simplifying(working, WrittenForm::part_from(g, distinct), most_steps_on_one_level).run();
}

}  // namespace upstar
