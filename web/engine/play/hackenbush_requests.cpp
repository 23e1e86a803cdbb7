#include <algorithm>
#include <map>

#include "games/analysis.hpp"
#include "games/hackenbush/edge_list.hpp"
#include "games/hackenbush/hackenbush.hpp"
#include "games/hackenbush/string_reader.hpp"
#include "games/infinite/hackenbush.hpp"
#include "games/pictures/repeats.hpp"
#include "games/pictures/scene.hpp"
#include "games/shortcuts.hpp"
#include "web/engine/play/patience.hpp"
#include "web/engine/play/placed_graph.hpp"
#include "web/engine/play/replies.hpp"
#include "web/engine/request.hpp"

// The Hackenbush editor's requests: see src/hackenbush/protocol.ts.
namespace upstar::web {
namespace {

using hackenbush::EdgeIndices;

// A `Stuff`.
struct Stuff {
  hackenbush::Colour colour;  // of a repeat, its first
  std::string repeat{};
};

Stuff stuff_in(Guard& guard, const Json& word) {
  const std::string text = word.get<std::string>();
  if (const auto colour = hackenbush::colour_of_name(text)) return {*colour};
  if (auto repeat = hackenbush::read_repeat(guard, text)) return {repeat->colour, repeat->letters};
  throw Error("an edge must be blue, red or green, or a repeat such as [RB]");
}

// A `Sketch`: edges between named vertices, some of which may not reach the ground.
class Sketch {
 public:
  Sketch(Guard& guard, const Json& sketch) : guard_(guard), sketch_(sketch) {
    std::map<std::string, hackenbush::Vertex> numbers = {{"ground", hackenbush::ground}};
    const auto vertex = [&](const Json& name) {
      const auto next = static_cast<hackenbush::Vertex>(numbers.size());
      return numbers.try_emplace(name.get<std::string>(), next).first->second;
    };
    for (const Json& edge : sketch.at("edges")) {
      auto [colour, repeat] = stuff_in(guard, edge.at(2));
      if (!repeat.empty()) repeats_[graph_.edge_count()] = std::move(repeat);
      graph_.edges.push_back({vertex(edge.at(0)), vertex(edge.at(1)), colour});
    }
    graph_.vertex_count = numbers.size();
    standing_ = standing_edges(guard, graph_);
  }

  const EdgeIndices& standing() const { return standing_; }

  // Those that the player may cut, apart from repeats, each with what it leaves.
  std::vector<std::pair<hackenbush::EdgeIndex, PositionPtr>> single_cuts(Player player) const {
    std::vector<std::pair<hackenbush::EdgeIndex, PositionPtr>> cuts;
    for (const hackenbush::EdgeIndex edge : standing_) {
      if (repeats_.contains(edge) || !may_cut(player, graph_.edges[edge].colour)) continue;
      cuts.emplace_back(edge, position(standing_edges(guard_, graph_, edge)));
    }
    return cuts;
  }

  std::vector<EdgeIndices> plants() const {
    hackenbush::Extractor extract;
    std::vector<EdgeIndices> all =
        hackenbush::plants(guard_, extract(graph_, hackenbush::ground, standing_).graph);
    for (EdgeIndices& plant : all) {
      for (hackenbush::EdgeIndex& edge : plant) edge = standing_[edge];
    }
    return all;
  }

  PositionPtr position(const EdgeIndices& edges) const {
    hackenbush::EdgeList list(guard_, edges.size());
    hackenbush::Repeats repeats;
    for (hackenbush::EdgeIndex place = 0; place < edges.size(); ++place) {
      const hackenbush::EdgeIndex index = edges[place];
      if (repeats_.contains(index)) repeats[place] = repeats_.at(index);
      const Json& edge = sketch_.at("edges").at(index);
      const auto end = [&](std::size_t which) {
        return list.vertex(std::string_view(edge.at(which).get_ref<const std::string&>()));
      };
      const hackenbush::Colour colour = graph_.edges[index].colour;
      list.add({end(0), end(1), colour}, hackenbush::word_for(colour));
    }
    if (!sketch_.at("isChildish").get<bool>()) {
      return infinite::hackenbush_position(guard_, std::move(list).finish(), repeats);
    }
    if (!repeats.empty()) throw Error("the childish rules do not allow edges that repeat for ever");
    return make_position(std::move(list).finish(), hackenbush::Rules::childish);
  }

 private:
  Guard& guard_;
  const Json& sketch_;
  hackenbush::Graph graph_;
  hackenbush::Repeats repeats_;
  EdgeIndices standing_;
};

const Request survey_request("hackenbush.survey", [](Session& session, const Json& asked) -> Json {
  const Sketch sketch(session.engine().guard(), asked);
  return {{"standing", sketch.standing()},
          {"plants", sketch.plants()},
          {"script", sketch.position(sketch.standing())->form(session.engine(), Notation::book)}};
});

// Each failure halves the time that the next question gets, so that a round of them always ends.
class Rations {
 public:
  explicit Rations(const Json& asked) : seconds_(asked.at("seconds").get<double>()) {}

  double seconds() const { return seconds_; }
  Json note(Json answer) {
    constexpr double least_seconds = 0.002;
    if (answer.is_null()) seconds_ = std::max(seconds_ / 2, least_seconds);
    return answer;
  }

 private:
  double seconds_;
};

const Request values_request("hackenbush.values", [](Session& session, const Json& asked) -> Json {
  Engine& engine = session.engine();
  const Sketch sketch(engine.guard(), asked);
  Rations rations(asked);
  Json plants = Json::array();
  for (const EdgeIndices& plant : sketch.plants()) {
    plants.push_back(
        rations.note(value_within(engine, *sketch.position(plant), rations.seconds())));
  }
  Json reply = verdict_within(engine, *sketch.position(sketch.standing()), Convention::normal,
                              Rations(asked).seconds());
  reply["plants"] = std::move(plants);
  return reply;
});

// Each cut by its edge in the sketch. Those within a repeat are left out.
auto listed_cuts(Engine& engine, const Sketch& sketch, const Position& g, Player player) {
  if (infinite::is_infinite(g)) return sketch.single_cuts(player);
  const Moves moves = g.moves(engine, player);
  std::vector<std::pair<hackenbush::EdgeIndex, PositionPtr>> cuts;
  for (const std::size_t edge : edges_cut_by(moves)) {
    cuts.emplace_back(sketch.standing()[edge], moves[cuts.size()].result);
  }
  return cuts;
}

const Request cuts_request("hackenbush.cuts", [](Session& session, const Json& asked) -> Json {
  Engine& engine = session.engine();
  const Sketch sketch(engine.guard(), asked);
  const PositionPtr g = sketch.position(sketch.standing());
  Rations for_values(asked);
  Rations for_winners(asked);
  std::map<std::size_t, Json> cuts;
  for (const Player player : players) {
    for (const auto& [edge, result] : listed_cuts(engine, sketch, *g, player)) {
      const Position& rest = *result;
      const auto [entry, is_new] = cuts.try_emplace(edge);
      Json& cut = entry->second;
      if (is_new) {
        cut["edge"] = edge;
        cut["value"] = for_values.note(value_within(engine, rest, for_values.seconds()));
      }
      const auto wins = within(engine.guard(), for_winners.seconds(), [&] {
        return !wins_moving_first(engine, rest, opponent(player), Value{});
      });
      cut["wins"][word_for(player)] = for_winners.note(wins ? Json(*wins) : Json());
    }
  }
  Json all = Json::array();
  for (auto& [edge, cut] : cuts) all.push_back(std::move(cut));
  return all;
});

struct Garden {
  GraphFigure figure{.vertices = {{}}, .edges = {}, .is_grounded = true};
  bool is_childish = false;
};

// Nothing unless the position is a sum of Hackenbush pictures, all under the same rules.
std::optional<Garden> garden_of(Engine& engine, const PositionPtr& g) {
  Garden garden;
  std::optional<std::string> rules;
  for (const PositionPtr& part : parts_on_table(engine, g)) {
    const std::vector<Figure> figures = figures_of_part(engine, *part);
    const auto* graph = sole_figure<GraphFigure>(figures);
    if (graph == nullptr || !graph->is_grounded) return std::nullopt;
    const std::string name = call_name_of(engine, *part);
    if (rules.value_or(name) != name) return std::nullopt;
    rules = name;
    std::vector<GraphFigure::Vertex>& vertices = garden.figure.vertices;
    for (GraphFigure::Edge edge : graph->edges) {
      for (std::size_t* end : {&edge.from, &edge.to}) *end += *end == 0 ? 0 : vertices.size() - 1;
      garden.figure.edges.push_back(edge);
    }
    vertices.insert(vertices.end(), graph->vertices.begin() + 1, graph->vertices.end());
  }
  garden.is_childish = rules == "childish_hackenbush";
  return garden;
}

const Request recognise_request("hackenbush.recognise", [](Session& session, const Json& subject) {
  return Json(garden_of(session.engine(), session.position(subject)).has_value());
});

const Request read_request("hackenbush.read", [](Session& session, const Json& subject) -> Json {
  const Object object = session.object(subject);
  std::optional<Garden> garden;
  if (object.is_game()) {
    garden = garden_of(session.engine(), session.calculator().play(object, {})->position());
  }
  if (!garden) throw Error(R"(this must be a Hackenbush picture, such as hackenbush("BR + GG"))");
  const GraphFigure& figure = garden->figure;
  const PlacedGraph placed = place_graph(session.engine().guard(), figure);
  Json vertices = Json::array();
  for (const auto& [at, original] : placed.vertices) {
    vertices.push_back({{"x", at.x},
                        {"y", at.y},
                        {"name", figure.vertices[original].name},
                        {"isFoot", original == 0}});
  }
  Json edges = Json::array();
  for (const auto& [from, to] : placed.edges) {
    const GraphFigure::Edge& edge = figure.edges[edges.size()];
    edges.push_back({{"from", from}, {"to", to}, {"colour", word_for(edge.ink)}});
    if (!edge.repeat.empty()) edges.back()["repeat"] = edge.repeat;
  }
  return {{"vertices", vertices}, {"edges", edges}, {"isChildish", garden->is_childish}};
});

pictures::Point point_in(const Json& point) {
  return {point.at("x").get<double>(), point.at("y").get<double>()};
}

const Request file_request("hackenbush.file", [](Session& session, const Json& asked) -> Json {
  using pictures::Paint;
  constexpr std::array inks = {Ink::blue, Ink::red, Ink::green};
  constexpr double margin = 0.6;
  pictures::Scene drawn;
  for (const Json& edge : asked.at("edges")) {
    pictures::Path path;
    for (const Json& point : edge.at("points")) path.points.push_back(point_in(point));
    path.is_curve = path.points.size() == 4;
    const auto [colour, repeat] = stuff_in(session.engine().guard(), edge.at("colour"));
    if (repeat.empty()) {
      drawn.add_inked(path, inks[static_cast<std::size_t>(colour)]);
    } else {
      add_repeat(drawn, path, repeat);
    }
  }
  for (const Json& vertex : asked.at("vertices"))
    drawn.add(pictures::Disc{point_in(vertex), 0.075});
  for (const Json& label : asked.at("labels")) {
    drawn.add(pictures::Label{
        .at = point_in(label), .text = label.at("text").get<std::string>(), .paint = Paint::grey});
  }
  const pictures::Bounds bounds = drawn.bounds();
  const pictures::Point west{bounds.low.x - margin, 0};
  const pictures::Point east{bounds.high.x + margin, 0};
  const pictures::Point depth{0, -0.18};
  pictures::Scene scene;
  scene.add(
      pictures::Path{{west, east, east + depth, west + depth}, false, {Paint::none}, Paint::pale});
  scene.add(pictures::Path{.points = {west, east}, .pen = {Paint::black, 0.04}});
  scene.add(drawn, {});
  return asked.at("format") == "svg" ? to_svg(scene) : to_tikz(scene);
});

}  // namespace
}  // namespace upstar::web
