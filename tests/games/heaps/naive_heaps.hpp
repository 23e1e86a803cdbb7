#pragma once

#include <algorithm>
#include <cstddef>

#include <string>

#include <vector>

#include "tests/support/random.hpp"

// Take-and-break games straight from their rules.
namespace upstar::test {

struct NaiveCode {
  std::string digits;     // from the one before the point
  std::string repeating;  // may be empty
  bool is_unequal = false;

  static NaiveCode random(Random& random) {
    NaiveCode code{random.one_in(5) ? "4" : "0", ""};
    const auto digit = [&] { return static_cast<char>('0' + random.between(0, 7)); };
    for (int count = random.between(1, 4); count > 0; --count) code.digits += digit();
    if (random.one_in(4)) {
      for (int count = random.between(1, 3); count > 0; --count) code.repeating += digit();
    }
    return code;
  }

  std::string text() const {
    return digits.substr(0, 1) + "." + digits.substr(1) +
           (repeating.empty() ? "" : "[" + repeating + "]");
  }

  // Calls visit(smaller, larger) for what each move leaves.
  void for_each_move(std::size_t heap, auto visit) const {
    const std::size_t most = repeating.empty() ? std::min(heap, digits.size() - 1) : heap;
    for (std::size_t taken = 0; taken <= most; ++taken) {
      const int digit =
          (taken < digits.size() ? digits[taken]
                                 : repeating[(taken - digits.size()) % repeating.size()]) -
          '0';
      const std::size_t left = heap - taken;
      if ((digit & (left == 0 ? 1 : 2)) != 0) visit(0, left);
      for (std::size_t part = 1; (digit & 4) != 0 && 2 * part <= left; ++part) {
        if (!is_unequal || 2 * part < left) visit(part, left - part);
      }
    }
  }

  // The nim-value of a heap, from those of the smaller heaps. No value is above `largest`.
  std::size_t mex_at(std::size_t heap, const std::size_t* values, std::size_t largest) const {
    std::vector<char> is_reached(2 * largest + 2);
    char* marks = is_reached.data();
    for_each_move(heap, [=](std::size_t a, std::size_t b) { marks[values[a] ^ values[b]] = 1; });
    std::size_t mex = 0;
    while (marks[mex] != 0) ++mex;
    return mex;
  }

  std::vector<std::size_t> nim_values(std::size_t largest_heap) const {
    std::vector<std::size_t> values;
    std::size_t largest = 0;
    while (values.size() <= largest_heap) {
      values.push_back(mex_at(values.size(), values.data(), largest));
      largest = std::max(largest, values.back());
    }
    return values;
  }
};

}  // namespace upstar::test
