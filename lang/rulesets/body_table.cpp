#include "lang/rulesets/body_table.hpp"

#include <algorithm>
#include <utility>

#include "games/compose.hpp"

namespace upstar::rulesets {

// Packs one body. Only braces and sums that nothing else refers to are taken apart, so a position
// that many bodies share, or that shares its own members, is never copied.
class BodyTable::Packer {
 public:
  Packer(BodyTable& table, std::vector<Barless> barless)
      : table_(table), barless_(std::move(barless)), first_whole_(table.whole_.size()) {
    std::ranges::sort(barless_, std::owner_less(), &Barless::braces);
  }

  Term pack_body(const PositionPtr& body) {
    const Term term = pack(body, 1, 0);
    if (table_.whole_.size() > first_whole_) {
      std::erase_if(barless_, [](const Barless& form) { return form.site == nullptr; });
      table_.whole_[first_whole_].barless = std::move(barless_);
    }
    return term;
  }

 private:
  // Keeps the recursion here, and in everything that reads the table, short.
  static constexpr int deepest = 32;

  // `owners` is how many references come from what is being packed.
  Term pack(const PositionPtr& g, long owners, int depth) {
    table_.guard_.poll();
    const bool may_open = g.use_count() <= owners && depth < deepest;
    if (g->shape() == Shape::value) return pack_value(plain_value_of(*g));
    if (g->shape() == Shape::negative) {
      return pack(inner_of(*g), may_open ? 1 : 0, depth).negated_if(true);
    }
    if (g->shape() == Shape::braces && may_open) return pack_braces(g, depth + 1);
    if (g->shape() == Shape::sum && may_open) {
      return table_.add(Kind::sum, 0, pack_all(members_of_position(*g), 1, depth + 1));
    }
    if (const std::optional<Term> call = table_.call_of_(*g)) return *call;
    table_.whole_.push_back({g});
    return table_.add(Kind::whole, table_.whole_.size() - 1);
  }

  Term pack_value(Value g) {
    const std::optional<Term> known = table_.by_value_.find(g);
    return known ? *known : table_.by_value_.insert(g, table_.add(Kind::value, g.index()));
  }

  std::vector<std::uint32_t> pack_all(std::span<const PositionPtr> members, long owners,
                                      int depth) {
    std::vector<std::uint32_t> terms;
    terms.reserve(members.size());
    for (const PositionPtr& member : members) terms.push_back(pack(member, owners, depth).bits());
    return terms;
  }

  Term pack_braces(const PositionPtr& g, int depth) {
    const std::span<const PositionPtr> lefts = upstar::side_of(*g, Player::left);
    if (std::ranges::equal(lefts, upstar::side_of(*g, Player::right))) {
      const std::vector<std::uint32_t> options = pack_all(lefts, 2, depth);
      const Site* site = take_barless_site(g);
      return site == nullptr ? table_.add(Kind::shared, 0, options)
                             : table_.add(Kind::barless, number_of(site), options);
    }
    const std::vector<std::uint32_t> options = pack_all(members_of_position(*g), 1, depth);
    const std::span first = std::span(options).first(lefts.size());
    if (std::ranges::equal(first, std::span(options).subspan(lefts.size()))) {
      return table_.add(Kind::shared, 0, first);
    }
    return table_.add(Kind::braces, lefts.size(), options);
  }

  static std::span<const PositionPtr> members_of_position(const Position& g) {
    return upstar::members_of(g);
  }

  const Site* take_barless_site(const PositionPtr& braces) {
    const auto found = std::ranges::partition_point(
        barless_, [&](const Barless& form) { return form.braces.owner_before(braces); });
    if (found == barless_.end() || braces.owner_before(found->braces)) return nullptr;
    return std::exchange(found->site, nullptr);
  }

  std::size_t number_of(const Site* site) {
    std::vector<const Site*>& sites = table_.sites_;
    const auto found = std::ranges::find(sites, site);
    if (found != sites.end()) return found - sites.begin();
    sites.push_back(site);
    return sites.size() - 1;
  }

  BodyTable& table_;
  std::vector<Barless> barless_;
  std::size_t first_whole_;
};

Term BodyTable::pack_sum(std::span<const Term> terms) {
  if (terms.size() == 1) return terms.front();
  std::vector<std::uint32_t> members;
  members.reserve(terms.size());
  for (const Term term : terms) members.push_back(term.bits());
  return add(Kind::sum, 0, members);
}

Term BodyTable::pack(const PositionPtr& body, std::vector<Barless>& barless) {
  return Packer(*this, std::move(barless)).pack_body(body);
}

Term BodyTable::add(Kind kind, std::size_t detail, std::span<const std::uint32_t> members) {
  if (members.size() > UINT32_MAX >> kind_bits) require_listable(members.size());
  const Term piece = Term::piece(words_.size());
  words_.reserve(2 + members.size());
  words_.push_back(static_cast<std::uint32_t>(members.size() << kind_bits) |
                   static_cast<std::uint32_t>(kind));
  words_.push_back(static_cast<std::uint32_t>(detail));
  words_.append(members);
  return piece;
}

PositionPtr BodyTable::unpack(Term term,
                              const std::function<PositionPtr(Term)>& position_of_call) const {
  guard_.poll();
  if (term.is_negated()) return negative_position(unpack(term.without_sign(), position_of_call));
  if (term.is_call()) return position_of_call(term);
  const auto unpack_all = [&](Members members) {
    Positions all;
    all.reserve(members.size());
    for_each(members, [&](Term member) { all.push_back(unpack(member, position_of_call)); });
    return all;
  };
  switch (kind_of(term)) {
    case Kind::value:
      return value_position(value_of(term));
    case Kind::whole:
      return whole_of(term).position;
    case Kind::sum:
      return sum_position(unpack_all(members_of(term)));
    default: {
      Positions lefts = unpack_all(side_of(term, Player::left));
      Positions rights = is_shared(term) ? lefts : unpack_all(side_of(term, Player::right));
      return form_position(std::move(lefts), std::move(rights));
    }
  }
}

}  // namespace upstar::rulesets
