#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "values/misere/family.hpp"
#include "values/notation.hpp"

namespace upstar::misere {

struct Genus {
  Integer nim_value;
  // The misère nim-values of g, g + *2, g + *2 + *2, …, up to the first two that alternate for
  // ever.
  std::vector<Integer> exponents;

  bool operator==(const Genus&) const = default;

  // For g plus any number of copies of *2.
  const Integer& exponent(std::size_t twos) const;
  // Whether some Nim position has it.
  bool is_tame() const;
  // `4¹⁴⁶`, `4^146` or TeX.
  std::string text(Notation notation) const;
};

Genus tame_genus(const Integer& nim_value, bool is_fickle);

// From its text in the book's notation or in ASCII.
std::optional<Genus> read_genus(std::string_view text);

// Finds genera without canonical forms. Adding * or *2 to a game changes its genus in a known way,
// so only sums of the other parts are visited.
class GenusSearch {
 public:
  GenusSearch(Guard& guard, const Family& family) : guard_(guard), family_(family) {}

  Genus of(const Sum& sum);
  std::size_t size() const { return known_.size(); }

 private:
  using Exponents = std::u32string;

  // A sum as a core, some copies of *2, and perhaps *.
  struct View {
    const Exponents* core = nullptr;  // null until it is known
    std::size_t twos = 0;
    std::uint32_t stars = 0;

    std::uint32_t operator[](std::size_t index) const;
  };

  // Notes the core as pending if it is not known.
  View view_of(Sum sum);
  static Exponents from_views(const std::vector<View>& options);

  Guard& guard_;
  const Family& family_;
  std::unordered_map<Sum, Exponents> known_;
  std::vector<Sum> pending_;
};

}  // namespace upstar::misere
