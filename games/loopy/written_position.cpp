#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "games/analysis.hpp"
#include "games/loopy.hpp"
#include "games/loopy/loopy_form.hpp"
#include "values/loopy/values.hpp"

namespace upstar {
namespace loopy {
namespace {

// The braces of a form. An option past the last of them stands for one of its other positions.
struct Skeleton {
  Graph graph;
  Node braces_count = 0;
};

// Writes the form from any of its braces, with a label only where a move returns to it.
class LabelledText {
 public:
  LabelledText(positions::FormText& text, const Skeleton& skeleton, const Positions& others)
      : text_(text), skeleton_(skeleton), others_(others), open_(skeleton.braces_count) {}

  void put(Node node) {
    if (text_.is_full()) return;
    text_.engine().guard().poll();
    if (node >= skeleton_.braces_count) return text_.put(*others_[node - skeleton_.braces_count]);
    if (const std::optional<std::string>& label = open_[node]) return text_.put(*label);
    const std::size_t labels_before = labels_;
    const std::string label = is_returned_to(node) ? next_label() : "";
    open_[node] = label;
    text_.put(label + "{");
    for (const Player player : players) {
      std::string_view separator;
      for (const Node option : skeleton_.graph.options(node, player)) {
        text_.put(std::exchange(separator, ","));
        option == node ? text_.put("pass") : put(option);
      }
      text_.put(player == Player::left ? "|" : "}");
    }
    open_[node].reset();
    labels_ = labels_before;
  }

 private:
  // By more than one move, and not through braces that are open already.
  bool is_returned_to(Node node) const {
    std::vector<bool> is_seen(skeleton_.braces_count);
    for (std::vector<Node> waiting = {node}; !waiting.empty();) {
      text_.engine().guard().poll();
      const Node from = waiting.back();
      waiting.pop_back();
      for (const Node to : skeleton_.graph.options(from)) {
        if (to == node && from != node) return true;
        if (to == node || to >= skeleton_.braces_count || open_[to] || is_seen[to]) continue;
        is_seen[to] = true;
        waiting.push_back(to);
      }
    }
    return false;
  }

  // a, b, ..., u, a1, b1, ...: v is ↓. A label would hide a `game` of the same name.
  std::string next_label() {
    constexpr std::size_t letters = 'v' - 'a';
    constexpr std::size_t most_characters = 1000;
    for (;; ++labels_) {
      std::string label(1, static_cast<char>('a' + labels_ % letters));
      if (labels_ >= letters) label += std::to_string(labels_ / letters);
      const bool is_taken = std::ranges::any_of(others_, [&](const PositionPtr& other) {
        return other->shape() != Shape::value &&
               brief_form(text_.engine(), *other, Notation::ascii, most_characters)
                       .find(label + '(') != std::string::npos;
      });
      if (is_taken) continue;
      ++labels_;
      return label;
    }
  }

  positions::FormText& text_;
  const Skeleton& skeleton_;
  const Positions& others_;
  std::vector<std::optional<std::string>> open_;  // the label of each, or "" if it needs none
  std::size_t labels_ = 0;
};

// The members of the outermost braces are all the other positions. Inner braces have that one.
class WrittenPosition final : public LoopyForm {
 public:
  WrittenPosition(std::shared_ptr<const Skeleton> skeleton, Node node, Positions members)
      : LoopyForm(std::move(members)), skeleton_(std::move(skeleton)), node_(node) {}

  Game find_loopy_value(Engine& engine) const override {
    Graph graph;
    for (Node node = 0; node < skeleton_->braces_count; ++node) {
      graph.add(skeleton_->graph.options(node, Player::left),
                skeleton_->graph.options(node, Player::right));
    }
    for (const PositionPtr& other : others()) graph.add_known(loopy_value(engine, *other));
    return values_of(engine.store(), graph)[node_];
  }

  Positions options(Engine& /*engine*/, Player player) const override {
    const PositionPtr outermost = node_ == 0 ? shared_from_this() : members().front();
    Positions all;
    for (const Node option : skeleton_->graph.options(node_, player)) {
      if (option >= skeleton_->braces_count) {
        all.push_back(others()[option - skeleton_->braces_count]);
      } else if (option == node_ || option == 0) {
        all.push_back(option == node_ ? shared_from_this() : outermost);
      } else {
        all.push_back(std::make_shared<WrittenPosition>(skeleton_, option, Positions{outermost}));
      }
    }
    return all;
  }

  void write(positions::FormText& text, positions::Binding /*needed*/) const override {
    LabelledText(text, *skeleton_, others()).put(node_);
  }

 private:
  const Positions& others() const {
    return node_ == 0 ? members() : positions::as<WrittenPosition>(*members().front()).members();
  }

  std::string detail() const override {
    if (node_ != 0) return fmt::format("#{}", node_);
    std::string text;
    for (Node node = 0; node < skeleton_->braces_count; ++node) {
      for (const Player player : players) {
        for (const Node option : skeleton_->graph.options(node, player)) {
          text += std::to_string(option) + ',';
        }
        text += '|';
      }
    }
    return text;
  }

  std::shared_ptr<const Skeleton> skeleton_;
  Node node_;
};

}  // namespace
}  // namespace loopy

PositionPtr written_position(const std::vector<WrittenBraces>& braces) {
  auto skeleton = std::make_shared<loopy::Skeleton>();
  skeleton->braces_count = static_cast<loopy::Node>(braces.size());
  Positions others;
  for (const WrittenBraces& pair : braces) {
    PerPlayer<std::vector<loopy::Node>> sides;
    for (const Player player : players) {
      for (const WrittenOption& option : pair[player]) {
        const auto* place = std::get_if<std::size_t>(&option);
        sides[player].push_back(
            static_cast<loopy::Node>(place != nullptr ? *place : braces.size() + others.size()));
        if (place == nullptr) others.push_back(std::get<PositionPtr>(option));
      }
    }
    skeleton->graph.add(sides.left, sides.right);
  }
  return std::make_shared<loopy::WrittenPosition>(std::move(skeleton), 0, std::move(others));
}

}  // namespace upstar
