#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace upstar::syntax {

// The bytes [begin, end) of a Source's text.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  bool operator==(const Span&) const = default;
};

// Both count from 1, the column in characters.
struct Place {
  std::size_t line = 1;
  std::size_t column = 1;

  bool operator==(const Place&) const = default;
};

// A script's text, as valid UTF-8 with "\n" for every line end and no byte-order mark.
class Source {
 public:
  // `bytes` are UTF-8, or UTF-16 with a mark. Throws LimitReached if they are too many for a Span.
  Source(std::string name, std::string_view bytes);

  const std::string& name() const { return name_; }
  std::string_view text() const { return text_; }
  std::string_view text(Span span) const {
    return text().substr(span.begin, span.end - span.begin);
  }

  // Takes logarithmic time, where place_of also walks along the line.
  std::size_t line_of(std::uint32_t offset) const;
  Place place_of(std::uint32_t offset) const;
  // Without its line end.
  std::string_view line_text(std::size_t line) const;

  // Bytes that spell no character become U+FFFD. This is the first, which parse() reports.
  std::optional<Span> first_undecodable() const { return first_undecodable_; }

 private:
  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
  std::optional<Span> first_undecodable_;
};

}  // namespace upstar::syntax
