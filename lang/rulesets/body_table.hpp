#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "games/position.hpp"
#include "lang/rulesets/term.hpp"
#include "values/support/flat_table.hpp"
#include "values/support/growing_array.hpp"

namespace upstar {
struct Site;
}

namespace upstar::rulesets {

// Braces that had no bar, so that the values of their options must turn out to be nimbers.
struct Barless {
  std::weak_ptr<const Position> braces;
  const Site* site;
};

// What the bodies of calls gave, in four bytes an option. The functions here ignore a term's sign.
class BodyTable {
 public:
  enum class Kind : std::uint8_t {
    value,
    sum,
    braces,
    shared,   // braces with the same options on both sides
    barless,  // the same, written without a bar
    whole,    // any other position, kept as it is
  };

  struct Whole {
    PositionPtr position;
    std::vector<Barless> barless{};  // that may lie inside it
  };

  // Places in the table. Adding to it moves the terms, but not their places.
  struct Members {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t size() const { return end - begin; }
  };

  // The term of a position, if it is a call.
  using CallOf = std::function<std::optional<Term>(const Position&)>;

  BodyTable(Guard& guard, CallOf call_of)
      : guard_(guard), call_of_(std::move(call_of)), by_value_(guard) {}

  // Takes from `barless` what it keeps.
  Term pack(const PositionPtr& body, std::vector<Barless>& barless);
  Term pack_sum(std::span<const Term> terms);
  // `position_of_call` is given terms with no sign.
  PositionPtr unpack(Term term, const std::function<PositionPtr(Term)>& position_of_call) const;

  // The rest take a term that is no call.
  Kind kind_of(Term piece) const { return static_cast<Kind>(words_[piece.index()] & kind_mask); }
  bool is_braces(Term piece) const { return kind_of(piece) == Kind::braces || is_shared(piece); }
  bool is_shared(Term piece) const {
    return kind_of(piece) == Kind::shared || kind_of(piece) == Kind::barless;
  }

  Value value_of(Term piece) const { return Value(detail_of(piece)); }
  const Whole& whole_of(Term piece) const { return whole_[detail_of(piece)]; }
  const Site& site_of(Term barless) const { return *sites_[detail_of(barless)]; }

  // The terms of a sum, or the options in braces, once for both sides if they are shared.
  Members members_of(Term piece) const {
    const std::size_t begin = piece.index() + 2;
    return {begin, begin + (words_[piece.index()] >> kind_bits)};
  }
  Members side_of(Term braces, Player player) const {
    const Members all = members_of(braces);
    if (is_shared(braces)) return all;
    const std::size_t bar = all.begin + detail_of(braces);
    return player == Player::left ? Members{all.begin, bar} : Members{bar, all.end};
  }
  void for_each(Members members, auto visit) const {
    for (std::size_t place = members.begin; place < members.end; ++place) {
      visit(Term(words_[place]));
    }
  }

 private:
  class Packer;

  static constexpr unsigned kind_bits = 3;
  static constexpr std::uint32_t kind_mask = (1U << kind_bits) - 1;

  std::uint32_t detail_of(Term piece) const { return words_[piece.index() + 1]; }
  Term add(Kind kind, std::size_t detail, std::span<const std::uint32_t> members = {});

  Guard& guard_;
  CallOf call_of_;
  // A piece is its kind with its number of members, one word of detail, and the members.
  GrowingArray<std::uint32_t> words_;
  FlatTable<Value, Term> by_value_;
  std::vector<Whole> whole_;
  std::vector<const Site*> sites_;
};

}  // namespace upstar::rulesets
