#include <iostream>
#include <upstar/values.hpp>

int main() {
  const upstar::values::Context context;
  const auto half = context.form({context.number(0)}, {context.number(1)});
  const auto hot = context.form({context.number(4)}, {half});
  std::cout << (half + 2 * context.up() + context.nimber(1)).text() << '\n';
  std::cout << hot.text() << " has temperature " << hot.temperature().text() << '\n';
}
