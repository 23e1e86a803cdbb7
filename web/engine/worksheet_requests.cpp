#include <algorithm>

#include "games/analysis.hpp"
#include "games/loopy.hpp"
#include "games/shortcuts.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/syntax/unicode.hpp"
#include "web/engine/request.hpp"

// Running cells, and asking about their results: src/worksheet/requests.ts.
namespace upstar::web {
namespace {

constexpr std::size_t most_form_characters = 160;
constexpr std::size_t most_moves_listed = 200;

// A file need not be UTF-8, so it travels as one character for each byte.
std::string characters_for(std::string_view bytes) {
  std::string text;
  for (const char byte : bytes) syntax::append_character(text, static_cast<unsigned char>(byte));
  return text;
}

std::string bytes_for(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const syntax::Character character = syntax::first_character(text);
    bytes += static_cast<char>(character.code);
    text.remove_prefix(std::max<std::size_t>(character.size, 1));
  }
  return bytes;
}

Json enter_cell(Session& session, const Json& arguments) {
  Calculator& calculator = session.calculator();
  calculator.enter(arguments.at("text").get<std::string>(),
                   arguments.at("name").get<std::string>());
  Json files = Json::object();
  for (const auto& [path, content] : session.take_written_files()) {
    files[path] = characters_for(content);
  }
  return {{"names", calculator.names()},
          {"definitions", calculator.definitions()},
          {"files", std::move(files)}};
}

Json put_files(Session& session, const Json& arguments) {
  for (const auto& [path, content] : arguments.at("files").items()) {
    session.put_file(path, bytes_for(content.get<std::string>()));
  }
  return nullptr;
}

std::string short_form(Session& session, const Position& g) {
  return brief_form(session.engine(), g, Notation::book, most_form_characters);
}

Json title_of_game(Session& session, const Json& subject) {
  return short_form(session, *session.position(subject));
}

// The list must not wait for hard positions, so those have no verdict or no value.
void add_verdicts(Session& session, const Moves& moves, Player player, Json& listed) {
  Engine& engine = session.engine();
  try {
    const Guard::Allowance allowance(engine.guard());
    for (std::size_t index = 0; index < listed.size(); ++index) {
      const Position& result = *moves[index].result;
      if (is_loopy(result)) {
        const loopy::Result reply = loopy_outcome(engine, result).moving_first[opponent(player)];
        listed[index]["wins"] = reply == loopy::Result::loss;
        listed[index]["draws"] = reply == loopy::Result::draw;
      }
      if (!result.is_short()) continue;
      listed[index]["wins"] = !wins_moving_first(engine, result, opponent(player), {});
    }
    for (std::size_t index = 0; index < listed.size(); ++index) {
      listed[index]["value"] =
          brief_text(engine, moves[index].result, Notation::book, most_form_characters);
    }
  } catch (const TooCostly&) {  // NOLINT(bugprone-empty-catch): what was found is kept
  }
}

Json moves_of_side(Session& session, const Position& g, Player player) {
  const Moves moves = distinct_moves(session.engine(), g, player);
  Json listed = Json::array();
  for (std::size_t index = 0; index < std::min(moves.size(), most_moves_listed); ++index) {
    const Move& move = moves[index];
    const Handle handle = session.calculator().keep(move.result);
    listed.push_back({{"action", move.action},
                      {"form", short_form(session, *move.result)},
                      {"handle", static_cast<std::uint32_t>(handle)}});
  }
  add_verdicts(session, moves, player, listed);
  return {{"moves", std::move(listed)}, {"count", moves.size()}};
}

Json list_moves(Session& session, const Json& subject) {
  const PositionPtr g = session.position(subject);
  return {{"left", moves_of_side(session, *g, Player::left)},
          {"right", moves_of_side(session, *g, Player::right)}};
}

const Request enter_request("enter", enter_cell, Request::Running::alone);
const Request put_files_request("putFiles", put_files);
const Request title_request("title", title_of_game);
const Request list_moves_request("listMoves", list_moves);

}  // namespace
}  // namespace upstar::web
