#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "games/compose.hpp"
#include "games/heaps/heaps.hpp"
#include "tests/support/random.hpp"
#include "values/misere/genus.hpp"

namespace upstar::test {

// Misère play of impartial games by trying every move. It reduces nothing and knows no theory.
class PlainMisere {
 public:
  using Games = std::vector<std::size_t>;

  explicit PlainMisere(Engine& engine) : engine_(engine) {}

  Games games_of(const Position& g) {
    Games games;
    for (const PositionPtr& part : parts_or_whole(engine_, g)) {
      const std::size_t number = number_of(*part);
      if (!options_[number].empty()) games.push_back(number);
    }
    return games;
  }

  bool is_p(const Positions& terms) { return is_p(games_of(*sum_position(terms))); }

  std::size_t misere_nim_value(const Positions& terms) {
    for (std::size_t size = 0;; ++size) {
      if (is_p({sum_position(terms), value_position(engine_.store().nimber(size))})) return size;
    }
  }

 private:
  std::size_t number_of(const Position& part) {
    const std::string form = part.form(engine_, Notation::ascii);
    if (const auto known = numbers_.find(form); known != numbers_.end()) return known->second;
    std::vector<Games> options;
    for (const PositionPtr& option : part.options(engine_, Player::left)) {
      options.push_back(games_of(*option));
    }
    options_.push_back(std::move(options));
    return numbers_[form] = options_.size() - 1;
  }

  bool is_p(Games games) {
    std::ranges::sort(games);
    if (const auto known = verdicts_.find(games); known != verdicts_.end()) return known->second;
    for (std::size_t index = 0; index < games.size(); ++index) {
      for (Games next : options_[games[index]]) {
        for (std::size_t other = 0; other < games.size(); ++other) {
          if (other != index) next.push_back(games[other]);
        }
        if (is_p(next)) return verdicts_[games] = false;
      }
    }
    return verdicts_[games] = !games.empty();
  }

  Engine& engine_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<std::vector<Games>> options_;
  std::map<Games, bool> verdicts_;
};

inline PositionPtr random_impartial(Random& random, Engine& engine, int depth) {
  if (depth == 0 || random.one_in(4)) {
    return value_position(engine.store().nimber(random.between(0, 4)));
  }
  Positions options(static_cast<std::size_t>(random.between(1, 3)));
  for (PositionPtr& option : options) option = random_impartial(random, engine, depth - 1);
  return form_position(options, options);
}

inline heaps::RulesPtr rules_of(std::string_view code) {
  return heaps::octal_rules(heaps::read_octal_code(code));
}

// One in five has repeating digits.
inline heaps::RulesPtr random_rules(Random& random) {
  std::string code = random.one_in(6) ? "4." : "0.";
  for (int left = random.between(1, 3); left > 0; --left)
    code += std::to_string(random.between(0, 7));
  if (random.one_in(5)) code += "[" + std::to_string(random.between(1, 7)) + "0]";
  return rules_of(code);
}

inline PositionPtr random_heaps(Random& random, const heaps::RulesPtr& rules, int count,
                                int largest) {
  std::vector<Integer> sizes(static_cast<std::size_t>(random.between(1, count)));
  for (Integer& size : sizes) size = random.between(0, largest);
  return heaps::heaps_position(rules, sizes);
}

}  // namespace upstar::test
