#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "values/loopy/game.hpp"
#include "values/loopy/graph.hpp"
#include "values/loopy/outcome.hpp"
#include "values/store.hpp"

// The values of loopy games, and their arithmetic. A short game is one of them.
namespace upstar::loopy {

// ---- From graphs to values

// The value of each node, found one strongly connected component at a time.
std::vector<Game> values_of(Store& store, const Graph& graph);

// The value of {lefts | rights}. The options may repeat, in any order. It is remembered.
Game make(Store& store, Games lefts, Games rights);

// The value of a form played as it stands.
Game value_of(Store& store, Form g);

// Sidling as the book does it, for explanations: every node starts at `on` if draws go to Left, or
// else at `off`, and each round works out all the nodes from the round before.
struct Sidling {
  std::vector<std::vector<Form>> rounds;  // by round, then by node; the first is the start
  bool has_settled = false;  // if so the last round is the side, which otherwise is their limit
};
Sidling sidle(Store& store, const Graph& graph, Player favoured, std::size_t most_rounds);

// ---- From values to graphs

// A graph that has the value g: a stopper's canonical form, or for s & t one that is built from
// both. Nothing if none is found, which can happen only if a side is no stopper.
std::optional<Form> form_of(Store& store, Game g);

// In an order that does not depend on how the forms were made. Throws as Store::options does.
std::vector<Form> options(Store& store, Form g, Player player);

// g first, and then every other form that play can reach. A short form is listed but not entered.
std::vector<Form> followers(Store& store, Form g);

// ---- Names

enum class Name : std::uint8_t { on, off, dud, over, under, upon, uponth };
Game named(Store& store, Name name);

// s & t: the onside of s with the offside of t. Throws Error unless the first is at least the
// second.
Game with_sides(Store& store, Game s, Game t);

// ---- Questions

// Whether the players, moving in turn, must come to an end from every follower.
bool is_stopper(Store& store, Form g);
bool is_stopper(Store& store, Game g);

Outcome outcome(Store& store, Game g);
bool leq(Store& store, Game g, Game h);
Relation compare(Store& store, Game g, Game h);

// A number, a number plus over or under, on, or off. For a stopper only.
Form stop(Store& store, Form g, Player player);

// The number from which g differs by less than any positive number, if there is one.
std::optional<Value> nearest_number(Store& store, Game g);

// ---- Arithmetic

Form negate(Store& store, Form g);
Game negate(Store& store, Game g);
Game add(Store& store, Game g, Game h);
Game multiply(Store& store, const Integer& times, Game g);

// {lefts | rights} : branch.
Game ordinal_sum(Store& store, Games lefts, Games rights, Game branch);

// {0 || 0 | -g}.
Game tiny(Store& store, Game g);

// ---- How loopy a stopper is

// The onside of g - g, which is 0 only for a short game.
Form degree(Store& store, Form g);

// Where g stands among the stoppers of its degree d: the onside of g + h, where h is the offside of
// -g - d. Throws Error unless d + d = d, and the same from the other side agrees.
Form variety(Store& store, Form g);

}  // namespace upstar::loopy
