#include <algorithm>
#include <map>
#include <utility>

#include "values/misere/forms.hpp"

namespace upstar::misere {
namespace {

// Follows Conway's proof that different forms are unequal.
class Witnesses {
 public:
  explicit Witnesses(FormStore& store) : store_(store) {}

  // A form x for which g + x is a P-position, and h + x is not.
  Form of(Form g, Form h) {
    for (pending_ = {{g, h}}; !pending_.empty();) {
      store_.guard().poll();
      const Question question = pending_.back();
      if (answers_.contains(question)) {
        pending_.pop_back();
      } else if (const std::optional<Form> x = attempt(question.first, question.second)) {
        answers_.emplace(question, *x);
      }
    }
    return answers_.at({g, h});
  }

 private:
  using Question = std::pair<Form, Form>;

  // Nothing if it has had to ask other questions first.
  std::optional<Form> attempt(Form g, Form h) {
    const std::uint32_t value = store_.nim_values(g).misere;
    if (value != store_.nim_values(h).misere) return store_.nim_heap(value);
    for (const Form option : store_.options(h)) {
      if (!store_.has_option(g, option) && !store_.has_option(option, g)) return link(g, option);
    }
    // Then an option of g is linked to h, which gives a witness the wrong way round.
    Forms options;
    if (!gather(h, g, options)) return std::nullopt;
    for (const Form option : store_.options(g)) options.push_back(mate(option));
    return store_.make(std::move(options));
  }

  // A form that makes P-positions of both. Neither is an option of the other.
  std::optional<Form> link(Form g, Form h) {
    Forms options;
    bool is_whole = true;
    for (const Form option : store_.options(g)) is_whole = gather(option, h, options) && is_whole;
    for (const Form option : store_.options(h)) is_whole = gather(option, g, options) && is_whole;
    if (!is_whole) return std::nullopt;
    return options.empty() ? Form::star : store_.make(std::move(options));
  }

  bool gather(Form g, Form h, Forms& witnesses) {
    const auto known = answers_.find({g, h});
    if (known == answers_.end()) {
      pending_.emplace_back(g, h);
      return false;
    }
    witnesses.push_back(known->second);
    return true;
  }

  // Any form that makes a P-position of g will do for its mate, and a Nim heap is the simplest.
  Form mate(Form g) { return store_.nim_heap(store_.nim_values(g).misere); }

  FormStore& store_;
  std::vector<Question> pending_;
  std::map<Question, Form> answers_;
};

}  // namespace

Form distinguisher(FormStore& store, Form g, Form h) {
  const std::uint32_t ours = store.nim_values(g).misere;
  const std::uint32_t theirs = store.nim_values(h).misere;
  if (ours != theirs) return store.nim_heap(std::min(ours, theirs));
  Witnesses witnesses(store);
  const std::array both = {witnesses.of(g, h), witnesses.of(h, g)};
  return std::ranges::min(both, {}, [&](Form x) { return store.birthday(x); });
}

}  // namespace upstar::misere
