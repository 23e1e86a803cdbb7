#include "lang/parallel/parcel.hpp"

#include <unordered_map>

#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/keyed.hpp"
#include "values/support/varint.hpp"

namespace upstar::parallel {
namespace {

enum class Piece : std::uint8_t {
  given,
  repeat,  // of a piece that has come already, by its number
  nothing,
  boolean,
  player,
  number,
  string,
  list,
  range,
  set,
  map,
  leaf,
  form,
  move,
  position,
  entity,
  loopy_value,
};

// Each value, position and box goes once, so what shares its parts stays small. They are numbered
// as they are finished.
class Packer {
 public:
  Packer(Interpreter& interpreter, const Object& given, std::string& bytes)
      : interpreter_(interpreter), engine_(interpreter.engine()), given_(given), bytes_(bytes) {}

  void write(const Object& object) {
    engine_.guard().poll();
    if (object.is(Object::Kind::value)) return write(object.value());
    if (object.is_same(given_)) return put(Piece::given);
    if (object.is(Object::Kind::position)) return write(object.box<PositionBox>().content);
    const bool is_shared = object.is_boxed() && !object.is_sole_owner();
    if (is_shared) {
      const auto known = boxes_.find(&object.box<Box>());
      if (known != boxes_.end()) return put(Piece::repeat, known->second);
    }
    write_new(object);
    if (is_shared) boxes_.emplace(&object.box<Box>(), count_);
    ++count_;
  }

 private:
  void put(Piece piece) { bytes_ += static_cast<char>(piece); }
  void put(Piece piece, std::uint64_t count) {
    put(piece);
    append_count(count, bytes_);
  }
  void put(std::string_view text) { pack_text(engine_.guard(), text, bytes_); }
  void put(const Integer& n) { put(n.to_string()); }
  void put(const Rational& x) {
    put(x.numerator());
    put(x.denominator());
  }

  void write_new(const Object& object) {
    if (object.is(Object::Kind::nothing)) {
      put(Piece::nothing);
    } else if (object.is(Object::Kind::boolean) || object.is(Object::Kind::player)) {
      put(object.is(Object::Kind::player) ? Piece::player : Piece::boolean,
          static_cast<std::uint64_t>(object.word()));
    } else if (object.is_number()) {
      put(Piece::number);
      put(object.number());
    } else if (object.is_string()) {
      if (interpreter_.tables().find(object) != nullptr) throw NeedsSession();
      put(Piece::string);
      put(object.text());
    } else if (object.is(Object::Kind::range)) {
      put(Piece::range);
      put(object.box<RangeBox>().content.first);
      put(object.box<RangeBox>().content.last);
    } else if (object.is_list()) {
      put(Piece::list, object.items().size());
      for (const Object& item : object.items()) write(item);
    } else if (const auto* keyed = object.as<Keyed>()) {
      const auto* map = object.as<MapEntity>();
      put(map != nullptr ? Piece::map : Piece::set);
      write(keyed->keys());
      if (map != nullptr) write(map->value_list());
    } else if (object.is(Object::Kind::move)) {
      put(Piece::move);
      put(object.box<MoveBox>().content.action);
      write(object.box<MoveBox>().content.result);
    } else if (object.is_function()) {
      throw NeedsSession();
    } else {
      put(Piece::entity);
      write_as_text(object);
    }
  }

  void write(Value g) {
    engine_.guard().poll();
    if (const auto known = values_.find(g); known != values_.end()) {
      return put(Piece::repeat, known->second);
    }
    if (const Leaf* leaf = engine_.store().as_leaf(g)) {
      put(Piece::leaf);
      put(leaf->number);
      put(leaf->ups);
      put(leaf->nimber);
    } else {
      put(Piece::form);
      for (const Player player : players) {
        const Values options = engine_.store().options(g, player);
        append_count(options.size(), bytes_);
        for (const Value option : options) write(option);
      }
    }
    values_.emplace(g, count_++);
  }

  void write(const PositionPtr& g) {
    engine_.guard().poll();
    if (const auto known = positions_.find(g.get()); known != positions_.end()) {
      return put(Piece::repeat, known->second);
    }
    is_loopy_value(*g) ? write_loopy_value(*g) : write_by_shape(g);
    positions_.emplace(g.get(), count_++);
  }

  // Its text reads as a form with the same moves, which has to be valued to be the same position.
  // A form that play reaches from a value need not be a value itself, and then stays as it reads.
  void write_loopy_value(const Position& g) {
    const std::string text = g.form(engine_, Notation::ascii);
    const Object read = interpreter_.scripts().evaluate(text);
    if (!read.is_game()) throw NeedsSession();
    const PositionPtr copy = position_of(engine_, read);
    if (compare_loopy(engine_, *copy, g) != Relation::equal) throw NeedsSession();
    const PositionPtr valued = loopy_position(loopy_value(engine_, *copy));
    put(Piece::loopy_value, valued->identity(engine_) == g.identity(engine_) ? 1 : 0);
    put(text);
  }

  void write_by_shape(const PositionPtr& g) {
    put(Piece::position, static_cast<std::uint64_t>(g->shape()));
    if (g->shape() == Shape::value) {
      write(plain_value_of(*g));
    } else if (g->shape() == Shape::other || g->shape() == Shape::loopy_form) {
      write_as_text(g);
    } else if (g->shape() == Shape::braces) {
      for (const Player player : players) write_all(side_of(*g, player));
    } else {
      write_all(members_of(*g));
      if (g->shape() == Shape::multiple) put(copies_in(*g));
    }
  }

  void write_all(std::span<const PositionPtr> members) {
    append_count(members.size(), bytes_);
    for (const PositionPtr& member : members) write(member);
  }

  // The session has the same names, so the text will mean there what it means here.
  void write_as_text(const Object& object) {
    const Guard::Allowance effort(engine_.guard());
    const std::string text = form_text(engine_, object, Notation::ascii);
    const Object copy = interpreter_.scripts().evaluate(text);
    if (!have_same_form(engine_, copy, object) ||
        form_text(engine_, copy, Notation::ascii) != text) {
      throw NeedsSession();
    }
    put(text);
  }

  Interpreter& interpreter_;
  Engine& engine_;
  const Object& given_;
  std::string& bytes_;
  std::unordered_map<Value, std::size_t, Hash> values_;
  std::unordered_map<const Box*, std::size_t> boxes_;
  std::unordered_map<const Position*, std::size_t> positions_;
  std::size_t count_ = 0;
};

class Unpacker {
 public:
  Unpacker(Interpreter& interpreter, const Object& given, std::string_view& bytes)
      : interpreter_(interpreter), engine_(interpreter.engine()), given_(given), bytes_(bytes) {}

  Object read() {
    engine_.guard().poll();
    const auto piece = static_cast<Piece>(count());
    if (piece == Piece::given) return given_;
    if (piece == Piece::repeat) return finished_[count()];
    Object object = read_new(piece);
    append_item(engine_.guard(), finished_, object);
    return object;
  }

 private:
  std::size_t count() { return static_cast<std::size_t>(read_count(bytes_)); }
  Integer integer() { return Integer::parse(unpack_text(bytes_)).value_or(0); }
  Rational rational() {
    const Rational numerator = integer();
    const Integer denominator = integer();
    return denominator == 1 ? numerator : numerator / denominator;
  }
  Value value() { return value_of(engine_, read()); }

  PositionPtr position() { return position_of(engine_, read()); }

  Positions positions() {
    Positions members(count());
    for (PositionPtr& member : members) member = position();
    return members;
  }

  std::vector<Value> options() {
    std::vector<Value> side(count());
    for (Value& option : side) option = value();
    return side;
  }

  Object read_new(Piece piece) {
    Store& store = engine_.store();
    switch (piece) {
      case Piece::nothing:
        return {};
      case Piece::boolean:
        return count() != 0;
      case Piece::player:
        return static_cast<Player>(count());
      case Piece::number:
        return rational();
      case Piece::string:
        return unpack_text(bytes_);
      case Piece::range: {
        Integer first = integer();
        return Object::range(std::move(first), integer());
      }
      case Piece::list:
        return read_list();
      case Piece::set:
        return set_of(engine_, read());
      case Piece::map:
        return read_map();
      case Piece::leaf:
        return {store, store.leaf({.number = rational(), .ups = integer(), .nimber = integer()})};
      case Piece::form: {
        const std::vector<Value> lefts = options();
        return {store, store.make(lefts, options())};
      }
      case Piece::move:
        return Move{std::string(unpack_text(bytes_)), position()};
      case Piece::entity:
        return interpreter_.scripts().evaluate(unpack_text(bytes_));
      case Piece::loopy_value:
        return read_loopy_value();
      default:
        return read_position();
    }
  }

  PositionPtr read_loopy_value() {
    const bool is_valued = count() != 0;
    PositionPtr g = position_of(engine_, interpreter_.scripts().evaluate(unpack_text(bytes_)));
    return is_valued ? loopy_position(loopy_value(engine_, *g)) : g;
  }

  Object read_list() {
    const std::size_t size = count();
    Objects items;
    make_room(engine_.guard(), items, size);
    while (items.size() < size) items.push_back(read());
    return items;
  }

  Object read_map() {
    Cursor keys(read());
    Object map = Object::make<MapEntity>();
    for (Cursor values(read()); values.has_next();) {
      map.box<MapEntity>().put(engine_, keys.next(), values.next());
    }
    return map;
  }

  PositionPtr read_position() {
    const auto shape = static_cast<Shape>(count());
    if (shape == Shape::value) return value_position(value());
    if (shape == Shape::other || shape == Shape::loopy_form) {
      return position_of(engine_, interpreter_.scripts().evaluate(unpack_text(bytes_)));
    }
    Positions members = positions();
    switch (shape) {
      case Shape::braces:
        return form_position(std::move(members), positions());
      case Shape::negative:
        return negative_position(members[0]);
      case Shape::multiple:
        return multiple_position(integer(), members[0]);
      case Shape::ordinal_sum:
        return ordinal_sum_position(members[0], members[1]);
      default:
        return sum_position(std::move(members));
    }
  }

  Interpreter& interpreter_;
  Engine& engine_;
  const Object& given_;
  std::string_view& bytes_;
  Objects finished_;
};

}  // namespace

void pack(Interpreter& interpreter, const Object& object, const Object& given, std::string& bytes) {
  Packer(interpreter, given, bytes).write(object);
}

Object unpack(Interpreter& interpreter, const Object& given, std::string_view& bytes) {
  return Unpacker(interpreter, given, bytes).read();
}

void pack_text(const Guard& guard, std::string_view text, std::string& bytes) {
  append_count(text.size(), bytes);
  append_text(guard, bytes, text);
}

std::string_view unpack_text(std::string_view& bytes) {
  const auto size = static_cast<std::size_t>(read_count(bytes));
  const std::string_view text = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return text;
}

}  // namespace upstar::parallel
