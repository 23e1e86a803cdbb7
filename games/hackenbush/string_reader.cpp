#include "games/hackenbush/string_reader.hpp"

#include <fmt/format.h>

#include <cctype>
#include <unordered_map>
#include <utility>

#include "values/notation.hpp"
#include "values/support/errors.hpp"
#include "values/support/text.hpp"

namespace upstar::hackenbush {

std::optional<Colour> colour_of_letter(char letter) {
  switch (letter | ('a' - 'A')) {
    case 'b':
    case 'l':
      return Colour::blue;
    case 'r':
      return Colour::red;
    case 'g':
    case 'e':
      return Colour::green;
    default:
      return std::nullopt;
  }
}

namespace {

class StringReader {
 public:
  StringReader(Guard& guard, std::string_view text, Repeats* repeats)
      : guard_(guard), text_(text), repeats_(repeats) {}

  Picture read() {
    require_room_for_edges(guard_, text_.size());
    while (skip_spaces() < text_.size()) read_item();
    if (!forks_.empty()) fail(forks_.back().offset, "is never closed");
    Picture picture = merged();
    require_standing(picture);
    return picture;
  }

 private:
  enum class Last : std::uint8_t {
    nothing,
    plant_separator,
    edge,
    edge_and_space,
    branches,
    other
  };
  struct Fork {
    Vertex vertex;
    std::size_t offset;
  };
  // A plant that starts at a name.
  struct Graft {
    std::size_t offset;
    EdgeIndex first_edge;
  };

  std::size_t skip_spaces() {
    constexpr std::string_view no_break_space = "\u00A0";
    for (;; guard_.poll()) {
      if (offset_ < text_.size() && std::isspace(static_cast<unsigned char>(text_[offset_])) != 0) {
        ++offset_;
      } else if (text_.substr(offset_).starts_with(no_break_space)) {
        offset_ += no_break_space.size();
      } else {
        return offset_;
      }
      if (last_ == Last::edge) last_ = Last::edge_and_space;
    }
  }

  void read_item() {
    guard_.poll();
    const std::size_t start = offset_++;
    const char symbol = text_[start];
    const std::optional<Colour> colour = colour_of_letter(symbol);
    if (last_ == Last::branches && (colour || symbol == '[' || symbol == '(' || symbol == ':')) {
      fail(start,
           "follows \")\", so it has nothing to stand on: put it inside the brackets, or "
           "write \"+\" first to start a new plant");
    }
    if (colour) {
      add_edge(start, *colour);
    } else if (symbol == '[') {
      add_repeat(start);
    } else if (symbol == ']') {
      fail(start, "has no \"[\" to close");
    } else if (symbol == ':') {
      name_vertex(start);
    } else if (symbol == '(') {
      forks_.push_back({at_, start});
      last_ = Last::other;
    } else if (symbol == ')') {
      if (forks_.empty()) fail(start, "has no \"(\" to close");
      forks_.pop_back();
      last_ = Last::branches;
    } else if (symbol == ',' || symbol == ';' || symbol == '+') {
      at_ = forks_.empty() ? ground : forks_.back().vertex;
      last_ = forks_.empty() ? Last::plant_separator : Last::other;
    } else {
      fail(start, "is not an edge: write B or L for blue, R for red, and G or E for green");
    }
  }

  void add_edge(std::size_t start, Colour colour) {
    if (last_ == Last::edge_and_space) {
      throw Error(fmt::format(
          R"(the space before {} is ambiguous: write "{}{}" for one stalk, or "{} + {}" for two)",
          place(start), last_letter_, text_[start], last_letter_, text_[start]));
    }
    last_letter_ = text_[start];
    if (spelling_.colour(colour).empty()) spelling_.colour(colour) = last_letter_;
    const Vertex top = same_.add();
    graph_.edges.push_back({std::exchange(at_, top), top, colour});
    last_ = Last::edge;
  }

  void add_repeat(std::size_t start) {
    if (repeats_ == nullptr) fail(start, "starts edges that repeat, which only hackenbush allows");
    if (last_ == Last::edge_and_space) {
      fail(start,
           "follows a space, which is ambiguous: leave that out for one stalk, or write \"+\" for "
           "two");
    }
    std::string letters = "[";
    for (std::size_t depth = 1; depth > 0; ++offset_) {
      if (offset_ == text_.size()) fail(start, "is never closed");
      const char symbol = text_[offset_];
      if (const std::optional<Colour> colour = colour_of_letter(symbol)) {
        letters += "BRG"[static_cast<std::size_t>(*colour)];
        continue;
      }
      if (symbol != '[' && symbol != ']') {
        fail(offset_,
             "is inside square brackets, which may hold only edges and more such brackets");
      }
      if (symbol == ']' && letters.ends_with('[')) fail(offset_ - 1, "has no edges to repeat");
      depth = symbol == '[' ? depth + 1 : depth - 1;
      letters += symbol;
    }
    repeats_->emplace(graph_.edge_count(), std::move(letters));
    const std::size_t first = text_.find_first_not_of('[', start);
    add_edge(first, *colour_of_letter(text_[first]));
    last_letter_ = ']';
  }

  void name_vertex(std::size_t start) {
    const std::string_view name = read_name(start);
    if (last_ == Last::plant_separator) {
      at_ = same_.add();
      grafts_.push_back({start, graph_.edge_count()});
    }
    const auto [known, is_new] = vertices_.try_emplace(name, at_);
    if (is_new) {
      spelling_.names.push_back({std::string(name)});
      named_.push_back(at_);
    }
    same_.merge(name == "ground" ? ground : known->second, at_);
    last_ = Last::other;
  }

  std::string_view read_name(std::size_t colon) {
    const std::string_view rest = text_.substr(offset_);
    if (rest.starts_with('{')) {
      const std::size_t end = rest.find('}');
      if (end == std::string_view::npos) fail(offset_, "is never closed");
      if (end == 1) fail(offset_, "has no name after it");
      offset_ += end + 1;
      return rest.substr(1, end - 1);
    }
    if (rest.empty() || std::isalnum(static_cast<unsigned char>(rest.front())) == 0) {
      fail(colon, "needs a name after it: one letter or digit as in :A, or any name as in :{top}");
    }
    ++offset_;
    return rest.substr(0, 1);
  }

  // With one vertex for each name.
  Picture merged() {
    std::vector<Vertex> numbers(graph_.edges.size() + grafts_.size() + 1, none);
    numbers[ground] = ground;
    const auto renumber = [&](Vertex& vertex) {
      Vertex& number = numbers[same_.find(vertex)];
      if (number == none) number = static_cast<Vertex>(graph_.vertex_count++);
      vertex = number;
    };
    for (Edge& edge : graph_.edges) {
      guard_.poll();
      renumber(edge.from);
      renumber(edge.to);
    }
    std::vector<std::uint32_t> names(graph_.vertex_count, none);
    for (auto name = static_cast<std::uint32_t>(named_.size()); name-- > 0;) {
      const Vertex number = numbers[same_.find(named_[name])];
      if (number != none) names[number] = name;
    }
    spelling_.is_string = true;
    return {std::move(graph_), std::move(names), std::make_shared<Spelling>(std::move(spelling_)),
            std::string(text_)};
  }

  void require_standing(const Picture& picture) const {
    const EdgeIndex floating = grafts_.empty() ? none : first_floating_edge(guard_, picture.graph);
    if (floating == none) return;
    std::size_t start = 0;
    for (const Graft& graft : grafts_) start = graft.first_edge <= floating ? graft.offset : start;
    const Name& name = *picture.name_of(picture.graph.edges[floating].from);
    throw Error(fmt::format(
        "{} has no path to the ground: its plant starts at the vertex {} (character {} of the "
        "picture), since only the first plant's opening name is a name for the ground",
        describe_edge(picture, floating), shortened(name.text, 40, Notation::ascii),
        character_count(text_.substr(0, start)) + 1));
  }

  std::string place(std::size_t offset) const {
    const auto first = static_cast<unsigned char>(text_[offset]);
    const std::string shown = std::iscntrl(first) != 0
                                  ? fmt::format("U+{:04X}", first)
                                  : fmt::format("\"{}\"", leading_character(text_.substr(offset)));
    return fmt::format("{} at character {} of the picture", shown,
                       character_count(text_.substr(0, offset)) + 1);
  }

  [[noreturn]] void fail(std::size_t offset, std::string_view fault) const {
    throw Error(fmt::format("{} {}", place(offset), fault));
  }

  Guard& guard_;
  std::string_view text_;
  Repeats* repeats_;
  std::size_t offset_ = 0;
  Last last_ = Last::nothing;
  char last_letter_ = 0;
  Vertex at_ = ground;
  std::vector<Fork> forks_;
  std::vector<Graft> grafts_;
  Graph graph_;
  VertexSets same_{1};
  Spelling spelling_;
  std::vector<Vertex> named_;  // for each name in the spelling
  std::unordered_map<std::string_view, Vertex> vertices_;
};

}  // namespace

Picture read_string(Guard& guard, std::string_view text, Repeats* repeats) {
  return StringReader(guard, text, repeats).read();
}

std::optional<Repeat> read_repeat(Guard& guard, std::string_view text) {
  if (!text.starts_with('[') || !text.ends_with(']')) return std::nullopt;
  Repeats repeats;
  const Graph graph = read_string(guard, text, &repeats).graph;
  if (graph.edges.size() != 1) return std::nullopt;
  return Repeat{graph.edges.front().colour, repeats.at(0)};
}

}  // namespace upstar::hackenbush
