#include "values/misere/spelling.hpp"

#include <algorithm>
#include <unordered_set>

#include "values/misere/names.hpp"

namespace upstar::misere {
namespace {

constexpr std::size_t alphabet = 26;

// After z come a', b' and so on.
std::string letter_at(std::size_t index) {
  return static_cast<char>('a' + index % alphabet) + std::string(index / alphabet, '\'');
}

std::u16string changed(std::u16string word, std::size_t letter, int change) {
  word.resize(std::max(word.size(), letter + 1));
  word[letter] = static_cast<char16_t>(word[letter] + change);
  while (word.ends_with(u'\0')) word.pop_back();
  return word;
}

std::string_view take_while(std::string_view& text, std::string_view allowed) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(allowed));
  text.remove_prefix(taken.size());
  return taken;
}

std::vector<bool> generated_by(Guard& guard, const Monoid& monoid, const Elements& generators) {
  std::vector<bool> is_reached(monoid.order());
  is_reached[Monoid::identity] = true;
  for (Elements pending = {Monoid::identity}; !pending.empty();) {
    guard.poll();
    const Element element = pending.back();
    pending.pop_back();
    for (const Element generator : generators) {
      const Element product = monoid.product(element, generator);
      if (!is_reached[product]) pending.push_back(product);
      is_reached[product] = true;
    }
  }
  return is_reached;
}

Elements generators_among(Guard& guard, const Monoid& monoid, const Elements& images) {
  Elements generators;
  std::vector<bool> is_reached = generated_by(guard, monoid, generators);
  for (const Element image : images) {
    if (is_reached[image]) continue;
    generators.push_back(image);
    is_reached = generated_by(guard, monoid, generators);
  }
  // A later one can make an earlier one needless.
  for (std::size_t index = generators.size(); index-- > 0;) {
    Elements others = generators;
    std::erase(others, generators[index]);
    if (generated_by(guard, monoid, others)[generators[index]]) generators = std::move(others);
  }
  return generators;
}

}  // namespace

Spelling::Spelling(Guard& guard, const Monoid& monoid, const Elements& images)
    : elements_{Monoid::identity}, words_(monoid.order()), is_spelt_(monoid.order()) {
  is_spelt_[Monoid::identity] = true;
  for (const Element generator : generators_among(guard, monoid, images)) {
    add_generator(guard, monoid, generator);
  }
  find_relations(guard, monoid);
}

// A least word less one letter is a least word, so it is enough to extend those.
void Spelling::add_generator(Guard& guard, const Monoid& monoid, Element generator) {
  for (std::size_t next = 0; next < elements_.size(); ++next) {
    guard.poll();
    const Element product = monoid.product(elements_[next], generator);
    if (is_spelt_[product]) continue;
    is_spelt_[product] = true;
    words_[product] = changed(words_[elements_[next]], generators_.size(), 1);
    elements_.push_back(product);
  }
  generators_.push_back(generator);
}

// A relation's left side is no least word, but becomes one with any letter taken out.
void Spelling::find_relations(Guard& guard, const Monoid& monoid) {
  const std::unordered_set<Word> least(words_.begin(), words_.end());
  for (std::size_t last = 0; last < generators_.size(); ++last) {
    for (const Element element : elements_) {
      guard.poll();
      if (words_[element].size() > last + 1) break;
      const Word word = changed(words_[element], last, 1);
      bool is_relation = !least.contains(word);
      for (std::size_t letter = 0; letter < last && is_relation; ++letter) {
        is_relation = word[letter] == 0 || least.contains(changed(word, letter, -1));
      }
      if (is_relation) relations_.emplace_back(word, monoid.product(element, generators_[last]));
    }
  }
}

std::string Spelling::text_of(const Word& word, Notation notation) {
  std::string text = word.empty() ? "1" : "";
  for (std::size_t letter = 0; letter < word.size(); ++letter) {
    if (word[letter] > 0) text += letter_at(letter);
    if (word[letter] > 1) text += raised(std::to_string(word[letter]), notation);
  }
  return text;
}

std::vector<std::string> Spelling::letters() const {
  std::vector<std::string> all(generators_.size());
  for (std::size_t letter = 0; letter < all.size(); ++letter) all[letter] = letter_at(letter);
  return all;
}

std::vector<std::string> Spelling::relations(Notation notation) const {
  std::vector<std::string> all;
  all.reserve(relations_.size());
  for (const auto& [left, right] : relations_) {
    all.push_back(text_of(left, notation) + " = " + word(right, notation));
  }
  return all;
}

std::optional<Element> Spelling::read(const Monoid& monoid, std::string_view text) const {
  if (text == "1") return Monoid::identity;
  const std::string plain = lowered(text);
  std::optional<Element> product;
  for (std::string_view rest = plain; !rest.empty();) {
    if (rest.front() < 'a' || rest.front() > 'z') return std::nullopt;
    auto letter = static_cast<std::size_t>(rest.front() - 'a');
    rest.remove_prefix(1);
    letter += alphabet * take_while(rest, "'").size();
    std::optional<Integer> exponent = 1;
    if (rest.starts_with('^')) {
      rest.remove_prefix(1);
      exponent = Integer::parse(take_while(rest, "0123456789"));
    }
    if (letter >= generators_.size() || !exponent) return std::nullopt;
    product = monoid.product(product.value_or(Monoid::identity),
                             monoid.power(generators_[letter], *exponent));
  }
  return product;
}

}  // namespace upstar::misere
