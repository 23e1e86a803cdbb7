#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "games/explain/binary_table.hpp"
#include "games/explain/measures.hpp"
#include "values/numbers/nim_product.hpp"
#include "values/support/sort_unique.hpp"

namespace upstar {
namespace {

// Past this the powers of 2 in a factor are too many, and too long, to go through.
constexpr std::size_t widest_factor = 64;

std::string joined_numbers(const Working& working, std::span<const Integer> numbers,
                           std::string_view sign) {
  std::vector<std::string> texts;
  for (const Integer& n : numbers.first(std::min(numbers.size(), Working::most_listed))) {
    texts.push_back(working.show(n));
  }
  if (texts.size() < numbers.size()) texts.emplace_back("…");
  return fmt::format("{}", fmt::join(texts, sign));
}

// From the largest.
std::vector<Integer> powers_in(const Integer& n) {
  std::vector<Integer> powers;
  for (std::size_t bit = n.bit_length(); bit-- > 0;) {
    if (n.bit(bit)) powers.push_back(Integer(1) << bit);
  }
  return powers;
}

// A power of 2 is the product of the Fermat powers 2^(2^k) that the bits of its exponent name.
std::string product_of_powers(const Working& working, const Integer& a, const Integer& b) {
  Guard& guard = working.engine().guard();
  const std::size_t first = a.bit_length() - 1;
  const std::size_t second = b.bit_length() - 1;
  const std::string start = fmt::format("{} ⊗ {} = ", working.show(a), working.show(b));
  const std::string product = working.show(nim_product(guard, a, b));
  if ((first & second) == 0) return start + product + ", the ordinary product";
  if (first == second && std::has_single_bit(first)) {
    return start + product + ", the square of a Fermat power";
  }
  std::vector<std::string> factors;
  std::vector<Integer> reduced;
  if (first != second) {
    reduced.push_back(Integer(1) << (first ^ second));
    factors.push_back(working.show(reduced.back()));
  }
  for (std::size_t bit = 1; bit <= first; bit *= 2) {
    if ((first & second & bit) == 0) continue;
    const Integer fermat = Integer(1) << bit;
    factors.push_back(fmt::format("({0} ⊗ {0})", working.show(fermat)));
    reduced.push_back(nim_product(guard, fermat, fermat));
  }
  return fmt::format("{}{} = {} = {}", start, fmt::join(factors, " ⊗ "),
                     joined_numbers(working, reduced, " ⊗ "), product);
}

void write_nim_product(Working& working, const Integer& a, const Integer& b) {
  Guard& guard = working.engine().guard();
  const std::string equation = fmt::format("{} ⊗ {} = {}", working.show(a), working.show(b),
                                           working.show(nim_product(guard, a, b)));
  if (a <= 1 || b <= 1) {
    return working.step("nim-product", fmt::format("0 and 1 multiply as usual: {}.", equation));
  }
  if (std::max(a.bit_length(), b.bit_length()) > widest_factor) {
    return working.step("nim-product",
                        fmt::format("The steps are too many to show. They give {}.", equation));
  }
  const std::vector<Integer> ours = powers_in(a);
  const std::vector<Integer> theirs = powers_in(b);
  if (ours.size() == 1 && theirs.size() == 1) {
    return working.step("nim-product", product_of_powers(working, a, b) + ".");
  }
  std::vector<std::string> splits;
  for (const Integer* factor : {&a, &b}) {
    const std::vector<Integer>& powers = factor == &a ? ours : theirs;
    if (powers.size() == 1 || (factor == &b && a == b)) continue;
    splits.push_back(working.show(*factor) + " = " + joined_numbers(working, powers, " ⊕ "));
  }
  std::vector<Integer> products;
  for (const Integer& one : ours) {
    for (const Integer& other : theirs) products.push_back(nim_product(guard, one, other));
  }
  working.list(
      "nim-product",
      fmt::format("Split into powers of 2, {}, and multiply out:", fmt::join(splits, " and ")),
      products.size(), [&](std::size_t index) {
        return product_of_powers(working, ours[index / theirs.size()],
                                 theirs[index % theirs.size()]);
      });
  working.step("nim-sum",
               fmt::format("Their nim-sum is {} = {}.", joined_numbers(working, products, " ⊕ "),
                           working.show(nim_product(guard, a, b))));
}

}  // namespace

Explanation explain_mex(Engine& engine, std::vector<Integer> numbers, const Integer& mex,
                        Notation notation) {
  Working working(engine, notation);
  working.step("mex", "The mex is the least of 0, 1, 2, … that is missing from the list.");
  if (!numbers.empty()) {
    sort_unique(numbers);
    working.step("mex", fmt::format("In order, and without repeats, the list is {}.",
                                    joined_numbers(working, numbers, ", ")));
  }
  const std::string answer = working.show(mex);
  std::string found = "0 is not there";
  if (mex == 1) found = "0 is there, but 1 is not";
  if (mex == 2) found = "0 and 1 are there, but 2 is not";
  if (mex > 2) {
    found = fmt::format("0 to {} are all there, but {} is not", working.show(mex - 1), answer);
  }
  return working.conclude(mex.to_string(), fmt::format("{}, so the mex is {}.", found, answer));
}

Explanation explain_nim_sum(Engine& engine, const std::vector<Integer>& terms, Notation notation) {
  Working working(engine, notation);
  std::vector<std::string> labels;
  Integer total;
  for (const Integer& term : terms) {
    engine.guard().poll();
    labels.push_back(working.show(term));
    total ^= term;
  }
  working.lay_out("nim-sum",
                  {.lead = "Write the numbers in binary, and add each column without carrying, so "
                           "that it gives 1 if it has an odd number of 1s:",
                   .table = binary_table(labels, terms)});
  std::string reading;
  if (total.bit_length() <= widest_factor) {
    const std::vector<Integer> powers = powers_in(total);
    if (powers.size() > 1) reading = joined_numbers(working, powers, " + ") + " = ";
  }
  working.step("conclusion", fmt::format("So the nim-sum is {}{}.", reading, working.show(total)));
  working.step("meaning", fmt::format("The {} player wins Nim with these heaps.",
                                      total.is_zero() ? "second" : "first"));
  return {total.to_string(), working.steps()};
}

Explanation explain_nim_product(Engine& engine, const std::vector<Integer>& factors,
                                Notation notation) {
  constexpr std::size_t most_worked = 4;
  Working working(engine, notation);
  if (std::ranges::count_if(factors, [](const Integer& n) { return n > 1; }) > 1) {
    working.step("fermat",
                 "The nim-product distributes over the nim-sum, and rests on the Fermat powers 2, "
                 "4, 16, 256, … One of these times a smaller number is their ordinary product, and "
                 "its square is 3/2 of itself. Every power of 2 is a product of different ones.");
  }
  Integer product = factors.empty() ? Integer(1) : factors.front();
  for (std::size_t index = 1; index < factors.size(); ++index) {
    engine.guard().poll();
    if (index <= most_worked) write_nim_product(working, product, factors[index]);
    if (index == most_worked + 1) working.step("nim-product", "The other factors go the same way.");
    product = nim_product(engine.guard(), product, factors[index]);
  }
  return working.conclude(product.to_string(),
                          fmt::format("So the nim-product is {}.", working.show(product)));
}

}  // namespace upstar
