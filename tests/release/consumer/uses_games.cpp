#include <iostream>
#include <upstar/games.hpp>

int main() {
  const upstar::games::Context context;
  const auto game = context.domineering(2, 3) + context.hackenbush("BR");
  std::cout << game.value().text() << '\n';
  for (const auto& move : context.nim({17, 14, 7}).winning_moves(upstar::games::Player::left)) {
    std::cout << move.action << ": " << move.result.form() << '\n';
  }
}
