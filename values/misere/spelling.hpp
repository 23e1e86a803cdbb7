#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "values/misere/monoid.hpp"
#include "values/notation.hpp"

namespace upstar::misere {

// A monoid's elements as words in a, b, c, …, and the relations that define it. Each element is
// spelt by its least word, where the last letter counts most.
class Spelling {
 public:
  // The generators are some of the images, in their order, none of which the others generate.
  Spelling(Guard& guard, const Monoid& monoid, const Elements& images);

  // In the order of their words.
  const Elements& elements() const { return elements_; }

  // `ab²`, `ab^2` or TeX. The identity is 1.
  std::string word(Element element, Notation notation) const {
    return text_of(words_[element], notation);
  }
  std::vector<std::string> letters() const;
  // `b³ = b`. They are enough to bring any word to the least one.
  std::vector<std::string> relations(Notation notation) const;

  // Any product of the letters, in the book's notation or in ASCII.
  std::optional<Element> read(const Monoid& monoid, std::string_view text) const;

 private:
  using Word = std::u16string;  // the exponent of each letter, with no zeros at the end

  void add_generator(Guard& guard, const Monoid& monoid, Element generator);
  void find_relations(Guard& guard, const Monoid& monoid);
  static std::string text_of(const Word& word, Notation notation);

  Elements generators_;
  Elements elements_;
  std::vector<Word> words_;
  std::vector<bool> is_spelt_;
  std::vector<std::pair<Word, Element>> relations_;
};

}  // namespace upstar::misere
