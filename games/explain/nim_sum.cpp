#include <fmt/format.h>

#include "games/explain/binary_table.hpp"
#include "games/explain/explain.hpp"

namespace upstar {

Explanation explain_nim_sum(Engine& engine, const std::vector<Integer>& terms, Notation notation) {
  Working working(engine, notation);
  std::vector<std::string> labels;
  Integer total;
  for (const Integer& term : terms) {
    engine.guard().poll();
    labels.push_back(working.show(term));
    total = total ^ term;
  }
  working.step("nim-sum", "Write the numbers in binary, and add each column without carrying:\n" +
                              binary_table(labels, terms));
  working.step("conclusion",
               fmt::format("The nim-sum is {}, so the {} player wins Nim with these heaps.",
                           working.show(total), total.is_zero() ? "second" : "first"));
  return {total.to_string(), working.steps()};
}

}  // namespace upstar
