#include "tests/lang/syntax/reading.hpp"

#include <fmt/format.h>

#include <array>

#include "values/platform/stack.hpp"

namespace upstar::test {
namespace {

class TreeWriter {
 public:
  std::string operator()(const syntax::Expression* expression) const {
    return expression == nullptr ? "none" : std::visit(*this, expression->node);
  }
  std::string operator()(const syntax::Statement* statement) const {
    return std::visit(*this, statement->node);
  }
  template <class Item>
  std::string operator()(const std::vector<Item>& items) const {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : " ") + (*this)(item);
    return text;
  }
  std::string operator()(const char* word) const { return word; }
  std::string operator()(const Rational& x) const { return x.to_string(); }
  std::string operator()(const Integer& n) const { return n.to_string(); }
  std::string operator()(const Leaf& leaf) const {
    return "[" + words(leaf.number, leaf.ups, leaf.nimber) + "]";
  }

  std::string operator()(const syntax::Number& node) const { return words(node.value); }
  std::string operator()(const syntax::NamedValue& node) const { return words(node.leaf); }
  std::string operator()(const syntax::UpPower& node) const {
    return group(node.is_down ? "down" : "up", node.is_sum ? "sum" : "power", node.exponent,
                 node.rest);
  }
  std::string operator()(const syntax::LoopyValue& node) const {
    return group(node.is_down ? "minus" : "plus",
                 std::array{"over", "upon", "uponth"}.at(static_cast<std::size_t>(node.kind)),
                 node.rest);
  }
  std::string operator()(const syntax::Labelled& node) const {
    return group("label", node.label, node.form);
  }
  std::string operator()(const syntax::Tiny& node) const {
    return group(node.is_miny ? "miny" : "tiny", node.number, node.subscript);
  }
  std::string operator()(const syntax::Boolean& node) const {
    return node.value ? "TRUE" : "FALSE";
  }
  std::string operator()(const syntax::String& node) const { return "'" + node.text + "'"; }
  std::string operator()(const syntax::Name& node) const { return node.text; }
  std::string operator()(const syntax::List& node) const { return group("list", node.items); }
  std::string operator()(const syntax::Clause& node) const {
    return node.is_condition() ? group("if", node.subject)
                               : group("for", node.pattern, node.subject);
  }
  std::string operator()(const syntax::Map& node) const {
    return group("map", node.keys_and_values);
  }
  std::string operator()(const syntax::Comprehension& node) const {
    if (node.key != nullptr) return group("each", node.key, "=>", node.item, node.clauses);
    return group("each", node.item, node.clauses);
  }
  std::string operator()(const syntax::Form& node) const {
    return "{" + words(node.options.left) + "|" + words(node.options.right) + "}";
  }
  std::string operator()(const syntax::ImpartialForm& node) const {
    return "{" + words(node.options) + "}";
  }
  std::string operator()(const syntax::Switch& node) const { return group("switch", node.options); }
  std::string operator()(const syntax::Edge& node) const {
    return fmt::format("{}-{}-{}", node.from.text, node.colour, node.to.text);
  }
  std::string operator()(const syntax::Picture& node) const {
    return group(node.ruleset, node.edges);
  }
  std::string operator()(const syntax::Unary& node) const {
    return group(std::array{"-", "*", "not"}.at(static_cast<std::size_t>(node.operation)),
                 node.operand);
  }
  std::string operator()(const syntax::Link& node) const {
    constexpr std::array signs = {
        "or", "and", "==", "!=", "<",   "<=", ">", ">=", "||",  "<|",  "|>",   "in",
        "&",  "..",  "+",  "-",  "xor", ":",  "*", "/",  "div", "mod", "nim*", "^"};
    return words(signs.at(static_cast<std::size_t>(node.operation)), node.operand);
  }
  std::string operator()(const syntax::Chain& node) const { return group(node.first, node.links); }
  std::string operator()(const syntax::Comparison& node) const {
    return group(node.first, node.links);
  }
  std::string operator()(const syntax::Range& node) const {
    return group(node.first, "..", node.last);
  }
  std::string operator()(const syntax::Power& node) const {
    return group(node.base, "^", node.exponent);
  }
  std::string operator()(const syntax::Call& node) const {
    return group("call", node.function, node.arguments);
  }
  std::string operator()(const syntax::Index& node) const {
    return group("at", node.subject, node.index);
  }
  std::string operator()(const syntax::Lambda& node) const {
    return group(node.parameters, "->", node.body);
  }
  std::string operator()(const syntax::Branch& node) const {
    return group(node.condition, node.body);
  }
  std::string operator()(const syntax::If& node) const { return group("if", node.branches); }

  std::string operator()(const syntax::Evaluate& node) const { return words(node.expression); }
  std::string operator()(const syntax::Assign& node) const {
    return group("set", node.name, node.value);
  }
  std::string operator()(const syntax::AssignParts& node) const {
    return group("set", node.place, node.value);
  }
  std::string operator()(const syntax::Define& node) const {
    return group(node.is_game   ? "game"
                 : node.is_memo ? "memo"
                                : "def",
                 node.name, node.parameters, "=", node.body);
  }
  std::string operator()(const syntax::For& node) const {
    return group("for", node.pattern, node.items, node.body);
  }
  std::string operator()(const syntax::While& node) const {
    return group("while", node.condition, node.body);
  }
  std::string operator()(const syntax::Return& node) const { return group("return", node.value); }
  std::string operator()(syntax::Break /*node*/) const { return "(break)"; }
  std::string operator()(syntax::Continue /*node*/) const { return "(continue)"; }
  std::string operator()(const syntax::Check& node) const { return group("check", node.claim); }
  std::string operator()(const syntax::Explain& node) const {
    return group("explain", node.subject);
  }

 private:
  template <class... Parts>
  std::string words(const Parts&... parts) const {
    std::string text;
    for (const std::string& word : {(*this)(parts)...}) {
      text += (text.empty() || word.empty() ? "" : " ") + word;
    }
    return text;
  }
  template <class... Parts>
  std::string group(const Parts&... parts) const {
    return "(" + words(parts...) + ")";
  }
};

}  // namespace

syntax::Script parsed(std::string_view text) {
  syntax::Script script;
  run_on_large_stack([&] {
    Guard guard;
    script = syntax::parse(std::make_shared<const syntax::Source>("test", text), guard);
  });
  return script;
}

std::string tree_of(std::string_view text) {
  return error_in(text) ? complaint_about(text) : TreeWriter()(parsed(text).body);
}

std::optional<syntax::SyntaxError> error_in(std::string_view text) {
  try {
    parsed(text);
    return std::nullopt;
  } catch (const syntax::SyntaxError& error) {
    return error;
  }
}

std::string complaint_about(std::string_view text) {
  const auto error = error_in(text);
  if (!error) return "no error";
  const syntax::Place place = syntax::Source("test", text).place_of(error->span().begin);
  return fmt::format("{}:{}: {}", place.line, place.column, error->what());
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string all;
  for (std::size_t done = 0; done < count; ++done) all += text;
  return all;
}

}  // namespace upstar::test
