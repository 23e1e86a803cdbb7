#include <algorithm>
#include <span>

#include "games/compose.hpp"
#include "games/positions/composite.hpp"

namespace upstar {
namespace positions {
namespace {

class FormPosition final : public Composite {
 public:
  FormPosition(Positions options, std::size_t left_count)
      : Composite(Shape::braces, std::move(options)), left_count_(left_count) {}

  Moves moves(Engine& /*engine*/, Player player) const override {
    Moves all;
    for (const PositionPtr& option : side(player)) {
      all.push_back({choice_of(all.size(), side(player).size()), option});
    }
    return all;
  }

  Positions options(Engine& /*engine*/, Player player) const override {
    return {side(player).begin(), side(player).end()};
  }

  Binding binding() const override { return Binding::primary; }

  void write(FormText& text, Binding /*needed*/) const override {
    text.put("{");
    for (const Player player : players) {
      for (const PositionPtr& option : side(player)) {
        if (&option != side(player).data()) text.put(",");
        text.put(*option);
      }
      text.put(player == Player::left ? "|" : "}");
    }
  }

  std::span<const PositionPtr> side(Player player) const {
    const std::span all(members());
    return player == Player::left ? all.first(left_count_) : all.subspan(left_count_);
  }

 private:
  std::string detail() const override { return std::to_string(left_count_); }

  // Here the members are options, so the two sides must be compared.
  std::optional<bool> impartiality(Engine& /*engine*/) const override { return std::nullopt; }

  std::size_t left_count_;
};

}  // namespace
}  // namespace positions

PositionPtr form_position(Positions lefts, Positions rights) {
  const std::size_t left_count = lefts.size();
  std::ranges::move(rights, std::back_inserter(lefts));
  return std::make_shared<positions::FormPosition>(std::move(lefts), left_count);
}

std::span<const PositionPtr> side_of(const Position& g, Player player) {
  return positions::as<positions::FormPosition>(g).side(player);
}

PositionPtr switch_position(Positions options) {
  Positions negatives;
  std::ranges::transform(options, std::back_inserter(negatives), negative_position);
  return form_position(std::move(options), std::move(negatives));
}

}  // namespace upstar
