#include "lang/runtime/game_position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/compose.hpp"
#include "lang/runtime/closure.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/scoped.hpp"

namespace upstar {

// Marks a task as under way for as long as it lives.
class GamePosition::Work {
 public:
  Work(const GamePosition& position, Task task)
      : tables_(position.rules_->interpreter().game_tables()),
        visit_{&position, tables_.latest_visit,
               tables_.is_busy() ? tables_.latest_visit->depth + 1 : 0},
        task_(static_cast<std::uint8_t>(task)) {
    position.rules_->interpreter().guard().poll();
    if ((position.tasks_ & task_) != 0) position.reject_loop();
    if (task != Task::body && visit_.depth > limits::game_depth) reject_depth(position);
    position.tasks_ ^= task_;
    tables_.latest_visit = &visit_;
  }
  Work(const Work&) = delete;
  Work& operator=(const Work&) = delete;
  ~Work() {
    visit_.position->tasks_ ^= task_;
    tables_.latest_visit = visit_.previous;
  }

 private:
  [[noreturn, gnu::noinline]] static void reject_depth(const GamePosition& position) {
    throw LimitReached(
        fmt::format("play in {} goes on past the limit of {} moves; does it never end?",
                    position.rules_->closure().box<Closure>().name(), limits::game_depth));
  }

  GameTables& tables_;
  GameTables::Visit visit_;
  std::uint8_t task_;
};

GamePosition::GamePosition(std::shared_ptr<GameRules> rules, std::span<const Object> arguments)
    : rules_(std::move(rules)), count_(static_cast<std::uint32_t>(arguments.size())) {
  if (count_ <= few_.size()) {
    std::ranges::copy(arguments, few_.begin());
  } else {
    few_.front() = list_of(arguments);
  }
}

void GamePosition::forget_body() noexcept {
  body_.reset();
  claim_.reset();
}

Moves GamePosition::moves(Engine& engine, Player player) const {
  const Work work(*this, Task::options);
  Moves moves = body()->moves(engine, player);
  if (std::ranges::find(moves, shared_from_this(), &Move::result) != moves.end()) reject_loop();
  return moves;
}

Positions GamePosition::options(Engine& engine, Player player) const {
  const Work work(*this, Task::options);
  Positions options = body()->options(engine, player);
  if (std::ranges::find(options, shared_from_this()) != options.end()) reject_loop();
  return options;
}

std::string GamePosition::form(Engine& engine, Notation notation) const {
  std::string text = std::string(rules_->closure().box<Closure>().name()) + "(";
  for (const Object& argument : arguments()) {
    if (&argument != arguments().data()) text += ", ";
    text += form_text(engine, argument, notation);
  }
  return text + ")";
}

void GamePosition::require_end(Engine& engine, const Position& g) {
  engine.guard().poll();
  if (g.known_value()) return;
  for (const PositionPtr& member : members_of(g)) require_end(engine, *member);
  const auto* call = dynamic_cast<const GamePosition*>(&g);
  if (call == nullptr || call->is_known_to_end_) return;
  const Work work(*call, Task::end);
  require_end(engine, *call->body());
  call->is_known_to_end_ = true;
}

Positions GamePosition::parts(Engine& engine) const {
  // A search of the game tree starts here, and would not notice a loop.
  require_end(engine, *this);
  return body()->parts(engine);
}

std::optional<bool> GamePosition::find_win(Engine& engine, Player player, Value rest) const {
  const PositionPtr inner = known_value() ? nullptr : built_in_body();
  if (inner == nullptr) return std::nullopt;
  return wins_moving_first(engine, *inner, player, rest);
}

std::optional<Moves> GamePosition::find_winning_moves(Engine& engine, Player player,
                                                      Value rest) const {
  const PositionPtr inner = built_in_body();
  if (inner == nullptr) return std::nullopt;
  return winning_moves_beside(engine, *inner, player, rest);
}

std::optional<std::size_t> GamePosition::search_bits(Engine& engine) const {
  const PositionPtr inner = built_in_body();
  return inner ? pending_search(engine, *inner) : std::nullopt;
}

std::optional<Integer> GamePosition::nim_heap(Engine& engine) const {
  const PositionPtr inner = built_in_body();
  return inner ? as_nim_heap(engine, *inner) : std::nullopt;
}

std::optional<bool> GamePosition::impartiality(Engine& engine) const {
  const Work work(*this, Task::impartiality);
  return body()->is_impartial(engine);
}

std::optional<Value> GamePosition::find_value(Engine& engine) const {
  const Work work(*this, Task::value);
  const Value g = body()->value(engine);
  if (claim_ != nullptr)
    require_nimber_values(rules_->interpreter(), claim_->options, *claim_->site);
  claim_.reset();
  return g;
}

[[gnu::noinline]] PositionPtr GamePosition::body() const {
  if (body_ != nullptr) return body_;
  Interpreter& interpreter = rules_->interpreter();
  const Work work(*this, Task::body);
  GameTables::RunningBody running{*rules_};
  const Scoped scoped(interpreter.game_tables().running_body, &running);
  const std::size_t depth = interpreter.enter_expansion(shared_from_this());
  Object game;
  try {
    game = rules_->run_body(arguments());
  } catch (const TooCostly&) {
    // Explanations and pictures go on after this one failure, so its calls must be struck off.
    const Site& site = interpreter.site();
    interpreter.leave_expansion(depth);
    interpreter.at(site);
    throw;
  }
  interpreter.at(rules_->closure().box<Closure>().code().body->site());
  body_ = interpreter.position(game, "the body of a game");
  interpreter.leave_expansion(depth);
  claim_ = std::move(running.claim);
  ++interpreter.engine().statistics().positions;
  return body_;
}

PositionPtr GamePosition::built_in_body() const {
  const PositionPtr inner = body();
  const bool is_made_of_others =
      inner->shape() != Shape::other || dynamic_cast<const GamePosition*>(inner.get()) != nullptr;
  return is_made_of_others ? nullptr : inner;
}

void GamePosition::reject_loop() const {
  constexpr std::size_t most_shown = 10;
  constexpr std::size_t most_characters = 100;
  Interpreter& interpreter = rules_->interpreter();
  std::vector<const GamePosition*> loop = {this};
  for (const auto* visit = interpreter.game_tables().latest_visit; visit->position != this;
       visit = visit->previous) {
    if (visit->position != loop.back()) loop.push_back(visit->position);
  }
  loop.push_back(this);
  std::ranges::reverse(loop);
  const Notation notation = interpreter.prose_notation();
  std::string text;
  for (std::size_t index = 0; index < loop.size(); ++index) {
    if (index == most_shown - 2 && loop.size() > most_shown) {
      text += fmt::format(" → … ({} more)", loop.size() - most_shown);
      index = loop.size() - 2;
    }
    text += (index == 0 ? "" : " → ") +
            shortened(loop[index]->form(interpreter.engine(), notation), most_characters, notation);
  }
  throw Error("a position can return to itself, so play may never end; the loop is " + text);
}

}  // namespace upstar
