#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/syntax/tree.hpp"
#include "values/support/guard.hpp"

namespace upstar::syntax {

// How an operand was written, which the tree does not keep and the rules on ambiguity need.
struct Spelling {
  enum class Shape : std::uint8_t {
    other,    // and anything in parentheses
    number,   // `2`, `9½`
    named,    // `↑`, `*2`, `1*`, `1Tiny(2)`
    product,  // `2*3`
    growing,  // a chain, comparison or comprehension that may take more
    options,  // `{a, b}`, which after `±` is a list of options
  };

  Span span;  // with its parentheses
  Shape shape = Shape::other;
  std::uint32_t number_end = 0;  // where the number that it starts with ends; else 0
  bool is_signed = false;        // a minus has already joined that number

  bool is_named() const { return shape == Shape::named || shape == Shape::product; }
  bool is_literal() const { return shape == Shape::number || is_named(); }
};

struct Operand {
  Expression* expression;
  Spelling spelling;
  Spelling last_term{};  // of a growing chain
  std::uint32_t postfixes = 0;
};

// The options before a run of bars.
struct Side {
  Expressions options;
  std::size_t bars;
  Span span;  // of the bars
  std::uint32_t begin;
};

// A bracket or block that is still open, and what has been read in it so far.
struct Enclosure {
  enum class Kind : std::uint8_t {
    block,
    heading,  // between `if` and `then`, or a loop's keyword and `do`
    brackets,
    braces,  // or ⟨ ⟩
    angles,
    picture,
  };

  Kind kind;
  Span opener;
  std::size_t first_operand;
  std::vector<Side> sides{};
  Block body{};
  std::uint32_t expression_begin = UINT32_MAX;  // of the last statement to start with one
};

// A function being read, or the script itself.
struct Scope {
  std::vector<Name> parameters{};
  bool may_return = false;
  std::size_t open_loops = 0;
};

// The stacks on which the grammar's actions build the tree. The grammar never backtracks past an
// action, so nothing is ever undone.
struct ParseState {
  ParseState(std::shared_ptr<const Source> source, Guard& its_guard);

  std::string_view text() const { return script.source->text(); }
  std::string_view text(Span span) const { return script.source->text(span); }
  std::string_view text_from(std::uint32_t offset) const { return text().substr(offset); }
  // For a message: on one line, and cut short if it is long.
  std::string excerpt(Span span) const;

  template <class Node>
  Expression* make(Span span, Node node) {
    guard.poll();
    return &script.expressions->emplace_back(span, std::move(node));
  }
  template <class Node>
  Operand& push(Span span, Node node, Spelling::Shape shape = Spelling::Shape::other) {
    return operands.emplace_back(Operand{make(span, std::move(node)), {span, shape}});
  }
  // Takes the top operand, whose value is going to be used.
  Operand pop();
  // Takes every operand of the innermost enclosure.
  Expressions pop_items();
  Name pop_name();
  Operand& top() { return operands.back(); }

  void open(Enclosure::Kind kind, Span opener);
  // Gives the span from the opener to the closer.
  Span close(Span closer);
  Enclosure& innermost() { return enclosures.back(); }
  const Enclosure& innermost() const { return enclosures.back(); }

  void note(Note::Topic topic, std::string message, Span span);
  bool has_noted(Note::Topic topic) const;

  Guard& guard;
  Script script;
  std::vector<Operand> operands;
  std::vector<Link> operators;  // each waits for its operand
  std::vector<Name> names;
  std::vector<Enclosure> enclosures;  // the first is the script itself
  std::vector<Scope> scopes;          // likewise
  std::size_t open_forms = 0;
  // Literals like `2*3` in the open forms, each until it turns out to be an option.
  std::map<const Expression*, Spelling> product_lookalikes;
  std::size_t open_prefixes = 0;
};

// Throws if `depth` of `things` ("brackets") inside one another are too many.
void require_shallow(std::size_t depth, std::string_view things, Span span);

}  // namespace upstar::syntax
