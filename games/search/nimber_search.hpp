#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games/search/nimber_proof.hpp"
#include "games/search/simple_values.hpp"
#include "games/search/solver.hpp"
#include "games/search/work_table.hpp"

namespace upstar::search {

// Finds nim-values and winners in an impartial game without valuing most of its positions: see
// NimberProof. Easy parts go to the solver, as does any part that turns out to be unsuited.
template <Ruleset Rules>
class NimberSearch final : NimberProof {
 public:
  using State = StateOf<Rules>;

  explicit NimberSearch(Solver<Rules>& solver)
      : NimberProof(solver.engine()),
        solver_(solver),
        store_(solver.store()),
        rules_(solver.rules()),
        table_(solver.engine()) {}

  Value value(const State& state) {
    Value total;
    for_each_part(rules_, state,
                  [&](const State& part) { total = store_.add(total, part_value(part)); });
    return total;
  }

  // Whether the player, starting, wins state + rest.
  bool wins_moving_first(const State& state, Player player, Value rest) {
    std::optional<State> hardest;
    for_each_part(rules_, state, [&](State part) {
      if (!hardest) return void(hardest = std::move(part));
      if (rules_.size(part) > rules_.size(*hardest)) std::swap(part, *hardest);
      rest = store_.add(rest, part_value(part));
    });
    if (!hardest) return wins_beside(store_, player, Value{}, rest);
    if (is_hard(rules_, *hardest) && is_fit_to_play_out(store_, rest)) {
      try {
        return wins_beside_nimber(store_, player, rest, [&](unsigned n) {
          const Candidates found = examine(*hardest, std::min(n, any));
          return found.is_exact() && found.least() == n;
        });
      } catch (const Unsuited&) {
        return wins_beside(store_, player, solver_.part_value(*hardest), rest);
      }
    }
    return wins_beside(store_, player, part_value(*hardest), rest);
  }

  // Nothing if the part is unsuited. If it is not 0 the first player wins, even where a follower
  // that the search never met is partizan.
  std::optional<bool> is_zero(const State& part) {
    try {
      const Candidates found = examine(part, 0);
      return found.is_exact() && found.least() == 0;
    } catch (const Unsuited&) {
      return std::nullopt;
    }
  }

  // These two are for the search on a wider State, too.
  Candidates examine(const State& part, unsigned n) {
    const Scratch parts(parts_);
    const Scratch states(states_);
    const std::size_t index = parts_.size();
    push(part);
    look_up(index);
    settle(index, n);
    return parts_[index].candidates;
  }
  Candidates known_of(const State& normal) {
    if constexpr (HasNarrow<Rules>) {
      if (const auto narrow = normal.narrowed()) {
        auto& searches = narrow_searches(engine_, rules_);
        return searches.nimber_search().known_of(
            normal_form(searches.solver().rules(), *narrow).state);
      }
    }
    ++engine_.statistics().table.lookups;
    if (const Entry* entry = table_.find(normal)) {
      ++engine_.statistics().table.hits;
      return Candidates(entry->candidates);
    }
    if constexpr (Has<Rules, Hook::costly>) {
      const std::optional<Value> known = solver_.known_value(normal);
      return known ? candidates_of(*known) : Candidates();
    } else {
      return is_hard(rules_, normal) ? Candidates() : by_solver(normal);
    }
  }

 private:
  // An option is looked up once so many more have been split, by when its entries have come from
  // memory. With more, a cut-off would come too late.
  static constexpr std::size_t lag = Has<Rules, Hook::costly> ? 0 : 4;

  // The options of a part as they are listed. Those before `kept` are open, and those from `next`
  // on have not been looked up.
  struct Sifting {
    std::size_t part;
    unsigned n;
    std::size_t kept;
    std::size_t next = kept;
    Listing listing = Listing::options;
  };

  struct Entry {
    State part;
    std::uint32_t candidates : Candidates::bit_count;
    std::uint32_t work : 32 - Candidates::bit_count;

    const State& key() const { return part; }
  };

  Value part_value(const State& part) {
    engine_.guard().poll();
    if (!is_hard(rules_, part)) return solver_.part_value(part);
    try {
      return store_.nimber(examine(part, any).least());
    } catch (const Unsuited&) {
      return solver_.part_value(part);
    }
  }

  [[gnu::noinline]] Candidates by_solver(const State& normal) {
    const Candidates found = candidates_of(solver_.part_value(State(normal)));
    record(normal, found, 0);
    return found;
  }

  void record(const State& normal, Candidates found, std::uint64_t positions) {
    constexpr std::uint32_t candidate_bits = (1U << Candidates::bit_count) - 1;
    constexpr std::uint32_t work_bits = UINT32_MAX >> Candidates::bit_count;
    table_.insert({normal, found.bits() & candidate_bits, work_of(positions) & work_bits});
  }

  static bool is_narrow(const State& part) {
    if constexpr (HasNarrow<Rules>) return part.narrowed().has_value();
    return false;
  }

  // A nimber is its own negative, so the sign of a normal form is of no account.
  void push(const State& part) {
    states_.push_back(is_narrow(part) ? part : normal_form(rules_, part).state);
    if constexpr (Flat<State>) table_.prefetch(states_.back());
    parts_.emplace_back();
  }

  void look_up(std::size_t part) {
    const Candidates known = known_of(State(states_[part]));
    parts_[part].candidates = known;
  }

  void push_option(const State& option) {
    engine_.guard().poll();
    const std::size_t first = parts_.size();
    for_each_part(rules_, option, [&](const State& part) { push(part); });
    options_.push_back({first, parts_.size()});
  }

  // Looks up all but the last few options. False once the part is settled.
  bool sift(Sifting& sifting, std::size_t left_over) {
    while (options_.size() - sifting.next > left_over) {
      const Option option = options_[sifting.next++];
      for (std::size_t piece = option.first; piece < option.last; ++piece) look_up(piece);
      if (weigh(option, sifting.part, sifting.listing)) {
        options_[sifting.kept++] = option;
      } else if (is_settled(parts_[sifting.part].candidates, sifting.n)) {
        return false;
      }
    }
    return true;
  }

  void keep_open_options(Sifting& sifting) {
    sift(sifting, 0);
    options_.erase(options_.begin() + static_cast<std::ptrdiff_t>(sifting.kept), options_.end());
  }

  // Most parts are settled by look-ups alone, so nothing goes on the stacks until they are done.
  [[gnu::flatten]] void list_split_options(const State& state, std::size_t part, unsigned n) {
    constexpr unsigned still_open = std::bit_ceil(any);  // a total too large to rule anything out
    auto pieces = rules_.split_options(state);
    std::array<std::uint32_t, decltype(pieces)::most> known;  // NOLINT(*-member-init): for speed
    Candidates candidates = parts_[part].candidates;
    std::size_t sifted = 0;
    for (bool has_more = true; has_more && !is_settled(candidates, n);) {
      const std::size_t fetched = pieces.size();
      has_more = pieces.split_more();
      for (std::size_t index = fetched; index < pieces.size(); ++index) {
        table_.prefetch(pieces.part(index));
      }
      // Without branches, which would be mispredicted.
      for (unsigned total = 0; sifted < (has_more ? fetched : pieces.size()); ++sifted) {
        const Candidates found = known_of(pieces.part(sifted));
        known[sifted] = found.bits();
        total =
            (total ^ pieces.stars(sifted) ^ found.least()) | (found.is_exact() ? 0 : still_open);
        const unsigned goes_on = pieces.ends_option(sifted) ? 0 : UINT_MAX;
        candidates.rule_out(total | goes_on);
        total &= goes_on;
      }
    }
    parts_[part].candidates = candidates;
    if (!is_settled(candidates, n)) push_open_options(pieces, known.data());
  }

  void push_open_options(const auto& pieces, const std::uint32_t* known) {
    Option option{parts_.size(), parts_.size()};
    for (std::size_t index = 0; index < pieces.size(); ++index) {
      const Candidates found(known[index]);
      option.stars ^= pieces.stars(index) ^ (found.is_exact() ? found.least() : 0);
      if (!found.is_exact()) {
        states_.push_back(pieces.part(index));
        parts_.push_back({found});
        ++option.last;
      }
      if (!pieces.ends_option(index)) continue;
      if (option.last > option.first) options_.push_back(option);
      option = {option.last, option.last};
    }
  }

  void list_options(const State& state, Sifting sifting) {
    bool is_open = true;
    for_each_option(rules_, state, Player::left, [&](const State& next) {
      if (!is_open) return;
      push_option(next);
      is_open = sift(sifting, lag);
    });
    keep_open_options(sifting);
  }

  Listing list(std::size_t part, unsigned n) override {
    const State state = states_[part];  // the stack may move
    if constexpr (HasNarrow<Rules>) {
      if (const auto narrow = state.narrowed()) {
        parts_[part].candidates =
            narrow_searches(engine_, rules_).nimber_search().examine(*narrow, n);
        return Listing::itself;
      }
    }
    if constexpr (Has<Rules, Hook::review>) {
      if (list_unless_shared(part, state)) return Listing::itself;
    }
    ++engine_.statistics().positions;
    if constexpr (Has<Rules, Hook::split_options>) {
      list_split_options(state, part, n);
    } else {
      list_options(state, {part, n, options_.size()});
    }
    return Listing::options;
  }

  // In a user's game, a part may be a value, a sum, or not impartial after all. Whether it has been
  // dealt with, and so has no options to list.
  bool list_unless_shared(std::size_t part, const State& state) {
    watch_.look(rules_, line_length(), [&] {
      std::vector<State> states;
      for (const std::size_t index : line()) states.push_back(states_[index]);
      return states;
    });
    if (const std::optional<Value> found = rules_.shortcut(state, solver_)) {
      parts_[part].candidates = candidates_of(*found);
      return true;
    }
    const auto no_value = [](const State& /*piece*/) { return std::optional<Value>(); };
    std::optional<State> body;
    if (rules_.peel(state, no_value, [&](const State& core) { body = core; })) {
      Sifting sifting{.part = part, .n = any, .kept = options_.size(), .listing = Listing::itself};
      push_option(*body);
      keep_open_options(sifting);
      return true;
    }
    if (!rules_.suits_nimber_search(state)) throw Unsuited();
    return false;
  }

  int difficulty_of(std::size_t part) override {
    const State state = states_[part];
    if constexpr (Has<Rules, Hook::difficulty>) {
      return rules_.difficulty(state);
    } else {
      return difficulty_of_a_square * std::min(rules_.size(state), 1 << 20);
    }
  }

  Candidates recall(std::size_t part) override { return known_of(State(states_[part])); }

  void remember(std::size_t part, std::uint64_t positions) override {
    const Candidates found = parts_[part].candidates;
    if (is_narrow(states_[part])) return;
    record(states_[part], found, positions);
    if constexpr (Has<Rules, Hook::costly>) {
      if (found.is_exact()) solver_.record(states_[part], store_.nimber(found.least()));
    }
  }

  void drop_parts_from(std::size_t first) override {
    parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(first), parts_.end());
    states_.erase(states_.begin() + static_cast<std::ptrdiff_t>(first), states_.end());
  }

  Solver<Rules>& solver_;
  Store& store_;
  const Rules& rules_;
  WorkTable<Entry> table_;
  LineWatch<Rules> watch_;
  std::vector<State> states_;  // one for each of parts_
};

}  // namespace upstar::search
