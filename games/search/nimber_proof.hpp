#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/engine.hpp"

namespace upstar::search {

// The nim-values that a part may still have. All from `limit` up count as one.
class Candidates {
 public:
  static constexpr unsigned limit = 26;
  static constexpr unsigned bit_count = limit + 1;

  Candidates() = default;
  explicit Candidates(std::uint32_t bits) : bits_(bits) {}
  static Candidates only(unsigned n) { return Candidates(bit_of(n)); }

  std::uint32_t bits() const { return bits_; }
  bool has(unsigned n) const { return (bits_ & bit_of(n)) != 0; }
  unsigned least() const { return std::countr_zero(bits_); }
  bool is_exact() const { return (bits_ & ((bits_ - 1) | bit_of(limit))) == 0; }

  void keep(Candidates others) { bits_ &= others.bits_; }
  void keep_up_to(unsigned n) { bits_ &= 2 * bit_of(n) - 1; }
  void rule_out(unsigned n) { bits_ &= ~bit_of(n) | bit_of(limit); }

 private:
  static std::uint32_t bit_of(unsigned n) { return std::uint32_t{1} << std::min(n, limit); }

  std::uint32_t bits_ = (std::uint32_t{1} << bit_count) - 1;
};

// Decides whether an impartial part is worth *n, after Lemoine and Viennot, and Beling and
// Rogalski. One option worth *n shows that it is not. Otherwise it is worth the least nimber that
// no option is worth, which again takes only such questions. Of an option in several parts, all but
// the hardest are valued.
//
// This class has the reasoning and its stacks, and knows a part by its place on them.
// NimberSearch has the states.
class NimberProof {
 public:
  // In place of n: find the value, whatever it is.
  static constexpr unsigned any = Candidates::limit;

  // Thrown where the solver must take over: a value is too large, or is no nimber.
  struct Unsuited {};

  NimberProof(const NimberProof&) = delete;
  NimberProof& operator=(const NimberProof&) = delete;
  virtual ~NimberProof() = default;

 protected:
  struct Part {
    Candidates candidates;
    int difficulty = 0;
  };

  // The sum of the parts in these places, and *stars.
  struct Option {
    std::size_t first;
    std::size_t last;
    unsigned stars = 0;
    int difficulty = 0;
  };

  // What list() found: the options of a part, or one sum that has its value.
  enum class Listing : std::uint8_t { options, itself };

  static constexpr int difficulty_of_a_square = 80;

  explicit NimberProof(Engine& engine) : engine_(engine) {}

  static bool is_settled(Candidates candidates, unsigned n) {
    return candidates.is_exact() || (n != any && !candidates.has(n));
  }
  Candidates candidates_of(Value found) const;

  // Narrows the part's candidates until they say whether it is worth *n.
  void settle(std::size_t part, unsigned n);

  // Takes note of an option of the part. Whether its value is still open.
  bool weigh(const Option& option, std::size_t part, Listing listing) {
    unsigned total = option.stars;
    for (std::size_t index = option.first; index < option.last; ++index) {
      if (!parts_[index].candidates.is_exact()) return true;
      total ^= parts_[index].candidates.least();
    }
    listing == Listing::options ? parts_[part].candidates.rule_out(total) : take_value(part, total);
    return false;
  }

  // The places of the parts under study, outermost first.
  std::vector<std::size_t> line() const;
  std::size_t line_length() const { return tasks_.size(); }

  // Puts the open options on their stack, and their parts on theirs. It may stop as soon as the
  // part is settled.
  virtual Listing list(std::size_t part, unsigned n) = 0;
  virtual int difficulty_of(std::size_t part) = 0;
  virtual Candidates recall(std::size_t part) = 0;
  // `positions` is how many the part took.
  virtual void remember(std::size_t part, std::uint64_t positions) = 0;
  virtual void drop_parts_from(std::size_t first) = 0;

  Engine& engine_;
  std::vector<Part> parts_;
  std::vector<Option> options_;

 private:
  // A part whose options lie on top of their stack.
  struct Task {
    std::size_t part;
    unsigned n;
    std::size_t first_part;
    std::size_t first_option;
    std::uint64_t positions_before;
    Listing listing = Listing::options;
    unsigned sought = 0;  // the value that is being looked for among the options
    std::size_t next_option = 0;
  };

  void take_value(std::size_t part, unsigned n);
  void start(std::size_t part, unsigned n);
  void rank_options();
  void seek(unsigned n);
  void advance();
  void try_option();
  void finish();

  std::vector<Task> tasks_;
};

}  // namespace upstar::search
