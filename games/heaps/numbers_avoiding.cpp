#include "games/heaps/numbers_avoiding.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "games/position.hpp"

namespace upstar::heaps {
namespace {

// The upper bits of a number, with those below `open_bits` still to be chosen.
struct Start {
  Integer number;
  std::size_t remainder = 0;
  std::size_t open_bits = 0;
};

// Whether a start can be finished depends only on its remainder and its open bits. So the ways are
// counted for each such pair, from the lowest bit up, and then no dead end need be entered.
class Endings {
 public:
  Endings(Guard& guard, const Integer& pattern, std::size_t bits,
          const std::vector<bool>& is_wanted)
      : modulus_(is_wanted.size()), weights_{1 % modulus_} {
    guard.require_memory(bits + 1, modulus_ * sizeof(std::uint32_t));
    ways_.assign(is_wanted.begin(), is_wanted.end());
    for (std::size_t bit = 0; bit < bits; ++bit) {
      guard.poll();
      for (std::size_t remainder = 0; remainder < modulus_; ++remainder) {
        const std::uint32_t with_bit = pattern.bit(bit) ? 0 : ways(bit, plus_bit(remainder, bit));
        ways_.push_back(std::min<std::uint32_t>(ways(bit, remainder) + with_bit, INT32_MAX));
      }
      weights_.push_back(2 * weights_.back() % modulus_);
    }
  }

  // A count past all listing is cut short.
  std::uint32_t ways(std::size_t open_bits, std::size_t remainder) const {
    return ways_[open_bits * modulus_ + remainder];
  }
  std::size_t plus_bit(std::size_t remainder, std::size_t bit) const {
    return (remainder + weights_[bit]) % modulus_;
  }

 private:
  std::size_t modulus_;
  std::vector<std::size_t> weights_;  // the remainders of the powers of 2
  std::vector<std::uint32_t> ways_;
};

}  // namespace

std::vector<Integer> numbers_avoiding(Guard& guard, const Integer& pattern, const Integer& largest,
                                      const std::vector<bool>& is_wanted) {
  // A smaller number follows `end` down to some bit, where it has 0 in place of 1.
  const Integer end = largest + 1;
  const Endings endings(guard, pattern, end.bit_length(), is_wanted);
  std::vector<Start> starts;
  std::uint64_t count = 0;
  std::size_t remainder = 0;
  for (std::size_t bit = end.bit_length(); bit-- > 0;) {
    guard.poll();
    if (!end.bit(bit)) continue;
    if (const std::uint32_t ways = endings.ways(bit, remainder); ways != 0) {
      require_listable(count += ways);
      starts.push_back({end >> (bit + 1) << (bit + 1), remainder, bit});
    }
    if (pattern.bit(bit)) break;
    remainder = endings.plus_bit(remainder, bit);
  }

  std::vector<Integer> found;
  while (!starts.empty()) {
    guard.poll();
    Start start = std::move(starts.back());
    starts.pop_back();
    if (start.open_bits == 0) {
      found.push_back(std::move(start.number));
      continue;
    }
    const std::size_t bit = --start.open_bits;
    const std::size_t raised = endings.plus_bit(start.remainder, bit);
    if (!pattern.bit(bit) && endings.ways(bit, raised) != 0) {
      starts.push_back({start.number + (Integer(1) << bit), raised, bit});
    }
    if (endings.ways(bit, start.remainder) != 0) starts.push_back(std::move(start));
  }
  return found;
}

}  // namespace upstar::heaps
