#include "games/hackenbush/string_writer.hpp"

#include <cctype>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

namespace upstar::hackenbush {
namespace {

// Walks the graph depth first, and then writes the tree of that walk. An edge back to a vertex
// already seen is a twig that ends in the vertex's name.
class StringWriter {
 public:
  StringWriter(Guard& guard, const Picture& picture, const Repeats& repeats)
      : guard_(guard),
        picture_(picture),
        repeats_(repeats),
        vertices_(picture.graph.vertex_count) {}

  std::string write(EdgeIndex cut) {
    walk(cut);
    append_name(ground);
    for (const Stride& stride : strides_) {
      guard_.poll();
      append_stride(stride);
    }
    close_forks_above(ground);
    return std::move(text_);
  }

 private:
  struct Stride {
    Vertex from;
    Vertex to;
    EdgeIndex edge;
  };
  struct Progress {
    bool is_seen = false;
    bool is_opened = false;
    std::uint32_t branches = 0;
    Incidence::End next_end = none;
    Vertex parent = none;
  };

  void walk(EdgeIndex cut) {
    const Incidence incidence(picture_.graph, cut);
    std::vector<bool> is_walked(picture_.graph.edges.size());
    vertices_[ground] = {.is_seen = true, .next_end = incidence.first(ground)};
    for (Vertex at = ground; at != none; guard_.poll()) {
      Progress& here = vertices_[at];
      if (here.next_end == none) {
        at = here.parent;
        continue;
      }
      const EdgeIndex index = Incidence::edge_of(here.next_end);
      here.next_end = incidence.next(here.next_end);
      const Edge& edge = picture_.graph.edges[index];
      const Vertex other = edge.other_end(at);
      if (is_walked[index]) continue;
      is_walked[index] = true;
      ++here.branches;
      strides_.push_back({at, other, index});
      if (vertices_[other].is_seen) {
        require_name(other);
      } else {
        vertices_[other] = {.is_seen = true, .next_end = incidence.first(other), .parent = at};
        at = other;
      }
    }
  }

  void require_name(Vertex vertex) {
    if (picture_.name_of(vertex) != nullptr || new_names_.contains(vertex)) return;
    if (new_names_.empty()) {
      for (Vertex each = 0; each < picture_.graph.vertex_count; ++each) {
        if (const Name* name = picture_.name_of(each)) taken_.insert(name->text);
      }
    }
    std::string& name = new_names_[vertex];
    while (name.empty() || taken_.contains(name)) name = std::to_string(++last_new_name_);
  }

  void append_name(Vertex vertex) {
    std::string_view name;
    if (const Name* given = picture_.name_of(vertex)) {
      name = given->text;
    } else if (const auto made = new_names_.find(vertex); made != new_names_.end()) {
      name = made->second;
    }
    ends_in_name_ = !name.empty();
    if (name.size() == 1 && std::isalnum(static_cast<unsigned char>(name.front())) != 0) {
      text_.append(":").append(name);
    } else if (ends_in_name_) {
      text_.append(":{").append(name).append("}");
    }
  }

  void append_stride(const Stride& stride) {
    Progress& from = vertices_[stride.from];
    if (from.is_opened) {
      close_forks_above(stride.from);
      text_ += stride.from == ground ? " + " : ", ";
    } else if (from.branches > 1 && stride.from != ground) {
      forks_.push_back(stride.from);
      text_ += '(';
    } else if (ends_in_name_) {
      text_ += ' ';
    }
    from.is_opened = true;
    if (const auto repeat = repeats_.find(stride.edge); repeat != repeats_.end()) {
      text_ += repeat->second;
    } else {
      text_ += picture_.spelling->colour(picture_.graph.edges[stride.edge].colour).front();
    }
    append_name(stride.to);
  }

  void close_forks_above(Vertex vertex) {
    for (; !forks_.empty() && forks_.back() != vertex; forks_.pop_back()) text_ += ')';
  }

  Guard& guard_;
  const Picture& picture_;
  const Repeats& repeats_;
  std::vector<Progress> vertices_;
  std::vector<Stride> strides_;
  std::unordered_map<Vertex, std::string> new_names_;
  std::unordered_set<std::string_view> taken_;
  std::size_t last_new_name_ = 0;
  std::vector<Vertex> forks_;
  std::string text_;
  bool ends_in_name_ = false;
};

}  // namespace

std::string write_string(Guard& guard, const Picture& picture, EdgeIndex cut,
                         const Repeats& repeats) {
  return StringWriter(guard, picture, repeats).write(cut);
}

}  // namespace upstar::hackenbush
