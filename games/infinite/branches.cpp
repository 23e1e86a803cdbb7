#include "games/infinite/branches.hpp"

#include <fmt/format.h>

#include <utility>

#include "games/hackenbush/hackenbush.hpp"
#include "values/support/errors.hpp"
#include "values/surreal/expansion.hpp"
#include "values/surreal/ordinal.hpp"

namespace upstar::infinite {
namespace {

using hackenbush::ground;
using hackenbush::none;
using hackenbush::Vertex;

Vertex vertex_below(const TallPicture& picture, Vertex vertex) {
  return picture.graph().edges[picture.edge_below(vertex)].other_end(vertex);
}

std::vector<bool> edges_on_cycles(Guard& guard, const TallPicture& picture) {
  std::vector<bool> is_on_cycle(picture.graph().edges.size());
  for (EdgeIndex index = 0; index < picture.graph().edge_count(); ++index) {
    auto [a, b, colour] = picture.graph().edges[index];
    if (picture.edge_below(a) == index || picture.edge_below(b) == index) continue;
    for (is_on_cycle[index] = true; a != b; a = vertex_below(picture, a)) {
      guard.poll();
      if (picture.depth_of(a) < picture.depth_of(b)) std::swap(a, b);
      is_on_cycle[picture.edge_below(a)] = true;
    }
  }
  return is_on_cycle;
}

// The repeats, and the edges that hold them up.
std::vector<bool> spine_of(Guard& guard, const TallPicture& picture) {
  const std::vector<bool> is_on_cycle = edges_on_cycles(guard, picture);
  std::vector<bool> is_spine(is_on_cycle.size());
  for (const auto& [repeat, letters] : picture.repeats()) {
    Vertex foot = picture.graph().edges[repeat].from;
    for (EdgeIndex edge = repeat; edge != none && !is_spine[edge];) {
      if (is_on_cycle[edge]) {
        throw Error(fmt::format(
            "{} {} a cycle, which is not supported: edges that repeat for ever must have a single "
            "path to the ground",
            picture.describe(repeat), edge == repeat ? "is inside" : "stands on"));
      }
      is_spine[edge] = true;
      edge = picture.edge_below(foot);
      if (edge != none) foot = vertex_below(picture, foot);
    }
  }
  return is_spine;
}

Branch branch_from(Guard& guard, const TallPicture& picture, Vertex foot, EdgeIndex edge) {
  Branch branch{.stem = {picture.column(edge).is_green, surreal::Signs(guard)}, .top = foot};
  for (;;) {
    branch.edges.push_back(edge);
    branch.stem.signs.append(picture.column(edge).signs.pieces());
    branch.top = picture.graph().edges[edge].other_end(branch.top);
    const EdgeIndices& here = picture.edges_at(branch.top);
    if (here.size() != 2) return branch;
    edge = here[0] == edge ? here[1] : here[0];
    if (picture.column(edge).is_green != branch.stem.is_green) return branch;
  }
}

std::vector<Branch> unvalued_branches(Guard& guard, const TallPicture& picture) {
  const std::vector<bool> is_spine = spine_of(guard, picture);
  std::vector<bool> is_in_stem(is_spine.size());
  std::vector<std::size_t> owners(picture.graph().vertex_count);
  std::vector<Branch> branches = {{.stem = {false, surreal::Signs(guard)}}};
  for (std::size_t index = 0; index < branches.size(); ++index) {
    const Vertex top = branches[index].top;
    owners[top] = index;
    for (const EdgeIndex edge : picture.edges_at(top)) {
      if (!is_spine[edge] || is_in_stem[edge]) continue;
      branches[index].children.push_back(branches.size());
      branches.push_back(branch_from(guard, picture, top, edge));
      for (const EdgeIndex taken : branches.back().edges) is_in_stem[taken] = true;
    }
  }
  for (const Vertex vertex : picture.vertices_upward()) {
    if (vertex == ground || is_in_stem[picture.edge_below(vertex)]) continue;
    owners[vertex] = owners[vertex_below(picture, vertex)];
  }
  for (EdgeIndex edge = 0; edge < picture.graph().edge_count(); ++edge) {
    if (!is_in_stem[edge]) branches[owners[picture.graph().edges[edge].from]].crown.push_back(edge);
  }
  return branches;
}

// Every picture is worth a number plus something all-small, and a blue and red stem changes only
// the number.
InfiniteValue value_with_load(Store& store, const TallPicture& picture, const Branch& branch) {
  Guard& guard = store.guard();
  if (!branch.stem.is_green) {
    return {store, surreal::number_of(guard, all_signs_of(guard, branch)), branch.load.heap(),
            branch.load.rest()};
  }
  const std::optional<Surreal> heap = branch.load.as_nimber(store);
  if (!heap) {
    throw Error(fmt::format(
        "what stands on {} is not worth a nimber, which is not supported: in a plant with edges "
        "that repeat for ever, put blue and red below green",
        picture.describe(branch.edges.back())));
  }
  return {store, 0, surreal::followed_by(guard, branch.stem.signs.length(), *heap)};
}

}  // namespace

surreal::Signs all_signs_of(Guard& guard, const Branch& branch) {
  surreal::Signs signs = branch.stem.signs;
  signs.append(surreal::signs_of(guard, branch.load.number()).pieces());
  return signs;
}

std::vector<Branch> branches_of(Engine& engine, const TallPicture& picture) {
  Store& store = engine.store();
  std::vector<Branch> branches = unvalued_branches(engine.guard(), picture);
  hackenbush::Extractor extract;
  for (std::size_t index = branches.size(); index-- > 0;) {
    Branch& branch = branches[index];
    if (!branch.crown.empty()) {
      const hackenbush::Subgraph& crown = extract(picture.graph(), branch.top, branch.crown);
      branch.crown_value =
          make_position(excerpt(engine.guard(), picture.outline(), crown))->value(engine);
    }
    branch.load = {store, 0, 0, branch.crown_value};
    for (const std::size_t child : branch.children) {
      branch.load = add(store, branch.load, branches[child].value);
    }
    branch.value = index == 0 ? branch.load : value_with_load(store, picture, branch);
  }
  return branches;
}

}  // namespace upstar::infinite
