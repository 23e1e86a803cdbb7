#pragma once

#include <string>
#include <utility>

#include "games/explain/step.hpp"
#include "lang/runtime/entity.hpp"

namespace upstar {

// What `explanation(() -> e)` gives. It keeps the notation, book or ASCII, that it was made in.
class ExplanationEntity final : public Entity {
 public:
  ExplanationEntity(Explanation explanation, Notation notation)
      : explanation_(std::move(explanation)), notation_(notation) {}

  const Explanation& explanation() const { return explanation_; }

  std::string_view noun() const override { return "an explanation"; }
  bool has_latex() const override { return true; }
  void write(Printer& out, const Object& self) const override;

 private:
  Explanation explanation_;
  Notation notation_;
};

// The event of `explain`. Its text is LaTeX if results are shown so.
void show_explanation(Interpreter& interpreter, Explanation explanation);

}  // namespace upstar
