#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lang/runtime/entity.hpp"

namespace upstar {

// An option that is no game yet, because it leads back to braces that are still being read: `pass`,
// a label, or inner braces with the label of outer ones somewhere among their options.
class OpenOption final : public Entity {
 public:
  enum class Kind : std::uint8_t { pass, label, braces };

  explicit OpenOption(Kind kind) : kind_(kind) {}

  Kind kind() const { return kind_; }

  std::string_view noun() const override;
  void write(Printer& out, const Object& self) const override;
  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override;
  std::uint64_t hash(Engine& engine, const Object& self, By by) const override;
  std::span<Object> parts() override { return options_; }
  bool may_hold_function() override { return false; }

 private:
  friend class FormDraft;

  Kind kind_;
  // Of braces.
  Objects options_;  // Left's first; each is a position or open
  std::size_t left_count_ = 0;
  bool is_impartial_ = false;  // it has no bar
  Object label_;
  Objects awaited_;  // the labels of outer braces
};

// The options of one pair of braces, as they are evaluated.
class FormDraft {
 public:
  // A list or a set gives its items. Throws Error unless each is a game or open.
  void add(Interpreter& interpreter, Player player, const Object& option);

  // For braces without a bar: Right gets Left's options. Throws Error if an open one has a bar.
  void make_impartial();

  bool has_open_option() const { return !open_.left.empty() || !open_.right.empty(); }
  // Whether play can come back to that label.
  bool awaits(const Object& label) const;
  // The options that are games.
  const Positions& positions(Player player) const { return positions_[player]; }

  // The position, or else an OpenOption if it awaits outer braces. The label may be nothing.
  Object finish(Guard& guard, const Object& label = {}) &&;

 private:
  struct Open {
    std::size_t positions_before;
    Object option;
  };

  Objects awaited() const;
  static PositionPtr closed(Guard& guard, const OpenOption& outermost);

  PerPlayer<Positions> positions_;
  PerPlayer<std::vector<Open>> open_;
  bool is_impartial_ = false;
};

}  // namespace upstar
