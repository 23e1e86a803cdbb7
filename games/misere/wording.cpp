#include "games/misere/wording.hpp"

#include "games/analysis.hpp"
#include "games/compose.hpp"

namespace upstar::misere {
namespace {

// Each level of braces adds to the text, so `most` bounds the depth.
void write_barless(Engine& engine, const Position& g, Notation notation, std::size_t most,
                   std::string& text) {
  const bool is_braces = g.shape() == Shape::braces && !members_of(g).empty();
  if (!is_braces && g.shape() != Shape::sum) {
    text += brief_form(engine, g, notation, most);
    return;
  }
  const Positions members = is_braces ? g.options(engine, Player::left) : terms_of(engine, g);
  for (const PositionPtr& member : members) {
    if (character_count(text) > most) return;
    text += &member == members.data() ? (is_braces ? "{" : "") : (is_braces ? "," : " + ");
    write_barless(engine, *member, notation, most, text);
  }
  if (is_braces) text += '}';
}

}  // namespace

std::string barless_form(Engine& engine, const Position& g, Notation notation, std::size_t most) {
  std::string text;
  write_barless(engine, g, notation, most, text);
  return shortened(text, most, notation);
}

}  // namespace upstar::misere
