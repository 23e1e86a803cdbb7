#include <fmt/format.h>

#include "games/compose.hpp"
#include "lang/compile/compiler.hpp"
#include "lang/rulesets/barless.hpp"
#include "lang/runtime/open_form.hpp"
#include "lang/runtime/scoped.hpp"

// Games in braces.
namespace upstar {
namespace {

FormDraft draft_from(Frame& frame, const PerPlayer<Nodes>& options) {
  FormDraft draft;
  for (const Player player : players) {
    for (const Node* each : options[player]) {
      const Object option = each->get(frame);
      frame.interpreter.at(each->site());
      draft.add(frame.interpreter, player, option);
    }
  }
  return draft;
}

// Braces without a bar, whose options are all Left's so far.
Object finish_impartial(Interpreter& interpreter, FormDraft draft, const Object& label = {}) {
  PositionPtr games = rulesets::barless_position(interpreter, draft.positions(Player::left));
  if (!draft.has_open_option()) return games;
  draft.make_impartial();
  return std::move(draft).finish(interpreter.guard(), label);
}

}  // namespace

PerPlayer<Nodes> Compiler::options(const syntax::Expressions& lefts,
                                   const syntax::Expressions& rights) {
  const Scoped<bool> inside(is_in_form_, true);
  return {expressions(lefts), expressions(rights)};
}

const Node* Compiler::lower(const syntax::Form& form, Site site) {
  return node(site,
              [nodes = options(form.options.left, form.options.right)](Frame& frame, const Site&) {
                return draft_from(frame, nodes).finish(frame.interpreter.guard());
              });
}

const Node* Compiler::lower(const syntax::ImpartialForm& form, Site site) {
  return node(site, [nodes = options(form.options)](Frame& frame, const Site& here) {
    FormDraft draft = draft_from(frame, nodes);
    frame.interpreter.at(here);
    return finish_impartial(frame.interpreter, std::move(draft));
  });
}

const Node* Compiler::lower(const syntax::Switch& form, Site site) {
  return node(site, [nodes = options(form.options)](Frame& frame, const Site& here) {
    const FormDraft draft = draft_from(frame, nodes);
    if (draft.has_open_option()) {
      frame.interpreter.at(here);
      throw Error(
          "`±` needs the negatives of its options, so none may be `pass` or lead to an outer "
          "label");
    }
    return Object(switch_position(draft.positions(Player::left)));
  });
}

const Node* Compiler::lower(const syntax::Labelled& labelled, Site site) {
  const std::size_t slot =
      resolver_.enter_binding(labelled.label.text, Binding::Kind::comprehension);
  const auto* form = std::get_if<syntax::Form>(&labelled.form->node);
  PerPlayer<Nodes> nodes =
      form != nullptr ? options(form->options.left, form->options.right)
                      : options(std::get<syntax::ImpartialForm>(labelled.form->node).options);
  resolver_.leave_binding();
  return node(site, [slot, nodes = std::move(nodes), has_bar = form != nullptr,
                     name = labelled.label.text](Frame& frame, const Site& here) {
    Interpreter& interpreter = frame.interpreter;
    const Object label = frame.slots[slot] = Object::make<OpenOption>(OpenOption::Kind::label);
    FormDraft draft = draft_from(frame, nodes);
    interpreter.at(here);
    if (!draft.awaits(label)) {
      interpreter.note("unused label",
                       fmt::format("`{0}` only labels this form, and no move leads back to it; for "
                                   "a sum, write `{0} + {{...}}`",
                                   name));
    }
    return has_bar ? std::move(draft).finish(interpreter.guard(), label)
                   : finish_impartial(interpreter, std::move(draft), label);
  });
}

const Node* Compiler::stray_pass(const Node* name) {
  return node(name->site(), [name](Frame& frame, const Site& here) {
    Object object = name->get(frame);
    if (object.as<OpenOption>() == nullptr) return object;
    frame.interpreter.at(here);
    throw Error("`pass` is a move to the form that it stands in, so it needs braces: {0|pass}");
  });
}

}  // namespace upstar
