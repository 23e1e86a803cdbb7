#include "games/infinite/tall_picture.hpp"

#include <fmt/format.h>

#include <unordered_set>
#include <utility>

#include "games/hackenbush/edge_list.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/hackenbush/string_writer.hpp"
#include "games/infinite/hackenbush.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"
#include "values/surreal/limits.hpp"

namespace upstar::infinite {
namespace {

using hackenbush::ground;
using hackenbush::none;
using hackenbush::Vertex;

std::string brief_letters(std::string_view letters) {
  constexpr std::size_t most_characters = 40;
  return shortened(letters, most_characters, Notation::book);
}

// The brackets balance, and the letters are capitals.
Column column_of(Guard& guard, std::string_view letters) {
  const bool is_green = letters.find('G') != std::string_view::npos;
  if (is_green && letters.find_first_of("BR") != std::string_view::npos) {
    throw Error(fmt::format(
        "{} is not supported: the edges that repeat must all be green, or all be blue or red",
        brief_letters(letters)));
  }
  std::vector<surreal::Signs> open(1, surreal::Signs(guard));
  for (const char letter : letters) {
    if (letter == '[') {
      open.emplace_back(guard);
    } else if (letter == ']') {
      open[open.size() - 2].append_for_ever(open.back());
      open.pop_back();
    } else {
      open.back().append(letter == 'R' ? Player::right : Player::left, 1);
    }
    if (open.size() - 1 > limits::nested_repeats) surreal::reject_nesting();
  }
  return {is_green, std::move(open.front())};
}

std::string text_of(const hackenbush::Name& name) {
  return name.is_number ? name.text : in_quotes(name.text);
}

}  // namespace

std::string letters_of(const surreal::Signs& signs, bool is_green) {
  return signs.text(is_green ? "GG" : "BR");
}

TallPicture::TallPicture(Guard& guard, hackenbush::Picture outline, hackenbush::Repeats repeats)
    : outline_(std::move(outline)), repeats_(std::move(repeats)) {
  walk_upward(guard);
  for (EdgeIndex index = 0; index < graph().edge_count(); ++index) {
    hackenbush::Edge& edge = outline_.graph.edges[index];
    const auto repeat = repeats_.find(index);
    const std::string letter(1, "BRG"[static_cast<std::size_t>(edge.colour)]);
    columns_.push_back(column_of(guard, repeat != repeats_.end() ? repeat->second : letter));
    if (repeat != repeats_.end() && depths_[edge.from] > depths_[edge.to]) {
      std::swap(edge.from, edge.to);
    }
  }
}

void TallPicture::walk_upward(Guard& guard) {
  edges_at_.resize(graph().vertex_count);
  edge_below_.resize(graph().vertex_count, none);
  depths_.resize(graph().vertex_count);
  for (EdgeIndex index = 0; const hackenbush::Edge& edge : graph().edges) {
    edges_at_[edge.from].push_back(index);
    edges_at_[edge.to].push_back(index++);
  }
  upward_ = {ground};
  for (std::size_t next = 0; next < upward_.size(); ++next) {
    const Vertex at = upward_[next];
    for (const EdgeIndex index : edges_at_[at]) {
      guard.poll();
      const Vertex other = graph().edges[index].other_end(at);
      if (other == ground || edge_below_[other] != none) continue;
      edge_below_[other] = index;
      depths_[other] = depths_[at] + 1;
      upward_.push_back(other);
    }
  }
}

std::string TallPicture::describe(EdgeIndex edge) const {
  const auto repeat = repeats_.find(edge);
  if (repeat == repeats_.end()) return describe_edge(outline_, edge);
  return fmt::format("edge {} ({})", edge + 1, brief_letters(repeat->second));
}

std::string TallPicture::form(Guard& guard) const {
  if (outline_.spelling->is_string) return form_of(guard, outline_, hackenbush::Rules::ordinary);
  std::string text;
  for (EdgeIndex index = 0; const hackenbush::Edge& edge : graph().edges) {
    guard.poll();
    const auto repeat = repeats_.find(index++);
    text += fmt::format(R"({}[{}, {}, "{}"])", text.empty() ? "" : ", ",
                        text_of(*outline_.name_of(edge.from)), text_of(*outline_.name_of(edge.to)),
                        repeat != repeats_.end() ? repeat->second : word_for(edge.colour));
  }
  return "hackenbush([" + text + "])";
}

Move TallPicture::move(Guard& guard, const Cut& cut) const {
  const Column& cut_column = columns_[cut.edge];
  std::string action = "cut " + describe(cut.edge);
  if (cut_column.is_infinite()) action += " at height " + to_text(cut.height, Notation::book);
  const std::string stump = letters_of(cut_column.signs.before(cut.height), cut_column.is_green);
  return {std::move(action), outline_.spelling->is_string ? string_after(guard, cut.edge, stump)
                                                          : list_after(guard, cut.edge, stump)};
}

PositionPtr TallPicture::string_after(Guard& guard, EdgeIndex cut, const std::string& stump) const {
  if (stump.empty())
    return hackenbush_position(guard, write_string(guard, outline_, cut, repeats_));
  hackenbush::Picture rest = outline_;
  rest.graph.edges[cut].to = static_cast<Vertex>(rest.graph.vertex_count++);
  rest.names.push_back(none);
  hackenbush::Repeats texts = repeats_;
  texts[cut] = stump;
  return hackenbush_position(guard, write_string(guard, rest, none, texts));
}

PositionPtr TallPicture::list_after(Guard& guard, EdgeIndex cut, const std::string& stump) const {
  hackenbush::Repeats in_stump;
  const hackenbush::Graph stalk = hackenbush::read_string(guard, stump, &in_stump).graph;
  const EdgeIndices standing = standing_edges(guard, graph(), cut);
  hackenbush::EdgeList list(guard, standing.size() + stalk.edges.size());
  hackenbush::Repeats repeats;
  EdgeIndex count = 0;
  const auto add = [&](const hackenbush::Edge& edge, const hackenbush::Repeats& old,
                       EdgeIndex was) {
    if (old.contains(was)) repeats[count] = old.at(was);
    list.add(edge, word_for(edge.colour));
    ++count;
  };
  const auto kept = [&](Vertex vertex) {
    const hackenbush::Name& name = *outline_.name_of(vertex);
    return name.is_number ? list.vertex(*Integer::parse(name.text)) : list.vertex(name.text);
  };
  for (const EdgeIndex index : standing) {
    const auto [from, to, colour] = graph().edges[index];
    add({kept(from), kept(to), colour}, repeats_, index);
  }
  std::unordered_set<std::string_view> taken;
  for (const hackenbush::Name& name : outline_.spelling->names) taken.insert(name.text);
  Integer number;
  Vertex top = stump.empty() ? ground : kept(graph().edges[cut].from);
  for (EdgeIndex index = 0; index < stalk.edge_count(); ++index) {
    do {
      number += 1;
    } while (taken.contains(number.to_string()));
    const Vertex below = std::exchange(top, list.vertex(number));
    add({below, top, stalk.edges[index].colour}, in_stump, index);
  }
  return hackenbush_position(guard, std::move(list).finish(), repeats);
}

}  // namespace upstar::infinite
