#include "values/printing/shape.hpp"

#include <algorithm>
#include <optional>

#include "values/operations.hpp"
#include "values/support/flat_table.hpp"

namespace upstar::printing {
namespace {

using Kind = Shape::Kind;

struct Shapes {
  explicit Shapes(Store& store) : known(store.guard()) {}
  FlatTable<Value, Shape> known;
};

// A form seen by one player, taken to be Left, near the number x that is her stop.
class View {
 public:
  View(Store& store, Value g, Player player)
      : store_(store),
        player_(player),
        own_(listed_options(store, g, player)),
        other_(store.options(g, opponent(player))),
        x_(store.stop(g, player)) {}

  std::optional<Shape> name() {
    if (other_.size() != 1 || own_.size() > 2) return std::nullopt;
    const Value reply = other_.front();
    const Player rival = opponent(player_);
    // ↑[n] = {↑[n-1] | *}
    if (own_.size() == 1 && is_x(reply, 1))
      return ups(Kind::up_sum, false, own_[0], player_, false);
    if (!is_x(own_[0], 0)) return std::nullopt;
    // ↑ⁿ = {0 | ↓[n-1]*}
    if (own_.size() == 1) {
      const auto power = ups(Kind::up_power, false, reply, rival, true);
      return power ? power : tiny(reply);
    }
    // ↑[n]* = {0, ↑[n-1]* | 0}
    if (is_x(reply, 0)) return ups(Kind::up_sum, true, own_[1], player_, true);
    // ↑ⁿ* = {0,* | ↓[n-1]}
    return is_x(own_[1], 1) ? ups(Kind::up_power, true, reply, rival, false) : std::nullopt;
  }

 private:
  bool is_x(Value g, int nimber) const {
    const Leaf* leaf = store_.as_leaf(g);
    return leaf != nullptr && *leaf == Leaf{x_, 0, nimber};
  }

  // Of order n + 1, if `part` is x + ↑[n] for `part_player`, with a star or not as stated.
  std::optional<Shape> ups(Kind kind, bool has_star, Value part, Player part_player,
                           bool part_has_star) const {
    std::size_t order = 1;
    if (const Leaf* leaf = store_.as_leaf(part)) {
      const int direction = part_player == Player::left ? 1 : -1;
      if (*leaf != Leaf{x_, direction, part_has_star ? 1 : 0}) return std::nullopt;
    } else {
      const Shape shape = shape_of(store_, part);
      if (shape.kind != Kind::up_sum || shape.favoured != part_player ||
          shape.has_star != part_has_star || *store_.as_number(shape.number) != x_) {
        return std::nullopt;
      }
      order = shape.order;
    }
    return Shape{.kind = kind,
                 .favoured = player_,
                 .has_star = has_star,
                 .number = store_.number(x_),
                 .order = order + 1};
  }

  // x + tiny(G) = {x || x | x - G}, for a G with a positive Left stop and no negative Right stop.
  std::optional<Shape> tiny(Value reply) const {
    if (store_.as_leaf(reply) != nullptr) return std::nullopt;
    const Values answers = store_.options(reply, player_);
    const Values threats = store_.options(reply, opponent(player_));
    if (answers.size() != 1 || threats.size() != 1 || !is_x(answers[0], 0)) return std::nullopt;
    const int direction = player_ == Player::left ? 1 : -1;
    const auto loss = [&](Player starter) {
      return (x_ - store_.stop(threats[0], starter)).sign() * direction;
    };
    if (loss(opponent(player_)) <= 0 || loss(player_) < 0) return std::nullopt;
    const Value subscript = store_.multiply(direction, store_.subtract(answers[0], threats[0]));
    return Shape{.kind = Kind::tiny,
                 .favoured = player_,
                 .number = answers[0],
                 .subscript = subscript,
                 .least_length = 1 + shape_of(store_, subscript).least_length};
  }

  Store& store_;
  Player player_;
  Values own_;
  Values other_;
  const Rational& x_;
};

bool is_own_negative(Store& store, Value g) {
  return store.options(g, Player::left).size() == store.options(g, Player::right).size() &&
         store.stop(g, Player::left) == -store.stop(g, Player::right) && store.negate(g) == g;
}

Shape work_out_shape(Store& store, Value g) {
  store.guard().poll();
  for (const Player player : players) {
    if (const auto name = View(store, g, player).name()) return *name;
  }
  Shape shape{.kind = is_own_negative(store, g) ? Kind::plus_or_minus : Kind::braces, .bars = 1};
  for (const Player player : players) {
    if (shape.kind == Kind::plus_or_minus && player == Player::right) break;
    const Values options = store.options(g, player);
    for (const Value option : options) shape.least_length += shape_of(store, option).least_length;
    if (is_inlined(store, options)) {
      shape.bars = std::max<std::uint8_t>(shape.bars, shape_of(store, options[0]).bars + 1);
    }
  }
  return shape;
}

}  // namespace

Shape shape_of(Store& store, Value g) {
  if (store.as_leaf(g) != nullptr) return {};
  auto& known = store.memo<Shapes>().known;
  if (const auto shape = known.find(g)) return *shape;
  return known.insert(g, work_out_shape(store, g));
}

bool is_inlined(Store& store, Values options) {
  if (options.size() != 1) return false;
  const Shape shape = shape_of(store, options[0]);
  return shape.kind == Kind::braces && shape.bars < most_bars;
}

}  // namespace upstar::printing
