#include "lang/builtins/mapping.hpp"

#include <fmt/format.h>

#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {

Object sequence_argument(const Call& call, std::size_t index) {
  const Object& argument = call.objects()[index];
  std::optional<Object> sequence = type_of(argument).items(call.engine(), argument);
  if (!sequence) call[index].reject(a_sequence);
  return *std::move(sequence);
}

Mapping::Mapping(const Call& call) : call_(call) {
  const bool is_reversed = call.has(1) && call.objects()[0].is_function();
  sequence_ = sequence_argument(call, is_reversed ? 1 : 0);
  if (call.has(1)) function_ = call[is_reversed ? 0 : 1].function();
}

Object Mapping::image(const Object& item) const {
  call_.guard().poll();
  return function_.is_function() ? call_.invoke(function_, {item}) : item;
}

bool Mapping::accepts(const Object& item) const {
  const Object truth = image(item);
  if (!truth.is(Object::Kind::boolean)) {
    call_.interpreter().reject(
        fmt::format("{} given to {}", call_.has(1) ? "the result of the function" : "each item",
                    call_.name()),
        "true or false", truth);
  }
  return truth.boolean();
}

Objects Mapping::images() const {
  Objects images;
  make_room(call_.guard(), images, capped_length(sequence_));
  for (Cursor cursor(sequence_); cursor.has_next();) images.push_back(image(cursor.next()));
  return images;
}

bool Mapping::has_item_that_is(bool truth) const {
  for (Cursor cursor(sequence_); cursor.has_next();) {
    if (accepts(cursor.next()) == truth) return true;
  }
  return false;
}

}  // namespace upstar
