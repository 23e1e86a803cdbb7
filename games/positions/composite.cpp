#include "games/positions/composite.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "games/analysis.hpp"

namespace upstar {
namespace positions {
namespace {

const Composite* as_composite(const Position& g) { return dynamic_cast<const Composite*>(&g); }

// Numbers the identities of members, so that an identity does not grow with depth.
class MemberNumbers {
 public:
  explicit MemberNumbers(Engine& engine) : engine_(engine) {}

  std::size_t of(const PositionPtr& member) {
    if (const auto known = by_address_.find(member); known != by_address_.end()) {
      return known->second;
    }
    engine_.guard().poll();
    const std::string identity = member->identity(engine_);
    return by_address_[member] =
               by_identity_.try_emplace(identity, by_identity_.size()).first->second;
  }

 private:
  Engine& engine_;
  std::unordered_map<PositionPtr, std::size_t> by_address_;
  std::unordered_map<std::string, std::size_t> by_identity_;
};

// 1+tiny(2) would read back as a sum, which has more moves than the canonical form.
bool reads_as_sum(std::string_view text) {
  for (std::size_t at = text.find('+'); at != std::string_view::npos; at = text.find('+', at + 1)) {
    if (!text.substr(at).starts_with("+-")) return true;
  }
  return false;
}

}  // namespace

void FormText::put(std::string_view piece) {
  if (is_full()) return;
  text_ += piece;
  characters_ += character_count(piece);
}

void FormText::put(const Position& g, Binding needed) {
  if (is_full()) return;
  engine_.guard().poll();
  const Composite* composite = as_composite(g);
  if (composite == nullptr) return put(g.form(engine_, notation_));
  const bool is_bracketed = composite->binding() < needed;
  if (is_bracketed) put("(");
  composite->write(*this, is_bracketed ? Binding::sum : needed);
  if (is_bracketed) put(")");
}

void FormText::put(Value g, Binding needed) {
  Store& store = engine_.store();
  const std::string text =
      most_ == SIZE_MAX ? to_text(store, g, notation_) : brief_text(store, g, notation_, most_);
  if (reads_as_sum(text)) return put("value(" + text + ")");
  const bool is_bracketed = needed > Binding::product && !text.starts_with('{');
  put(is_bracketed ? "(" + text + ")" : text);
}

// A plain destructor would recurse once for each level of nesting.
Composite::~Composite() {
  while (!members_.empty()) {
    const PositionPtr member = std::move(members_.back());
    members_.pop_back();
    if (const Composite* dying = member.use_count() == 1 ? as_composite(*member) : nullptr) {
      for (PositionPtr& inner : dying->members_) members_.push_back(std::move(inner));
      dying->members_.clear();
    }
  }
}

std::string Composite::form(Engine& engine, Notation notation) const {
  FormText text(engine, notation, SIZE_MAX);
  text.put(*this);
  return text.take();
}

std::string Composite::identity_from_members(Engine& engine, std::string tag) const {
  auto& numbers = engine.memo<MemberNumbers>();
  for (const PositionPtr& member : members_) tag += " " + std::to_string(numbers.of(member));
  return tag;
}

Writing writing_of(const Position& g) {
  const Composite* composite = as_composite(g);
  return composite == nullptr ? Writing::other : composite->writing();
}

Positions parts_or_whole(Engine& engine, const Position& g) {
  engine.guard().poll();
  Positions parts = g.parts(engine);
  return parts.empty() ? Positions{g.shared_from_this()} : parts;
}

std::string choice_of(std::size_t index, std::size_t count) {
  return count == 1 ? "make the only move" : fmt::format("choose option {}", index + 1);
}

std::vector<Figure> figures_after(std::string sign, std::vector<Figure> figures) {
  if (figures.size() > 1) {
    sign += " (";
    figures.emplace_back(TextFigure{")"});
  }
  figures.emplace(figures.begin(), TextFigure{std::move(sign)});
  return figures;
}

}  // namespace positions

std::string brief_form(Engine& engine, const Position& g, Notation notation, std::size_t most) {
  positions::FormText text(engine, notation, most);
  text.put(g);
  return shortened(text.take(), most, notation);
}

}  // namespace upstar
