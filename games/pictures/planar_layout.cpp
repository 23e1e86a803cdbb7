#include "games/pictures/planar_layout.hpp"

#include <algorithm>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/make_biconnected_planar.hpp>
#include <cmath>
#include <numbers>
#include <set>
#include <utility>

// Tutte's theorem: if the outer face of a triangulation is fixed in a convex shape, and every other
// vertex is at the centre of its neighbours, no edges cross.
namespace upstar::pictures {
namespace {

using Ring = std::vector<std::size_t>;
using Links = std::set<std::pair<std::size_t, std::size_t>>;

// Each vertex's neighbours in their order around it, with edges added until no one vertex holds the
// graph together. Nothing if it is not planar.
std::optional<std::vector<Ring>> embedding_of(std::size_t count, const Links& links) {
  using Plane =
      boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                            boost::property<boost::edge_index_t, std::size_t>>;
  Plane plane(count);
  for (const auto& [from, to] : links) boost::add_edge(from, to, plane);
  std::vector<std::vector<Plane::edge_descriptor>> around(count);
  const auto embed = [&] {
    std::size_t index = 0;
    for (const auto& edge : boost::make_iterator_range(boost::edges(plane))) {
      boost::put(boost::edge_index, plane, edge, index++);
    }
    return boost::boyer_myrvold_planarity_test(
        boost::boyer_myrvold_params::graph = plane,
        boost::boyer_myrvold_params::embedding = around.data());
  };
  if (!embed()) return std::nullopt;
  boost::make_biconnected_planar(plane, around.data());
  embed();
  std::vector<Ring> rings(count);
  for (std::size_t vertex = 0; vertex < count; ++vertex) {
    for (const auto& edge : around[vertex]) {
      rings[vertex].push_back(boost::source(edge, plane) + boost::target(edge, plane) - vertex);
    }
  }
  return rings;
}

std::vector<Ring> faces_of(const std::vector<Ring>& rings) {
  std::vector<Ring> faces;
  Links walked;
  for (std::size_t start = 0; start < rings.size(); ++start) {
    for (const std::size_t second : rings[start]) {
      Ring face;
      for (std::size_t from = start, to = second; walked.emplace(from, to).second;) {
        face.push_back(from);
        const Ring& ring = rings[to];
        const auto place = static_cast<std::size_t>(std::ranges::find(ring, from) - ring.begin());
        from = std::exchange(to, ring[(place + 1) % ring.size()]);
      }
      if (!face.empty()) faces.push_back(std::move(face));
    }
  }
  return faces;
}

// A new vertex in each inner face makes the triangulation. Those in `fixed` stay where they are.
void settle(Guard& guard, std::vector<Ring> rings, const std::vector<Ring>& inner_faces,
            const Ring& fixed, std::vector<Point>& points) {
  for (const Ring& face : inner_faces) {
    for (const std::size_t vertex : face) rings[vertex].push_back(rings.size());
    rings.push_back(face);
  }
  for (const std::size_t vertex : fixed) rings[vertex].clear();
  points.resize(rings.size());
  for (double furthest = 1; furthest > 1e-11;) {
    furthest = 0;
    for (std::size_t vertex = 0; vertex < rings.size(); ++vertex) {
      guard.poll();
      if (rings[vertex].empty()) continue;
      Point sum;
      for (const std::size_t neighbour : rings[vertex]) sum = sum + points[neighbour];
      const Point centre = (1 / static_cast<double>(rings[vertex].size())) * sum;
      furthest = std::max(furthest, (centre - std::exchange(points[vertex], centre)).length());
    }
  }
}

double room_for(std::size_t count) { return 0.9 * std::sqrt(static_cast<double>(count)); }

std::optional<std::vector<Point>> floating_layout(Guard& guard, std::size_t count,
                                                  const Links& links) {
  const auto rings = embedding_of(count, links);
  if (!rings) return std::nullopt;
  std::vector<Ring> faces = faces_of(*rings);
  const auto largest =
      std::ranges::max_element(faces, {}, [](const Ring& face) { return face.size(); });
  const Ring outer = std::move(*largest);
  faces.erase(largest);
  std::vector<Point> points(count);
  const double step = 2 * std::numbers::pi / static_cast<double>(outer.size());
  for (double angle = (step - std::numbers::pi) / 2; const std::size_t vertex : outer) {
    points[vertex] = room_for(count) * Point::at_angle(angle);
    angle += step;
  }
  settle(guard, *rings, faces, outer, points);
  return points;
}

// The feet and two corners in the sky make a frame, which a hub outside it keeps empty.
std::optional<std::vector<Point>> standing_layout(Guard& guard, const Piece& piece, Links links) {
  const std::size_t hub = piece.graph.vertices.size();
  for (std::size_t foot = 0; foot < piece.feet; ++foot) links.emplace(foot, hub);
  const auto with_hub = embedding_of(hub + 1, links);
  if (!with_hub) return std::nullopt;
  Ring frame = (*with_hub)[hub];
  std::erase_if(frame, [&](std::size_t vertex) { return vertex >= piece.feet; });
  const auto top_of = [&](std::size_t foot) { return links.lower_bound({foot, 0})->second; };
  links.emplace(top_of(frame.back()), hub + 1);
  links.emplace(top_of(frame.front()), hub + 2);
  for (const std::size_t corner : {hub + 1, hub + 2}) {
    frame.push_back(corner);
    links.emplace(hub, corner);
  }
  for (std::size_t place = 0; place < frame.size(); ++place) {
    links.emplace(std::minmax(frame[place], frame[(place + 1) % frame.size()]));
  }
  const auto rings = embedding_of(hub + 3, links);
  if (!rings) return std::nullopt;

  const double side = std::max(2 * room_for(hub), 1.2 * static_cast<double>(piece.feet));
  std::vector<Point> points(hub + 3);
  for (std::size_t place = 0; place < piece.feet; ++place) {
    points[frame[place]].x =
        side * (static_cast<double>(place) + 0.5) / static_cast<double>(piece.feet);
  }
  points[hub + 1] = {1.5 * side, 2 * side};
  points[hub + 2] = {-0.5 * side, 2 * side};
  std::vector<Ring> faces = faces_of(*rings);
  std::erase_if(faces, [&](const Ring& face) { return std::ranges::count(face, hub) > 0; });
  frame.push_back(hub);
  settle(guard, *rings, faces, frame, points);
  return points;
}

}  // namespace

std::optional<std::vector<Point>> planar_layout(Guard& guard, const Piece& piece) {
  const std::size_t count = piece.graph.vertices.size();
  if (count < 3) return std::nullopt;
  Links links;
  for (const auto& edge : piece.graph.edges) {
    if (edge.from != edge.to) links.emplace(std::minmax(edge.from, edge.to));
  }
  auto points = piece.feet == 0 ? floating_layout(guard, count, links)
                                : standing_layout(guard, piece, std::move(links));
  if (points) points->resize(count);
  return points;
}

}  // namespace upstar::pictures
