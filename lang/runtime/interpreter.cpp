#include "lang/runtime/interpreter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/analysis.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/explanation_entity.hpp"
#include "lang/runtime/json_text.hpp"
#include "lang/runtime/latex.hpp"
#include "lang/runtime/picture.hpp"
#include "lang/runtime/plain_text.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/random_source.hpp"
#include "values/platform/entropy.hpp"

namespace upstar {
namespace {

Place place_of(const Site& site) {
  if (site.source == nullptr) return {};
  const std::size_t line = site.source->line_of(site.span.begin);
  const std::string_view text = site.source->line_text(line);
  const auto line_start = static_cast<std::size_t>(text.data() - site.source->text().data());
  const std::size_t begin = std::min(site.span.begin - line_start, text.size());
  const std::size_t end = std::clamp(site.span.end - line_start, begin, text.size());
  return {site.source->name(),   line,
          text.substr(0, begin), text.substr(begin, end - begin),
          text.substr(end),      site.source->text(),
          site.span.begin,       site.span.end};
}

// The failure being reported may be one that stops any further work.
std::string name_of_expansion(Engine& engine, const Position& position, Notation notation) {
  constexpr std::size_t most = 60;
  try {
    return brief_form(engine, position, notation, most);
  } catch (const std::exception&) {
    return "game";
  }
}

std::string_view advice_for_calling(Store& store, const Object& callee) {
  if (is_sequence(callee)) return "; to index it write xs[i]";
  if (callee.is_same(Object(store, store.star()))) return "; the nimber of n is *n";
  return callee.is_game() ? "; for a product write a * b" : "";
}

}  // namespace

bool Node::test(Frame& frame) const {
  const Object truth = get(frame);
  if (!truth.is(Object::Kind::boolean)) [[unlikely]] {
    frame.interpreter.at(site_);
    frame.interpreter.reject("a condition", "true or false", truth);
  }
  return truth.boolean();
}

Interpreter::Interpreter(Engine& engine, Host& host, CalculatorOptions options, Registry registry)
    : engine_(engine), host_(&host), options_(std::move(options)), names_(std::move(registry)) {}

// The engine's tables may hold this session's objects.
Interpreter::~Interpreter() { engine_.forget(); }

RandomSource& Interpreter::random() {
  if (host_->is_worker()) throw NeedsSession();
  ++effects_;
  if (random_ == nullptr) random_ = std::make_unique<RandomSource>(fresh_seed());
  return *random_;
}

void Interpreter::start_run() {
  mode_ = Mode::script;
  site_ = &nowhere;
  calls_.clear();
  expanding_.clear();
}

std::size_t Interpreter::enter_expansion(PositionPtr position) {
  guard().poll();
  expanding_.push_back(std::move(position));
  calls_.push_back({nullptr, site_});
  return calls_.size() - 1;
}

void Interpreter::leave_expansion(std::size_t depth) {
  expanding_.pop_back();
  leave_call(depth);
}

void Interpreter::go_back_to(const Footing& footing) {
  site_ = footing.site;
  calls_.resize(footing.calls);
  expanding_.resize(footing.expansions);
}

void Interpreter::forget() {
  positions_forgotten_ = engine_.statistics().positions;
  engine_.forget();
  names_.free_cycles();
  guard().after_freeing();
}

bool Interpreter::make_room_since(const Mark& mark) {
  if (mark.footing.expansions > 0 || effects_ != mark.effects) return false;
  // A question that took nearly all of the memory itself would only fail again.
  const std::uint64_t earlier = mark.positions - std::min(mark.positions, positions_forgotten_);
  if (earlier <= (engine_.statistics().positions - mark.positions) / 8) return false;
  go_back_to(mark.footing);
  forget();
  return true;
}

void Interpreter::reject_deep_call() {
  throw LimitReached(fmt::format("calls are nested past the limit of {}; is the recursion endless?",
                                 limits::nested_calls));
}

Object Interpreter::invoke(const Object& function, std::span<const Object> arguments) {
  if (!function.is_function()) [[unlikely]] {
    throw Error(fmt::format("cannot call {}, which is not a function{}", describe(function),
                            advice_for_calling(store(), function)));
  }
  poll();
  const auto& callee = function.box<Function>();
  Call call(*this, engine_, callee.name(), arguments);
  return with_room([&] { return callee.call(call); });
}

void Interpreter::show(const Object& object) {
  Event result = event(Event::Kind::result, with_room([&] { return shown(object); }));
  result.object = object;
  result.table = tables_.find(object);
  if (options_.is_read_by_program) result.data = json_of_result(engine_, object);
  if (const auto* entity = object.as<ExplanationEntity>())
    result.explanation = entity->explanation();
  emit(result);
}

void Interpreter::draw(Picture picture) {
  Event drawn =
      event(Event::Kind::picture, picture.in_characters(prose_notation(), /*has_colour=*/false));
  drawn.picture = std::make_shared<const Picture>(std::move(picture));
  emit(drawn);
}

Event Interpreter::event(Event::Kind kind, std::string text) const {
  return {.kind = kind, .place = place_of(*site_), .text = std::move(text)};
}

Event Interpreter::failure(Event::Kind kind, std::string_view text) {
  constexpr std::size_t most_callers = 5;
  Event failure = event(kind, in_notation(text, prose_notation()));
  auto position = expanding_.rbegin();
  for (auto call = calls_.rbegin(); call != calls_.rend() && failure.callers.size() < most_callers;
       ++call) {
    failure.callers.push_back({call->name != nullptr
                                   ? *call->name
                                   : name_of_expansion(engine_, **position++, prose_notation()),
                               place_of(*call->site)});
  }
  failure.more_callers = calls_.size() - failure.callers.size();
  return failure;
}

void Interpreter::note(std::string_view topic, std::string text) {
  if (names_.space()->noted_topics.emplace(topic).second) emit(Event::Kind::note, std::move(text));
}

Notation Interpreter::prose_notation() const {
  return options_.notation == Notation::ascii ? Notation::ascii : Notation::book;
}

std::string Interpreter::shown(const Object& object) const {
  if (const auto table = options_.notation == Notation::latex ? tables_.find(object) : nullptr) {
    return latex_of_table(engine_, *table, prose_notation());
  }
  std::string text = shown_text(
      engine_, object, options_.notation,
      mode_ == Mode::prompt ? limits::printed_characters_at_prompt : limits::printed_characters);
  if (object.is_string()) return text;
  return printable(text);
}

std::string Interpreter::describe(const Object& object) const {
  return described(engine_, object, prose_notation());
}

void Interpreter::reject(std::string_view role, Need need, const Object& object) const {
  upstar::reject(engine_, prose_notation(), role, need, object);
}

PositionPtr Interpreter::position(const Object& object, std::string_view role) const {
  PositionPtr g = type_of(object).position(engine_, object);
  if (g == nullptr) reject(role, "a game", object);
  return g;
}

Rational Interpreter::number(const Object& object, std::string_view role) const {
  std::optional<Rational> x = number_of(engine_, object);
  if (!x) reject(role, Need::rational_number(), object);
  return *std::move(x);
}

Integer Interpreter::integer(const Object& object, std::string_view role) const {
  std::optional<Integer> n = integer_of(engine_, object);
  if (!n) reject(role, Need::number("an integer"), object);
  return *std::move(n);
}

Integer Interpreter::natural(const Object& object, std::string_view role) const {
  Integer n = integer(object, role);
  if (n.sign() < 0) reject(role, "0 or more", object);
  return n;
}

std::string Interpreter::path_of(std::string_view name, bool is_beside_script) const {
  if (name.find('\0') != std::string_view::npos) {
    throw Error("a file's name cannot hold a zero character");
  }
  std::string path = host_->expanded(name);
  if (!is_beside_script || path.starts_with('/')) return path;
  return scripts_->folder_of(site_->source) + path;
}

}  // namespace upstar
