#include "lang/compile/data_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "lang/runtime/printing.hpp"

namespace upstar {
namespace {

class DataCheck {
 public:
  DataCheck(Guard& guard, const Registry& registry, const syntax::Source& source)
      : guard_(guard), registry_(registry), source_(source) {}

  void require(const syntax::Expression& expression) const {
    guard_.poll();
    if (std::visit([this](const auto& node) { return this->allows(node); }, expression.node))
      return;
    throw syntax::SyntaxError(
        fmt::format("`{}` is not a value as it prints, and code is never run",
                    shortened(source_.text(expression.span), sample_characters, Notation::ascii)),
        expression.span);
  }

 private:
  // Arithmetic on numerals and ω, in which only ω is raised to a power.
  enum class Formula : std::uint8_t { none, rational, with_omega };

  bool require_all(const syntax::Expressions& expressions) const {
    for (const syntax::Expression* each : expressions) require(*each);
    return true;
  }

  template <class Node>
  static bool allows(const Node& /*node*/) {
    return std::same_as<Node, syntax::Number> || std::same_as<Node, syntax::NamedValue> ||
           std::same_as<Node, syntax::UpPower> || std::same_as<Node, syntax::Boolean> ||
           std::same_as<Node, syntax::String> || std::same_as<Node, syntax::LoopyValue>;
  }
  bool allows(const syntax::Tiny& tiny) const { return require_all({tiny.subscript}); }
  bool allows(const syntax::List& list) const { return require_all(list.items); }
  bool allows(const syntax::Map& map) const { return require_all(map.keys_and_values); }
  bool allows(const syntax::Switch& form) const { return require_all(form.options); }
  bool allows(const syntax::ImpartialForm& form) const { return require_all(form.options); }
  bool allows(const syntax::Form& form) const {
    return require_all(form.options.left) && require_all(form.options.right);
  }
  bool allows(const syntax::Labelled& labelled) const {
    labels_.push_back(labelled.label.text);
    require(*labelled.form);
    labels_.pop_back();
    return true;
  }
  bool allows(const syntax::Unary& unary) const {
    if (unary.operation == syntax::Prefix::nimber) return is_infinite_number(*unary.operand);
    return unary.operation == syntax::Prefix::negative && require_all({unary.operand});
  }
  bool allows(const syntax::Power& power) const {
    return is_omega(*power.base) && formula_in(*power.exponent) != Formula::none;
  }
  bool allows(const syntax::Name& name) const {
    if (std::ranges::count(labels_, name.text) != 0) return true;
    const Builtin* record = literal_named(name);
    return record != nullptr && record->arity == constant;
  }
  bool allows(const syntax::Call& call) const {
    const auto* name = std::get_if<syntax::Name>(&call.function->node);
    return name != nullptr && literal_named(*name) != nullptr && require_all(call.arguments);
  }

  // `1/2`, `1 & 0`, and a sum such as `1+^3` or `1±2`, in which only the first term may be a
  // number.
  bool allows(const syntax::Chain& chain) const {
    if (is_number(chain) || is_infinite_sum(chain)) return true;
    if (chain.links.size() == 1 && chain.links[0].operation == syntax::Infix::with_sides) {
      return require_all({chain.first, chain.links[0].operand});
    }
    const auto is_term = [](const syntax::Link& link) {
      const auto* inner = std::get_if<syntax::Chain>(&link.operand->node);
      return link.operation == syntax::Infix::add && !is_numeral(*link.operand) &&
             (inner == nullptr || !is_number(*inner));
    };
    if (!std::ranges::all_of(chain.links, is_term)) return false;
    require(*chain.first);
    for (const syntax::Link& link : chain.links) require(*link.operand);
    return true;
  }

  // `ω/2`, and `ω - 1 + *ω + ↑`, whose terms with ω come first.
  bool is_infinite_sum(const syntax::Chain& chain) const {
    Formula formula = formula_in(*chain.first);
    std::span<const syntax::Link> rest = chain.links;
    for (; !rest.empty() && formula_after(formula, rest[0]) != Formula::none;
         rest = rest.subspan(1)) {
      formula = formula_after(formula, rest[0]);
    }
    return formula == Formula::with_omega &&
           std::ranges::all_of(rest, [&](const syntax::Link& link) {
             return link.operation == syntax::Infix::add && require_all({link.operand});
           });
  }

  Formula formula_in(const syntax::Expression& expression) const {
    guard_.poll();
    if (is_numeral(expression)) return Formula::rational;
    const auto* power = std::get_if<syntax::Power>(&expression.node);
    if (is_omega(expression) || (power != nullptr && allows(*power))) return Formula::with_omega;
    if (const auto* unary = std::get_if<syntax::Unary>(&expression.node)) {
      return unary->operation == syntax::Prefix::negative ? formula_in(*unary->operand)
                                                          : Formula::none;
    }
    const auto* chain = std::get_if<syntax::Chain>(&expression.node);
    if (chain == nullptr) return Formula::none;
    Formula formula = formula_in(*chain->first);
    for (const syntax::Link& link : chain->links) formula = formula_after(formula, link);
    return formula;
  }

  Formula formula_after(Formula start, const syntax::Link& link) const {
    using enum syntax::Infix;
    const bool is_arithmetic = link.operation == add || link.operation == subtract ||
                               link.operation == multiply || link.operation == divide;
    if (start == Formula::none || !is_arithmetic) return Formula::none;
    const Formula next = formula_in(*link.operand);
    return next == Formula::none ? next : std::max(start, next);
  }

  bool is_infinite_number(const syntax::Expression& expression) const {
    return formula_in(expression) == Formula::with_omega;
  }
  static bool is_omega(const syntax::Expression& expression) {
    const auto* name = std::get_if<syntax::Name>(&expression.node);
    return name != nullptr && (name->text == "ω" || name->text == "omega");
  }

  static bool is_numeral(const syntax::Expression& expression) {
    return std::holds_alternative<syntax::Number>(expression.node);
  }
  static bool is_number(const syntax::Chain& chain) {
    return chain.links.size() == 1 && chain.links[0].operation == syntax::Infix::divide &&
           is_numeral(*chain.first) && is_numeral(*chain.links[0].operand);
  }

  const Builtin* literal_named(const syntax::Name& name) const {
    const Builtin* record = registry_.find(name.text);
    return record != nullptr && record->is_literal ? record : nullptr;
  }

  Guard& guard_;
  const Registry& registry_;
  const syntax::Source& source_;
  mutable std::vector<std::string_view> labels_;  // of the forms that are open
};

}  // namespace

void require_data(Guard& guard, const Registry& registry, const syntax::Source& source,
                  const syntax::Expression& expression) {
  DataCheck(guard, registry, source).require(expression);
}

}  // namespace upstar
