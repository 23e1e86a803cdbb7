#include "games/explain/written_form.hpp"

#include <algorithm>

namespace upstar {

WrittenForm::Part WrittenForm::part_from(Value g, const OptionValues& options) {
  Part part{.value = g, .is_in_braces = true};
  for (const Player player : players) {
    for (const Value option : options[player]) part.options[player].push_back({option});
  }
  return part;
}

const WrittenForm::Part* WrittenForm::innermost_in(const Part& part) {
  if (!part.is_in_braces) return nullptr;
  for (const Player player : players) {
    for (const Part& option : part.options[player]) {
      if (const Part* inner = innermost_in(option)) return inner;
    }
  }
  return &part;
}

WrittenForm::Tree WrittenForm::tree_of(const Part& part) {
  store_.guard().poll();
  const Tree canonical{0, part.value};
  if (!part.is_in_braces) return canonical;
  PerPlayer<std::set<Tree>> sides;
  bool is_canonical = true;
  for (const Player player : players) {
    for (const Part& option : part.options[player]) sides[player].insert(tree_of(option));
    const Values options = store_.options(part.value, player);
    is_canonical =
        is_canonical && options.size() == sides[player].size() &&
        std::ranges::all_of(options, [&](Value g) { return sides[player].contains({0, g}); });
  }
  if (is_canonical) return canonical;
  const std::size_t unused = uncanonical_trees_.size() + 1;
  return {uncanonical_trees_.try_emplace({sides.left, sides.right}, unused).first->second,
          part.value};
}

void WrittenForm::replace(const Part& old, const Part& replacement) {
  if (is_whole(old)) {
    whole_ = replacement;
  } else {
    replace_in(whole_, tree_of(old), replacement);
  }
}

void WrittenForm::replace_in(Part& part, const Tree& old, const Part& replacement) {
  if (!part.is_in_braces) return;
  if (part.value == old.second && tree_of(part) == old) {
    part = replacement;
    return;
  }
  for (const Player player : players) {
    for (Part& option : part.options[player]) replace_in(option, old, replacement);
  }
}

std::optional<std::string> WrittenForm::text(Notation notation, std::size_t most) const {
  std::string text;
  return write(whole_, notation, most, text) ? std::optional(text) : std::nullopt;
}

bool WrittenForm::write(const Part& part, Notation notation, std::size_t most,
                        std::string& text) const {
  if (!part.is_in_braces) {
    const std::optional<std::string> name = text_within(store_, part.value, notation, most);
    text += name.value_or("");
    return name && character_count(text) <= most;
  }
  text += '{';
  for (const Player player : players) {
    const std::vector<Part>& options = part.options[player];
    for (const Part& option : options) {
      if (&option != options.data()) text += ',';
      if (!write(option, notation, most, text)) return false;
    }
    text += player == Player::left ? '|' : '}';
  }
  return true;
}

}  // namespace upstar
