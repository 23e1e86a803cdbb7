#include <algorithm>
#include <deque>

#include "games/analysis.hpp"
#include "web/engine/play/patience.hpp"
#include "web/engine/play/replies.hpp"
#include "web/engine/play/rulesets.hpp"
#include "web/engine/request.hpp"

// Each request to play names the whole game, so none depends on those before it, and a game
// outlives its worker.
namespace upstar::web {
namespace {

Convention convention_in(const Json& arguments) {
  return arguments.at("isMisere").get<bool>() ? Convention::misere : Convention::normal;
}

// The game that was last asked about, so that only its newest moves have to be made.
class Replay {
 public:
  Tabletop& reach(Session& session, const Json& game) {
    const Json& start = game.at("start");
    if (start != start_ || moments_.empty()) {
      moments_.clear();
      choices_.clear();
      words_.clear();
      const Player first = start.at("first") == "left" ? Player::left : Player::right;
      moments_.emplace_back(session.engine(), session.position(start.at("subject")),
                            Terms{first, convention_in(start)});
      start_ = start;
    }
    std::vector<Choice> wanted;
    for (const Json& choice : game.at("choices")) {
      wanted.push_back(
          {choice.at("move").get<std::size_t>(), choice.at("gesture").get<std::size_t>()});
    }
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(choices_, wanted).in1 - choices_.begin());
    choices_.resize(shared);
    words_.resize(shared);
    while (moments_.size() > shared + 1) moments_.pop_back();
    while (choices_.size() < wanted.size()) {
      const Choice choice = wanted[choices_.size()];
      std::string words = moments_.back().words_for(choice);
      moments_.push_back(moments_.back().after(choice));
      choices_.push_back(choice);
      words_.push_back(std::move(words));
    }
    return moments_.back();
  }

  const std::vector<std::string>& words() const { return words_; }

  std::size_t repetitions(Engine& engine) {
    Positions line;
    for (Tabletop& moment : moments_) line.push_back(moment.match().position());
    return repetitions_in(engine, line);
  }

 private:
  Json start_;
  std::deque<Tabletop> moments_;  // before each choice, and after the last
  std::vector<Choice> choices_;
  std::vector<std::string> words_;
};

Json json_of_moves(Tabletop& table) {
  Json moves = Json::array();
  for (const Tabletop::Offer& offer : table.offers()) {
    Json gestures = Json::array();
    for (const Gesture& gesture : offer.gestures) gestures.push_back(gesture.clicks);
    moves.push_back({{"action", table.words_for({moves.size()})},
                     {"part", offer.part},
                     {"gestures", std::move(gestures)}});
  }
  return moves;
}

const Request show_game_request("play.show", [](Session& session, const Json& game) -> Json {
  auto& replay = session.state<Replay>();
  Tabletop& table = replay.reach(session, game);
  const std::optional<Player> winner = table.match().winner();
  return {{"parts", json_of_parts(session.engine(), table.parts())},
          {"moves", json_of_moves(table)},
          {"history", replay.words()},
          {"repetitions", replay.repetitions(session.engine())},
          {"turn", word_for(table.match().turn())},
          {"winner", winner ? Json(word_for(*winner)) : Json()}};
});

// For a position that is too hard to solve: the move that leaves the best lead in moves to come.
std::size_t likely_move(Engine& engine, Match& match) {
  constexpr std::size_t most_weighed = 60;
  constexpr double seconds = 0.5;
  const Moves& moves = match.moves();
  const double sign = match.terms().convention == Convention::normal ? 1 : -1;
  std::size_t best = 0;
  std::optional<double> best_lead;
  within(engine.guard(), seconds, [&] {
    for (std::size_t index = 0; index < moves.size(); index += 1 + moves.size() / most_weighed) {
      const auto count = [&](Player player) {
        return static_cast<double>(moves[index].result->options(engine, player).size());
      };
      const double lead = sign * (count(match.turn()) - count(opponent(match.turn())));
      if (best_lead && lead <= *best_lead) continue;
      best = index;
      best_lead = lead;
    }
    return true;
  });
  return best;
}

const Request reply_request("play.reply", [](Session& session, const Json& game) -> Json {
  Engine& engine = session.engine();
  Tabletop& table = session.state<Replay>().reach(session, game);
  if (table.match().winner()) throw Error("the game is over");
  const auto move = within(engine.guard(), game.at("seconds").get<double>(),
                           [&] { return *Match(table.match()).reply(); });
  return {{"move", move ? table.index_of(*move) : likely_move(engine, table.match())},
          {"isGuess", !move}};
});

const Request hint_request("play.hint", [](Session& session, const Json& game) -> Json {
  Tabletop& table = session.state<Replay>().reach(session, game);
  bool is_draw = false;
  const auto hint = within(session.engine().guard(), game.at("seconds").get<double>(), [&] {
    if (std::optional<Move> win = table.match().hint()) return win;
    std::optional<Move> draw = table.match().drawing_move();
    is_draw = draw.has_value();
    return draw;
  });
  return {{"isKnown", hint.has_value()},
          {"isDraw", is_draw},
          {"move", hint && *hint ? Json(table.index_of(**hint)) : Json()}};
});

const Request parts_request("boards.parts", [](Session& session, const Json& subject) -> Json {
  const Tabletop table(session.engine(), session.position(subject), {});
  return json_of_parts(session.engine(), table.parts());
});

const Request verdict_request("boards.verdict", [](Session& session, const Json& asked) -> Json {
  return verdict_within(session.engine(), *session.position(asked.at("subject")),
                        convention_in(asked), asked.at("seconds").get<double>());
});

// A built-in's help, short of how to type its arguments.
std::string_view rules_in(std::string_view help) {
  for (const std::string_view start :
       {" On a board", " Two numbers", " A number", " Call it", " It takes"}) {
    help = help.substr(0, help.find(start));
  }
  return help;
}

const Request rulesets_request("boards.rulesets", [](Session& session, const Json&) -> Json {
  constexpr std::array setups = {"board", "row", "heaps", "numbers", "graph"};
  Json all = Json::array();
  for (const Ruleset& ruleset : rulesets()) {
    const Builtin* builtin = session.calculator().registry().find(ruleset.name);
    if (builtin == nullptr) continue;
    Json symbols = Json::array();
    for (const Symbol& symbol : ruleset.symbols) {
      symbols.push_back({{"letter", std::string(1, symbol.letter)},
                         {"label", symbol.label},
                         {"ink", word_for(symbol.ink)},
                         {"look", word_for(symbol.look)},
                         {"span", word_for(symbol.span)},
                         {"isOneToARow", symbol.is_one_to_a_row}});
    }
    all.push_back({{"title", ruleset.title},
                   {"name", ruleset.name},
                   {"help", rules_in(builtin->help)},
                   {"setup", setups[static_cast<std::size_t>(ruleset.setup)]},
                   {"start", ruleset.start},
                   {"symbols", std::move(symbols)},
                   {"fields", ruleset.fields},
                   {"family", ruleset.family},
                   {"fieldStarts", ruleset.field_starts}});
  }
  return all;
});

}  // namespace
}  // namespace upstar::web
