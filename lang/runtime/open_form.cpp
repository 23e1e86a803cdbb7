#include "lang/runtime/open_form.hpp"

#include <algorithm>
#include <unordered_map>

#include "games/compose.hpp"
#include "games/loopy.hpp"
#include "lang/runtime/boxes.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {

std::string_view OpenOption::noun() const {
  if (kind_ == Kind::pass) return "`pass`, which must be a whole option";
  return kind_ == Kind::label ? "a label, which must be a whole option"
                              : "a form that leads back to a label, which must be a whole option";
}

void OpenOption::write(Printer& out, const Object& /*self*/) const {
  out.put(kind_ == Kind::pass ? "pass" : "<a move back to an unfinished form>");
}

bool OpenOption::equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const {
  return a.is_same(b);
}

std::uint64_t OpenOption::hash(Engine& /*engine*/, const Object& /*self*/, By /*by*/) const {
  return mix(static_cast<std::uint64_t>(kind_));
}

void FormDraft::add(Interpreter& interpreter, Player player, const Object& option) {
  if (option.is(Object::Kind::entity)) {
    if (const auto* set = option.as<SetEntity>()) return add(interpreter, player, set->keys());
    if (option.as<OpenOption>() != nullptr) {
      return open_[player].push_back({positions_[player].size(), option});
    }
  }
  if (!option.is_list())
    return positions_[player].push_back(interpreter.position(option, "an option"));
  if (option.is(Object::Kind::range)) require_listable(length_of(option));
  for (Cursor cursor(option); cursor.has_next();) {
    interpreter.guard().poll();
    add(interpreter, player, cursor.next());
  }
}

void FormDraft::make_impartial() {
  for (const Open& open : open_.left) {
    const auto& option = open.option.box<OpenOption>();
    if (option.kind_ == OpenOption::Kind::braces && !option.is_impartial_) {
      throw Error(
          "braces without a bar need impartial options, so inner braces that lead back to "
          "a label may have no bar either");
    }
  }
  is_impartial_ = true;
  positions_.right = positions_.left;
  open_.right = open_.left;
}

Objects FormDraft::awaited() const {
  Objects labels;
  const auto add_label = [&](const Object& label) {
    const auto is_it = [&](const Object& other) { return other.is_same(label); };
    if (std::ranges::none_of(labels, is_it)) labels.push_back(label);
  };
  for (const Player player : players) {
    for (const Open& open : open_[player]) {
      const auto& option = open.option.box<OpenOption>();
      if (option.kind_ == OpenOption::Kind::label) add_label(open.option);
      std::ranges::for_each(option.awaited_, add_label);
    }
  }
  return labels;
}

bool FormDraft::awaits(const Object& label) const {
  return std::ranges::any_of(awaited(), [&](const Object& other) { return other.is_same(label); });
}

Object FormDraft::finish(Guard& guard, const Object& label) && {
  if (!has_open_option())
    return form_position(std::move(positions_.left), std::move(positions_.right));

  Object made = Object::make<OpenOption>(OpenOption::Kind::braces);
  auto& braces = made.box<OpenOption>();
  braces.label_ = label;
  braces.is_impartial_ = is_impartial_;
  braces.awaited_ = awaited();
  std::erase_if(braces.awaited_, [&](const Object& other) { return other.is_same(label); });
  for (const Player player : players) {
    auto open = open_[player].begin();
    for (std::size_t done = 0; done <= positions_[player].size(); ++done) {
      for (; open != open_[player].end() && open->positions_before == done; ++open) {
        braces.options_.push_back(open->option);
      }
      if (done < positions_[player].size()) braces.options_.emplace_back(positions_[player][done]);
    }
    if (player == Player::left) braces.left_count_ = braces.options_.size();
  }
  return braces.awaited_.empty() ? Object(closed(guard, braces)) : made;
}

PositionPtr FormDraft::closed(Guard& guard, const OpenOption& outermost) {
  std::vector<const OpenOption*> all;
  std::unordered_map<const OpenOption*, std::size_t> places;  // of braces, and of their labels
  const auto place_of = [&](const OpenOption& option) {
    const auto [entry, is_new] = places.try_emplace(&option, all.size());
    const std::size_t place = entry->second;
    if (is_new) all.push_back(&option);
    if (const auto* label = option.label_.as<OpenOption>()) places.try_emplace(label, place);
    return place;
  };
  place_of(outermost);
  std::vector<WrittenBraces> written;
  while (written.size() < all.size()) {
    const OpenOption& braces = *all[written.size()];
    WrittenBraces sides;
    for (std::size_t at = 0; at < braces.options_.size(); ++at) {
      guard.poll();
      std::vector<WrittenOption>& side = at < braces.left_count_ ? sides.left : sides.right;
      const auto* open = braces.options_[at].as<OpenOption>();
      if (open == nullptr) {
        side.emplace_back(braces.options_[at].box<PositionBox>().content);
      } else {
        side.emplace_back(open->kind_ == OpenOption::Kind::pass ? written.size() : place_of(*open));
      }
    }
    written.push_back(std::move(sides));
  }
  return written_position(written);
}

}  // namespace upstar
