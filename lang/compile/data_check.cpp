#include "lang/compile/data_check.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    return unary.operation == syntax::Prefix::negative && require_all({unary.operand});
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
    if (is_number(chain)) return true;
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
