#include "games/pictures/limits.hpp"

#include <fmt/format.h>

#include "values/support/errors.hpp"

namespace upstar::pictures {

void require_drawable(std::size_t count, std::size_t most, std::string_view things) {
  if (count <= most) return;
  throw LimitReached(fmt::format("this picture has {} {}, past the limit of {} that can be drawn",
                                 count, things, most));
}

}  // namespace upstar::pictures
