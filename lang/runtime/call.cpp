#include "lang/runtime/call.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lang/runtime/convert.hpp"
#include "lang/runtime/grid_entity.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

// A string given for a list is more likely a slip than a list of characters.
std::optional<Object> items_to_list(Engine& engine, const Object& object) {
  return object.is_string() ? std::nullopt : type_of(object).items(engine, object);
}

}  // namespace

void reject_count(std::string_view name, Arity arity, std::size_t count,
                  std::string_view signatures) {
  std::string wanted = counted(arity.most == any_number ? arity.least : arity.most, "argument");
  if (arity.most == any_number) {
    wanted = "at least " + wanted;
  } else if (arity.least != arity.most) {
    wanted =
        fmt::format("{} {} {}", arity.least, arity.most == arity.least + 1 ? "or" : "to", wanted);
  }
  std::string usage = signatures.empty() ? "" : ": write ";
  for (const char letter : signatures) usage += letter == '\n' ? " or " : std::string(1, letter);
  throw Error(fmt::format("{} takes {}, not {}{}", name, wanted, count, usage));
}

PositionPtr Argument::position() const {
  PositionPtr g = type_of(object_).position(call_->engine(), object_);
  if (g == nullptr) reject("a game");
  return g;
}

Value Argument::value() const {
  return is_game() ? value_of(call_->engine(), object_) : position()->value(call_->engine());
}

Rational Argument::number() const {
  std::optional<Rational> x = number_of(call_->engine(), object_);
  if (!x) reject(Need::rational_number());
  return *std::move(x);
}

Integer Argument::integer() const {
  std::optional<Integer> n = integer_of(call_->engine(), object_);
  if (!n) reject(Need::number("an integer"));
  return *std::move(n);
}

Integer Argument::natural() const {
  Integer n = integer();
  if (n.sign() < 0) reject("0 or more");
  return n;
}

std::size_t Argument::size(std::size_t most) const {
  if (const auto size = natural().as_size(most)) return *size;
  throw LimitReached(fmt::format("{} is {}, past the limit of {}{}", place(),
                                 call_->describe(object_), most,
                                 most == PTRDIFF_MAX ? " on anything held in memory" : ""));
}

std::string Argument::string() const {
  if (!is_string()) reject("a string");
  return std::string(object_.text());
}

Object Argument::board() const {
  if (const auto* grid = as<GridEntity>()) return grid->rows_text();
  if (!is_string()) reject("a string");
  const std::string_view text = object_.text();
  const std::string_view line = text.substr(0, text.find_last_not_of("\r\n") + 1);
  const auto is_outermost = [line](std::string_view space) {
    return line.starts_with(space) || line.ends_with(space);
  };
  if ((is_outermost(" ") || is_outermost("\u00A0")) &&
      line.find_first_of(".\n") == std::string_view::npos) {
    call_->interpreter().note("space round a board",
                              "a space at either end of a board is not a square, and is left out; "
                              "where a game has empty squares, write . for each");
  }
  return object_;
}

Player Argument::player() const {
  if (!object_.is(Object::Kind::player)) reject("a player, left or right");
  return object_.player();
}

ListArgument Argument::list() const {
  const std::optional<Object> listed = items_to_list(call_->engine(), object_);
  if (!listed) reject("a list");
  Object list = written_out(call_->guard(), *listed);
  const std::span<const Object> items = list.items();
  return {{*call_, std::move(list), path_}, items};
}

Object Argument::function() const {
  if (!object_.is_function()) reject("a function");
  return object_;
}

void Argument::reject(Need need) const { call_->interpreter().reject(place(), need, object_); }

std::string Argument::place() const {
  std::string text = call_->count() == 1
                         ? fmt::format("the argument of {}", call_->name())
                         : fmt::format("argument {} of {}", path_[0], call_->name());
  for (std::size_t depth = 1; depth < path_.size() && path_[depth] != 0; ++depth) {
    text = fmt::format("item {} of {}", path_[depth], text);
  }
  return text;
}

Argument ListArgument::operator[](std::size_t index) const {
  owner_.call_->guard().poll();
  Argument::Path path = owner_.path_;
  const auto unused = std::ranges::find(path, 0U);
  if (unused != path.end()) *unused = static_cast<std::uint32_t>(index + 1);
  return {*owner_.call_, items_[index], path};
}

ListArgument Call::items() const {
  if (count() == 1 && items_to_list(engine_, arguments_[0])) return (*this)[0].list();
  return {{*this, Object(), {}}, arguments_};
}

std::vector<Integer> Call::heaps() const {
  const ListArgument given = items();
  require_room(guard(), given.size(), sizeof(Integer));
  std::vector<Integer> heaps;
  heaps.reserve(given.size());
  for (const Argument heap : given) heaps.push_back(heap.natural());
  return heaps;
}

Notation Call::notation() const { return interpreter_.prose_notation(); }

Object Call::invoke(const Object& function, std::initializer_list<Object> arguments) const {
  return interpreter_.invoke(function, arguments);
}

std::string Call::describe(const Object& object) const { return interpreter_.describe(object); }

void Call::print(std::string text) const { interpreter_.emit(Event::Kind::print, std::move(text)); }

std::string Call::file_path(std::string_view name) const {
  return interpreter_.path_of(name, /*is_beside_script=*/false);
}

std::string Call::script_path(std::string_view name) const {
  return interpreter_.path_of(name, /*is_beside_script=*/true);
}

}  // namespace upstar
