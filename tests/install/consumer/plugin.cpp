#include <cstddef>
#include <iostream>
#include <upstar/games.hpp>

extern "C" void print_domineering(std::size_t rows, std::size_t columns) {
  std::cout << upstar::games::Context().domineering(rows, columns).value().text() << '\n';
}
