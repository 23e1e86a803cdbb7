#include "games/explain/proof.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/analysis.hpp"
#include "games/explain/move_lists.hpp"
#include "games/shortcuts.hpp"
#include "values/support/errors.hpp"

namespace upstar {
namespace {

// The negative, with its options written out where it is a form.
PositionPtr turned_round(Engine& engine, const PositionPtr& g) {
  engine.guard().poll();
  const auto each_turned = [&](std::span<const PositionPtr> games) {
    Positions turned;
    for (const PositionPtr& one : games) turned.push_back(turned_round(engine, one));
    return turned;
  };
  if (g->shape() == Shape::value) return value_position(engine.store().negate(plain_value_of(*g)));
  if (g->shape() != Shape::braces) return negative_position(g);
  return form_position(each_turned(side_of(*g, Player::right)),
                       each_turned(side_of(*g, Player::left)));
}

// Opens sums, minus signs and small multiples for as long as the terms are few. It drops a plain 0.
void append_terms(Engine& engine, const PositionPtr& g, bool is_negated, Positions& terms) {
  constexpr std::size_t most_terms = 8;
  engine.guard().poll();
  const std::size_t room = most_terms - std::min(terms.size(), most_terms);
  if (g->shape() == Shape::negative) {
    append_terms(engine, inner_of(*g), !is_negated, terms);
  } else if (g->shape() == Shape::sum && members_of(*g).size() <= room) {
    for (const PositionPtr& term : members_of(*g)) append_terms(engine, term, is_negated, terms);
  } else if (g->shape() == Shape::multiple && copies_in(*g) <= room) {
    for (int copy = 0; copy < copies_in(*g); ++copy) {
      append_terms(engine, inner_of(*g), is_negated, terms);
    }
  } else if (g->shape() != Shape::value || !plain_value_of(*g).is_zero()) {
    terms.push_back(is_negated ? turned_round(engine, g) : g);
  }
}

Value value_without(Engine& engine, const Positions& terms, std::size_t left_out) {
  Value total;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    if (index != left_out) total = engine.store().add(total, terms[index]->value(engine));
  }
  return total;
}

bool repeats_earlier_term(Engine& engine, const Positions& terms, std::size_t index) {
  return std::ranges::any_of(std::span(terms).first(index), [&](const PositionPtr& earlier) {
    return earlier->identity(engine) == terms[index]->identity(engine);
  });
}

}  // namespace

DifferenceGame::DifferenceGame(Working& working, const Position& g, const Position& h)
    : working_(working) {
  // Listing every winning move of a very large picture would cost far more than its value did.
  constexpr std::size_t longest_played = 2'000;
  Engine& engine = working.engine();
  for (const bool is_negated : {false, true}) {
    const Position& side = is_negated ? h : g;
    const bool is_large =
        brief_form(engine, side, Notation::ascii, longest_played).size() > longest_played;
    append_terms(engine, is_large ? value_position(side.value(engine)) : side.shared_from_this(),
                 is_negated, terms_);
  }
}

std::vector<Figure> DifferenceGame::figures() const {
  return working_.small_figures(*sum_position(terms_));
}

DifferenceGame::Turn DifferenceGame::turn_of(Player player, const Positions& terms,
                                             std::size_t term, Move move) const {
  const auto moved = terms.begin() + static_cast<std::ptrdiff_t>(term);
  Positions after(terms.begin(), moved);
  if (move.result->shape() == Shape::negative && is_bare_form(*move.result)) {
    after.push_back(move.result);  // it may be too large to write out
  } else {
    append_terms(working_.engine(), move.result, /*is_negated=*/false, after);
  }
  after.insert(after.end(), moved + 1, terms.end());
  return {player, terms, term, std::move(move), std::move(after)};
}

// A move to 0 is the easiest to see through, and is often the copy of the opponent's.
DifferenceGame::Turn DifferenceGame::winning_turn(Player player, const Positions& terms) const {
  Engine& engine = working_.engine();
  std::optional<Turn> first;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    const Value rest = value_without(engine, terms, index);
    const Moves moves = winning_moves_beside(engine, *terms[index], player, rest);
    if (!first && !moves.empty()) first = turn_of(player, terms, index, moves.front());
    if (first && !is_bare_form(*terms[index]) && moves.size() > Working::most_listed) break;
    for (const Move& move : moves) {
      if (move.result->value(engine) == engine.store().negate(rest)) {
        return turn_of(player, terms, index, move);
      }
    }
  }
  return first.value();
}

Step::Item DifferenceGame::item_of(const Turn& turn) const {
  const PositionPtr& from = turn.before[turn.term];
  Step::Item item = working_.item_of(*from, turn.player, turn.move);
  if (turn.before.size() == 1) return item;
  const std::string name = working_.show(*from);
  const std::string action =
      is_bare_form(*from) || place_of_bare_choice(turn.move.action)
          ? fmt::format("move {} to {}", name, working_.show(*turn.move.result))
          : fmt::format("in {}, {}", name, turn.move.action);
  item.text = fmt::format("{} → {}", action, working_.show_sum(turn.after));
  item.figures = working_.small_figures(*sum_position(turn.after));
  return item;
}

std::vector<std::string> DifferenceGame::standings(const std::vector<Turn>& turns) const {
  Engine& engine = working_.engine();
  std::vector<std::string> all;
  try {
    const Guard::Allowance allowance(engine.guard());
    for (const Turn& turn : turns) {
      const Value left = value_without(engine, turn.after, turn.after.size());
      const std::string name = working_.show(left);
      std::string text = name == working_.show_sum(turn.after) ? "" : " = " + name;
      if (!left.is_zero()) text += turn.player == Player::left ? " > 0" : " < 0";
      all.push_back(text);
    }
  } catch (const TooCostly&) {
    all.resize(turns.size(), turns.front().player == Player::left ? " ≥ 0" : " ≤ 0");
  }
  return all;
}

std::optional<std::vector<Step::Item>> DifferenceGame::winning_start(Player player) const {
  std::vector<Turn> turns;
  try {
    const Guard::Allowance allowance(working_.engine().guard());
    turns.push_back(winning_turn(player, terms_));
  } catch (const TooCostly&) {
    return std::nullopt;
  }
  std::vector items{item_of(turns.front())};
  items.front().text += standings(turns).front();
  return items;
}

std::optional<std::vector<Step::Item>> DifferenceGame::losing_starts(Player player) const {
  Engine& engine = working_.engine();
  std::vector<Turn> openings;
  std::vector<Turn> replies;
  std::size_t unshown = 0;
  try {
    const Guard::Allowance allowance(engine.guard());
    for (std::size_t index = 0; index < terms_.size(); ++index) {
      if (repeats_earlier_term(engine, terms_, index)) continue;
      for (Move& move : distinct_moves(engine, *terms_[index], player)) {
        if (openings.size() == Working::most_listed) {
          ++unshown;
          continue;
        }
        openings.push_back(turn_of(player, terms_, index, std::move(move)));
        replies.push_back(winning_turn(opponent(player), openings.back().after));
      }
    }
  } catch (const TooCostly&) {
    return std::nullopt;
  }
  const std::vector<std::string> ends = standings(replies);
  std::vector<Step::Item> items;
  for (std::size_t index = 0; index < openings.size(); ++index) {
    items.push_back(item_of(openings[index]));
    items.back().text = fmt::format("{}: {}", name_of(player), items.back().text);
    items.push_back(item_of(replies[index]));
    items.back().text = fmt::format("  {} replies: {}{}", name_of(opponent(player)),
                                    items.back().text, ends[index]);
  }
  if (unshown > 0) items.push_back({fmt::format("… and {} more", unshown)});
  return items;
}

}  // namespace upstar
