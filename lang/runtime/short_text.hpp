#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "lang/runtime/boxes.hpp"

namespace upstar {

// Strings that are joined on the stack, so that only the result is allocated.
class ShortText {
 public:
  // False, with nothing done, unless it is a string that there is room for.
  bool append(const Object& more) {
    if (more.is(Object::Kind::short_string) && size_ <= most_bytes) {
      const std::int64_t word = more.word();
      std::memcpy(&bytes_[size_], &word, sizeof word);
      size_ += short_string_length(word);
      return true;
    }
    if (!more.is(Object::Kind::string) || size_ + more.text().size() > most_bytes) return false;
    size_ += more.text().copy(&bytes_[size_], most_bytes);
    is_ascii_ = false;
    return true;
  }

  Object object() const {
    const std::string_view text(bytes_.data(), size_);
    return is_ascii_ ? Object::ascii(text) : Object(text);
  }

 private:
  static constexpr std::size_t most_bytes = 120;

  std::array<char, most_bytes + sizeof(std::int64_t)> bytes_;
  std::size_t size_ = 0;
  bool is_ascii_ = true;  // for certain
};

}  // namespace upstar
