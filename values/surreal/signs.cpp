#include "values/surreal/signs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "values/support/errors.hpp"
#include "values/surreal/limits.hpp"
#include "values/surreal/ordinal.hpp"

namespace upstar::surreal {
namespace {

Surreal length_of(Guard& guard, Signs::Pieces pieces) {
  Surreal length;
  for (const Signs::Piece& piece : pieces) length = followed_by(guard, length, piece.length);
  return length;
}

Surreal count_in(Guard& guard, Signs::Pieces pieces, Player sign) {
  Surreal count;
  for (const Signs::Piece& piece : pieces) {
    guard.poll();
    if (!piece.is_run()) {
      count =
          followed_by(guard, count, repeated_for_ever(guard, count_in(guard, piece.body, sign)));
    } else if (piece.sign == sign) {
      count = followed_by(guard, count, piece.length);
    }
  }
  return count;
}

void write_run(std::string& text, char letter, const Surreal& length, std::size_t depth) {
  for (const auto& [exponent, times] : length.numerator()) {
    const Rational* power = exponent.as_rational();
    if (power == nullptr) {
      throw Error(
          "brackets cannot spell this: it needs a run of ω^ω edges or more, and n brackets make "
          "only ω^n");
    }
    if (*power + depth > limits::nested_repeats) reject_nesting();
    const std::size_t brackets = *power->numerator().as_size();
    const std::string block = std::string(brackets, '[') + letter + std::string(brackets, ']');
    if (times * block.size() + text.size() > limits::written_signs) reject_sign_count();
    for (std::int64_t made = 0; made < times.numerator().word(); ++made) text += block;
  }
}

void write_pieces(std::string& text, Signs::Pieces pieces, std::string_view letters,
                  std::size_t depth) {
  for (const Signs::Piece& piece : pieces) {
    if (piece.is_run()) {
      write_run(text, letters[piece.sign == Player::left ? 0 : 1], piece.length, depth);
    } else {
      write_pieces(text += '[', piece.body, letters, depth + 1);
      text += ']';
    }
  }
}

}  // namespace

void Signs::push(Piece piece) {
  guard_->poll();
  if (pieces_.size() == limits::written_signs) reject_sign_count();
  pieces_.push_back(std::move(piece));
}

void Signs::append(Player sign, const Surreal& count) {
  if (count.is_zero()) return;
  if (pieces_.empty() || !pieces_.back().is_run() || pieces_.back().sign != sign) {
    return push({count, sign});
  }
  pieces_.back().length = followed_by(*guard_, pieces_.back().length, count);
}

void Signs::append(Pieces pieces) {
  for (const Piece& piece : pieces) {
    piece.is_run() ? append(piece.sign, piece.length) : push(piece);
  }
}

void Signs::append_for_ever(Signs body) {
  if (body.pieces_.empty()) return;
  const Surreal length = repeated_for_ever(*guard_, body.length());
  if (body.pieces_.size() == 1 && body.pieces_.front().is_run()) {
    return append(body.pieces_.front().sign, length);
  }
  while (take_back_end_of(body)) guard_->poll();
  push({length, Player::left, std::move(body.pieces_)});
}

// x[yx] is [xy], so the repeat can start as early as it may.
bool Signs::take_back_end_of(Signs& body) {
  if (pieces_.empty()) return false;
  Piece moved = pieces_.back();
  if (const Piece& end = body.pieces_.back(); moved.is_run() && end.is_run()) {
    const Surreal::Term ours = moved.length.numerator().back();
    const Surreal::Term theirs = end.length.numerator().back();
    if (moved.sign != end.sign || ours.exponent != theirs.exponent) return false;
    moved.length =
        Surreal::omega_to(*guard_, ours.exponent) * std::min(ours.coefficient, theirs.coefficient);
  } else if (moved != end) {
    return false;
  }
  for (std::vector<Piece>* pieces : {&pieces_, &body.pieces_}) {
    pieces->back().length -= moved.length;
    if (pieces->back().length.is_zero()) pieces->pop_back();
  }
  Signs turned(*guard_);
  turned.append(Pieces(&moved, 1));
  turned.append(body.pieces_);
  body = std::move(turned);
  return true;
}

Surreal Signs::length() const { return length_of(*guard_, pieces_); }

Surreal Signs::count(Player sign) const { return count_in(*guard_, pieces_, sign); }

Signs Signs::before(const Surreal& place) const {
  Signs start(*guard_);
  start.append_before(pieces_, place);
  return start;
}

Signs Signs::from(const Surreal& place) const {
  Signs rest(*guard_);
  rest.append_from(pieces_, place);
  return rest;
}

void Signs::append_before(Pieces pieces, Surreal place) {
  for (; !pieces.empty() && pieces.front().length <= place; pieces = pieces.subspan(1)) {
    append(pieces.first(1));
    place = left_after(*guard_, place, pieces.front().length);
  }
  if (pieces.empty()) return;
  const Piece& last = pieces.front();
  if (last.is_run()) return append(last.sign, place);
  for (const Surreal period = length_of(*guard_, last.body); period <= place;) {
    append(last.body);
    place = left_after(*guard_, place, period);
  }
  append_before(last.body, std::move(place));
}

void Signs::append_from(Pieces pieces, Surreal place) {
  for (; !pieces.empty() && pieces.front().length <= place; pieces = pieces.subspan(1)) {
    place = left_after(*guard_, place, pieces.front().length);
  }
  if (pieces.empty()) return;
  const Piece& first = pieces.front();
  if (first.is_run()) {
    append(first.sign, left_after(*guard_, first.length, place));
    return append(pieces.subspan(1));
  }
  for (const Surreal period = length_of(*guard_, first.body); period <= place; guard_->poll()) {
    place = left_after(*guard_, place, period);
  }
  if (!place.is_zero()) append_from(first.body, std::move(place));
  append(pieces);
}

std::string Signs::text(std::string_view letters) const {
  std::string text;
  write_pieces(text, pieces_, letters, 0);
  return text;
}

void reject_nesting() {
  throw TooManySigns(fmt::format("this needs brackets nested deeper than the limit of {}",
                                 limits::nested_repeats));
}

void reject_sign_count() {
  throw TooManySigns(
      fmt::format("this needs more edges or signs to be written out than the limit of {}",
                  limits::written_signs));
}

}  // namespace upstar::surreal
