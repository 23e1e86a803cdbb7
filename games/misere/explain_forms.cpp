#include <fmt/format.h>

#include <algorithm>

#include "games/misere/explain.hpp"
#include "games/misere/wording.hpp"
#include "values/misere/names.hpp"
#include "values/support/limits.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar::misere {
namespace {

std::string shown_form(Engine& engine, Form g, Notation notation, std::size_t most = 100) {
  // A byte is a character, in either notation.
  return shortened(braces_text(store_of(engine), g, notation, most), most, notation);
}

std::string shown_form(const Working& working, Form g) {
  return shown_form(working.engine(), g, working.notation());
}

// The distinct forms of the options, after a list that gives them.
Forms write_forms_of_options(Working& working, const Position& g) {
  Engine& engine = working.engine();
  const Positions options = g.options(engine, Player::left);
  Forms forms;
  for (const PositionPtr& option : options) forms.push_back(canonical_form(engine, *option));
  working.list("options", "First each option is put in its misère canonical form:", options.size(),
               [&](std::size_t index) {
                 const std::string form = shown_form(working, forms[index]);
                 const std::string written = shown_game(working, *options[index]);
                 return written == form || as_form(*options[index])
                            ? form
                            : fmt::format("{} becomes {}", written, form);
               });
  sort_unique(forms);
  return forms;
}

void write_reduction(Working& working, const Forms& options, Form result) {
  const FormStore& store = store_of(working.engine());
  Forms reversible = options;
  std::erase_if(reversible, [&](Form option) { return store.has_option(result, option); });
  const std::string simpler = shown_form(working, result);
  if (reversible.empty()) {
    const auto reaches_zero = [&](Form option) { return store.has_option(option, Form::zero); };
    return working.step(
        "reduction",
        std::ranges::all_of(options, reaches_zero)
            ? "Each option has a move to 0, but Conway's proviso bars a reduction to 0: no option "
              "is a P-position, so the first player loses this game, and wins 0."
            : "No option is reversible: there is no simpler game whose options are all here, and "
              "to "
              "which each other option has a move.");
  }
  working.list("reduction",
               result == Form::zero
                   ? "Every option is reversible, as it has a move to 0:"
                   : fmt::format("The options of {0} are all here, and each of the others is "
                                 "reversible, as it has a move to {0}:",
                                 simpler),
               reversible.size(), [&](std::size_t index) {
                 return fmt::format("{} → {}", shown_form(working, reversible[index]), simpler);
               });
  if (result != Form::zero) return;
  const Form won =
      *std::ranges::find_if(options, [&](Form option) { return store.is_p_position(option); });
  working.step("proviso",
               fmt::format("Conway's proviso asks that the first player win this game, as in 0. "
                           "The move to {}, a P-position, does that.",
                           shown_form(working, won)));
}

// A restless game may have wild followers, so only an option can show that a game is not one.
void write_wild_option(Working& working, Form g) {
  const FormStore& store = store_of(working.engine());
  const Form even = FormStore::even_part(g);
  const Forms options = store.shown_options(even);
  const Form wild = *std::ranges::find_if(options, [&](Form option) {
    return store.temper(option) != Temper::tame && store.temper(option) != Temper::reversibly_tame;
  });
  working.step(
      "wild option",
      fmt::format("But {} has the option {}, which is not tame, even apart from "
                  "reversible moves.",
                  g == even ? "its canonical form"
                            : fmt::format("it is * plus {}, and that", shown_form(working, even)),
                  shown_form(working, wild)));
}

std::string_view winner_of(const FormStore& store, Form g) {
  return store.is_p_position(g) ? "second" : "first";
}

}  // namespace

Explanation explain_form(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const Form form = canonical_form(engine, g);
  if (g.options(engine, Player::left).empty()) {
    working.step("options", "There is no move, and no game is simpler than that.");
  } else {
    write_reduction(working, write_forms_of_options(working, g), form);
  }
  return working.conclude(
      fmt::format("misere({})", shown_form(engine, form, notation, limits::printed_characters)),
      fmt::format("So the misère canonical form is {}, which the {} player wins.",
                  shown_form(working, form), winner_of(store_of(engine), form)));
}

Explanation explain_form_birthday(Engine& engine, const Position& g, Notation notation) {
  Working working(engine, notation);
  const FormStore& store = store_of(engine);
  const Form form = canonical_form(engine, g);
  const Forms options = store.shown_options(form);
  if (options.empty()) {
    working.step("days", "0 has no options, so it needs no earlier game.");
  } else {
    working.list("options",
                 "A misère form is born the day after its latest option:", options.size(),
                 [&](std::size_t index) {
                   return fmt::format("{} is born on day {}", shown_form(working, options[index]),
                                      store.birthday(options[index]));
                 });
  }
  const std::string day = std::to_string(store.birthday(form));
  return working.conclude(day,
                          fmt::format("So {} is born on day {}.", shown_form(working, form), day));
}

Step equality_step(Engine& engine, Form g, Form h, Notation notation) {
  const auto show = [&](Form form) { return shown_form(engine, form, notation); };
  if (g == h) {
    return {"same form",
            in_notation(fmt::format("Both have the misère canonical form {}, so either "
                                    "can replace the other in any sum.",
                                    show(g)),
                        notation)};
  }
  FormStore& store = store_of(engine);
  const Form x = distinguisher(store, g, h);
  const auto with_x = [&](Form form) {
    return fmt::format("the {} player wins {}{}", winner_of(store, store.add(form, x)), show(form),
                       x == Form::zero ? "" : " + " + show(x));
  };
  return {"distinguisher",
          in_notation(fmt::format("They differ in misère play: {}, but {}.", with_x(g), with_x(h)),
                      notation)};
}

Explanation explain_temper(Engine& engine, const Position& g, Temper temper, Notation notation) {
  Working working(engine, notation);
  const bool holds = has_temper(engine, g, temper);
  const std::string_view word = temper == Temper::tame      ? "tame"
                                : temper == Temper::restive ? "restive"
                                                            : "restless";
  working.step(
      "definition",
      temper == Temper::tame
          ? "A game is tame if its misère canonical form, and each follower of that, has "
            "the genus of a position in Nim."
      : temper == Temper::restive
          ? "A game is restive if the options of its misère canonical form are tame, and "
            "its nim-value is 0 or 1 but its misère nim-value is 2 or more. So is a restive "
            "game plus *."
          : "A game is restless if the options of its misère canonical form are tame, or "
            "have only reversible wild moves, and its misère nim-value is 0 or 1 but its "
            "nim-value is 2 or more. So is a restless game plus *.");
  const Genus genus = genus_of(engine, g);
  const bool fits = fits_temper(genus, temper);
  working.step("genus", fmt::format("The genus of {} is {}, which {}.", shown_game(working, g),
                                    genus.text(notation), fits ? "fits" : "does not fit"));
  if (fits && !holds && temper == Temper::restless) {
    write_wild_option(working, canonical_form(engine, g));
  } else if (fits && !holds) {
    const FormStore& store = store_of(engine);
    const Form even = FormStore::even_part(canonical_form(engine, g));
    const Forms followers = store.followers(even);
    const Form wild = *std::ranges::find_if(
        followers, [&](Form follower) { return store.temper(follower) != Temper::tame; });
    working.step(
        "wild follower",
        fmt::format("But play can reach {}, whose genus {} is not that of a position in Nim.",
                    shown_form(working, wild),
                    genus_of(engine, *position_of_form(engine, wild)).text(notation)));
  } else if (holds) {
    working.step("followers", temper == Temper::tame ? "So does that of each follower."
                                                     : "The options are as required.");
  }
  return working.conclude(holds ? "true" : "false",
                          fmt::format("So it is {}{}.", holds ? "" : "not ", word));
}

}  // namespace upstar::misere
