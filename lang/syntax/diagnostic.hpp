#pragma once

#include <cstdint>
#include <string>

#include "lang/syntax/source.hpp"
#include "values/support/errors.hpp"

namespace upstar::syntax {

// Why a text is not a script. The message is one line, in the style of a Failure's.
class SyntaxError : public Failure {
 public:
  enum class Kind : std::uint8_t {
    mistake,
    unfinished,  // a mistake that more lines could mend
    limit,
  };

  SyntaxError(const std::string& message, Span span, Kind kind = Kind::mistake)
      : Failure(message), span_(span), kind_(kind) {}

  Span span() const { return span_; }
  Kind kind() const { return kind_; }
  bool is_limit() const { return kind_ == Kind::limit; }

 private:
  Span span_;
  Kind kind_;
};

// One line about an input that has a meaning, but perhaps not the one its writer had in mind.
// Each topic is shown once a run.
struct Note {
  enum class Topic : std::uint8_t {
    star_is_not_product,
    power_is_not_ups,
    list_is_compared,
    item_is_compared
  };

  Topic topic;
  std::string message;
  Span span;
};

}  // namespace upstar::syntax
