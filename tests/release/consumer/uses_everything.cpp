// Calls each function of the two headers of release 1.0.0.
#include <iostream>
#include <stdexcept>
#include <upstar/games.hpp>
#include <upstar/values.hpp>

namespace {

using upstar::values::Notation;
using upstar::values::Outcome;
using upstar::values::Player;

char letter(Outcome outcome) {
  if (outcome == Outcome::left || outcome == Outcome::right) return "RL"[outcome == Outcome::left];
  return outcome == Outcome::next ? 'N' : (outcome == Outcome::previous ? 'P' : '?');
}

void show_values() {
  const upstar::values::Context context;
  const upstar::values::Value g = context.form({context.number("19/2")}, {context.number(-3, 4)});
  const upstar::values::Value h = 2 * context.up() * 3 - context.nimber(5) + -context.number(1);
  for (const Notation notation : {Notation::book, Notation::ascii, Notation::latex}) {
    std::cout << g.text(notation) << ' ' << h.text(notation) << '\n';
  }
  std::cout << g.mean().text() << ' ' << g.temperature().text() << ' '
            << g.options(Player::left).at(0).text() << ' ' << g.options(Player::right).at(0).text()
            << '\n';
  std::cout << letter(g.outcome()) << letter(h.outcome()) << g.is_number() << (g == h) << (h < g)
            << ((g <=> context.number(0)) == std::partial_ordering::unordered) << '\n';
  try {
    std::cout << context.number(1, 3).text() << '\n';
  } catch (const std::runtime_error&) {
    std::cout << "a third is refused\n";
  }
}

void show_positions() {
  const upstar::games::Context context;
  for (const upstar::games::Position& position :
       {context.hackenbush("BRG"), context.nim({1, 1}), context.octal("0.77", {3, 4}),
        context.domineering(2, 3), context.domineering("..|.#"), context.toads_and_frogs("TT.FF"),
        context.clobber("xox"), context.amazons("x..o"),
        -context.nim({2}) + context.position(context.up())}) {
    std::cout << position.form(Notation::ascii) << " = " << position.value().text() << ' '
              << letter(position.outcome()) << letter(position.misere_outcome()) << ' '
              << position.moves(Player::right).size();
    for (const upstar::games::Move& move : position.winning_moves(Player::left)) {
      std::cout << ", " << (move.action.empty() ? "?" : move.result.form());
    }
    std::cout << '\n';
  }
}

}  // namespace

int main() {
  show_values();
  show_positions();
}
