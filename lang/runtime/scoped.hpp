#pragma once

#include <utility>

namespace upstar {

// Gives a variable another value for as long as it lives.
template <class Content>
class Scoped {
 public:
  Scoped(Content& variable, Content content)
      : variable_(variable), old_(std::exchange(variable, std::move(content))) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = std::move(old_); }

 private:
  Content& variable_;
  Content old_;
};

}  // namespace upstar
