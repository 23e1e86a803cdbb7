#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "games/explain/rules.hpp"

namespace upstar {

// A whole form as it stands on the board, part of the way through being simplified.
class WrittenForm {
 public:
  struct Part {
    Value value;
    bool is_in_braces = false;  // otherwise it stands by its name
    PerPlayer<std::vector<Part>> options{};
  };

  WrittenForm(Store& store, Part whole) : store_(store), whole_(std::move(whole)) {}

  static Part part_from(Value g, const OptionValues& options);

  // The first part in braces that has only names inside, or null when the work is done.
  const Part* innermost() const { return innermost_in(whole_); }
  bool is_whole(const Part& part) const { return &part == &whole_; }

  // Rewrites every part with the same game tree as `old`, so that no step need be told twice.
  void replace(const Part& old, const Part& replacement);

  // Nothing if it has more than `most` characters.
  std::optional<std::string> text(Notation notation, std::size_t most) const;

 private:
  // Equal for parts with the same game tree, in whatever order and spelling.
  using Tree = std::pair<std::size_t, Value>;

  static const Part* innermost_in(const Part& part);
  Tree tree_of(const Part& part);
  void replace_in(Part& part, const Tree& old, const Part& replacement);
  bool write(const Part& part, Notation notation, std::size_t most, std::string& text) const;

  Store& store_;
  Part whole_;
  std::map<std::pair<std::set<Tree>, std::set<Tree>>, std::size_t> uncanonical_trees_;
};

}  // namespace upstar
