#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "lang/syntax/diagnostic.hpp"
#include "lang/syntax/source.hpp"
#include "values/player.hpp"
#include "values/value.hpp"

// The syntax tree, as plain data. A Script owns every node and the pointers only refer, so a deep
// tree takes no stack to destroy. A pointer is null only where its comment says so.
namespace upstar::syntax {

struct Expression;
struct Statement;
using Expressions = std::vector<const Expression*>;
// Its result is that of its last statement, if that is an Evaluate.
using Block = std::vector<const Statement*>;

// ---- Literals

// `7`, `9½`, `9 1/2`, `9.5`, `19/2`, `-3`. It need not be dyadic.
struct Number {
  Rational value;
};

// `*`, `*5`, `⇑`, `-1↑`, `1/2vv*2`. Its number need not be dyadic.
struct NamedValue {
  Leaf leaf;
};

// `↑²`, `v[3]`, `1^<2>*`: the value `rest` + sign·↑ⁿ, or `rest` + sign·(↑ + ↑² + … + ↑ⁿ).
struct UpPower {
  Leaf rest;
  Integer exponent;  // at least 1
  bool is_down = false;
  bool is_sum = false;  // `↑[n]`
};

// `2over`, `↓[on]*`, `1^<on>`: the value `rest` plus or minus over, ↑[on] or ↑<on>. With no number
// before them, `over` and `under` are names like any other.
struct LoopyValue {
  enum class Kind : std::uint8_t { over, upon, uponth };

  Leaf rest;
  Kind kind;
  bool is_down;
  const Expression* on;  // that Name, as a variable may hide it; null for over
};

// `⧾2`, `1Tiny(2)`, `-1Miny(g)`: the value number + tiny(subscript). With no number before them,
// `Tiny(2)` and `Miny(2)` are calls like any other.
struct Tiny {
  Rational number;
  const Expression* subscript;
  bool is_miny = false;
};

struct Boolean {
  bool value;
};

struct String {
  std::string text;
};

struct Name {
  std::string text;
  Span span;
};

// ---- Brackets

// `[a, b]`.
struct List {
  Expressions items;
};

// `[a => b, c => d]` and `[=>]`.
struct Map {
  Expressions keys_and_values;  // in turn
};

// `for pattern in subject`, or `if subject` when the pattern is null. A pattern is a Name, or a
// List of patterns.
struct Clause {
  const Expression* pattern;
  const Expression* subject;

  bool is_condition() const { return pattern == nullptr; }
};

// Gives a list, whether it stands in square brackets or among options. It starts with a `for`.
struct Comprehension {
  const Expression* item;
  std::vector<Clause> clauses;
  const Expression* key = nullptr;  // only in `[key => item for ...]`, which gives a map
};

// `{a, b | c}` or `<a, b | c>`; `{3||2|1}` arrives as two of these. Here and in the next two, an
// option that turns out to be a list gives its items.
struct Form {
  PerPlayer<Expressions> options;
};

// `{a, b}` and `{}`. Whether the options are impartial is not known until they are computed.
struct ImpartialForm {
  Expressions options;
};

// `±a` and `±{a, b}`: {a, b | -a, -b}. `x ± a` arrives as `x + ±a`.
struct Switch {
  Expressions options;
};

// `a{0|{1|a}}`.
struct Labelled {
  Name label;
  const Expression* form;  // a Form or an ImpartialForm
};

struct Edge {
  Name from;
  Name to;
  char colour;  // 'B', 'R' or 'G'
};

// `hackenbush { ground -blue- a -red- b }`: a call of `ruleset` on the list of these edges.
struct Picture {
  const Expression* ruleset;
  std::vector<Edge> edges;
};

// ---- Operators

enum class Prefix : std::uint8_t { negative, nimber, logical_not };

struct Unary {
  Prefix operation;
  const Expression* operand;
};

enum class Infix : std::uint8_t {
  logical_or,
  logical_and,
  // comparisons
  equal,
  not_equal,
  less,
  less_or_equal,
  greater,
  greater_or_equal,
  confused,
  less_or_confused,
  greater_or_confused,
  member_of,
  // the rest, from loosest to tightest
  with_sides,
  range,
  add,
  subtract,
  nim_add,
  ordinal_sum,
  multiply,
  divide,
  floor_divide,
  modulo,
  nim_multiply,
  power,
};

struct Link {
  Infix operation;
  Span span;  // of the operator
  const Expression* operand;
};

// `a + b - c`: operators of one precedence, applied from the left, so that length costs no depth.
// These are `or`; `and`; `&`; add, subtract and nim_add; ordinal_sum; multiply to nim_multiply.
struct Chain {
  const Expression* first;
  std::vector<Link> links;
};

// `a < b <= c`: each link compares its operand with the one before.
struct Comparison {
  const Expression* first;
  std::vector<Link> links;
};

struct Range {
  const Expression* first;
  const Expression* last;
};

struct Power {
  const Expression* base;
  const Expression* exponent;
};

// `x.f` arrives as `f(x)`, and `x.f(y)` as `f(x, y)`.
struct Call {
  const Expression* function;
  Expressions arguments;
};

// `xs[i]`. In a slice the index is a Range.
struct Index {
  const Expression* subject;
  const Expression* index;
};

// ---- Control

struct Lambda {
  std::vector<Name> parameters;
  const Expression* body;
};

struct Branch {
  const Expression* condition;  // null for `else`, which comes last
  Block body;
};

// As a statement it arrives inside an Evaluate.
struct If {
  std::vector<Branch> branches;
};

// Parentheses leave no node of their own.
struct Expression {
  Span span;
  std::variant<Number, NamedValue, UpPower, LoopyValue, Tiny, Boolean, String, Name, List, Map,
               Comprehension, Form, ImpartialForm, Switch, Labelled, Picture, Unary, Chain,
               Comparison, Range, Power, Call, Index, Lambda, If>
      node;
};

// ---- Statements

struct Evaluate {
  const Expression* expression;
};

struct Assign {
  Name name;
  const Expression* value;
};

// `xs[i] = e` and `[a, b] := e`. A place is a Name, an Index of a Name or of such an Index, or a
// List of places.
struct AssignParts {
  const Expression* place;
  const Expression* value;
};

// `split = e`, after the `with` of a `game`.
struct GameHint {
  enum class Kind : std::uint8_t { split, symmetry, order, picture };
  static constexpr std::array<std::string_view, 4> names = {"split", "symmetry", "order",
                                                            "picture"};

  Kind kind;
  const Expression* value;
};

// `def` or `game`. The body of `def f(x) = e` is one Evaluate. The parameters differ.
struct Define {
  Name name;
  std::vector<Name> parameters;
  Block body;
  bool is_game = false;
  bool is_memo = false;
  bool is_loopy = false;  // a `loopy game`
  std::vector<GameHint> hints{};
};

struct For {
  const Expression* pattern;  // as in a Clause
  const Expression* items;
  Block body;
};

struct While {
  const Expression* condition;
  Block body;
};

// Only inside a Define, and never across a Lambda.
struct Return {
  const Expression* value;  // may be null
};

// These two occur only inside a loop of the same function.
struct Break {};
struct Continue {};

struct Check {
  const Expression* claim;
};

struct Explain {
  const Expression* subject;
};

struct Statement {
  Span span;
  std::variant<Evaluate, Assign, AssignParts, Define, For, While, Return, Break, Continue, Check,
               Explain>
      node;
};

struct Script {
  std::shared_ptr<const Source> source;
  Block body;
  std::vector<Note> notes;  // the first on each topic

  // The nodes' homes. Moving a Script keeps them in place.
  std::unique_ptr<std::deque<Expression>> expressions = std::make_unique<std::deque<Expression>>();
  std::unique_ptr<std::deque<Statement>> statements = std::make_unique<std::deque<Statement>>();
};

}  // namespace upstar::syntax
