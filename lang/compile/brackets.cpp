#include "lang/compile/compiler.hpp"
#include "lang/runtime/keyed.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

class ComprehensionNode final : public Node {
 public:
  struct Clause {
    const Node* subject;
    bool is_loop = false;
    std::size_t slot = 0;  // of a lone name
    Receiver unpack{};     // for a list of names
  };

  ComprehensionNode(Site site, std::vector<Clause> clauses, const Node* key, const Node* item)
      : Node(site), clauses_(std::move(clauses)), key_(key), item_(item) {}

 private:
  Object evaluate(Frame& frame) const override {
    Objects items;
    loop(frame, clauses_.data(), items);
    if (key_ == nullptr) return items;
    frame.interpreter.at(site());
    return map_of(frame.interpreter.engine(), items);
  }

  // Runs a `for`, with the conditions that follow it.
  void loop(Frame& frame, const Clause* clause, Objects& items) const {
    Interpreter& interpreter = frame.interpreter;
    const Clause* const end = clauses_.data() + clauses_.size();
    for (Cursor cursor = start_loop(frame, *clause->subject); cursor.has_next();) {
      interpreter.at(site());
      interpreter.poll();
      if (clause->unpack) {
        clause->unpack(frame, cursor.next());
      } else {
        frame.slots[clause->slot] = cursor.next();
      }
      const Clause* next = clause + 1;
      while (next != end && !next->is_loop && next->subject->test(frame)) ++next;
      if (next == end) {
        if (key_ != nullptr) append_item(interpreter.guard(), items, key_->get(frame));
        append_item(interpreter.guard(), items, item_->get(frame));
      } else if (next->is_loop) {
        loop(frame, next, items);
      }
    }
  }

  std::vector<Clause> clauses_;
  const Node* key_;  // null unless it gives a map
  const Node* item_;
};

// The result of a node that is likely to be a small integer.
struct Operand {
  [[gnu::always_inline]] Operand(Frame& frame, const Node& node)
      : is_word(node.get_word(frame, word, other)) {}
  Object object() const { return is_word ? word : other; }

  std::int64_t word = 0;
  Object other;
  bool is_word;
};

// This and checked_item() take every case, and the nodes take the everyday ones themselves.
[[gnu::noinline]] Object checked_slice(Interpreter& interpreter, const Object& subject,
                                       const Object& from, const Object& to) {
  Integer first = interpreter.integer(from, "an index");
  return checked_item(interpreter, subject,
                      Object::range(std::move(first), interpreter.integer(to, "an index")));
}

}  // namespace

[[gnu::noinline]] Object checked_item(Interpreter& interpreter, const Object& subject,
                                      const Object& index) {
  std::optional<Object> item = type_of(subject).item(interpreter, subject, index);
  if (!item) interpreter.reject("what is indexed", "a list, a string or a map", subject);
  return *std::move(item);
}

Cursor start_loop(Frame& frame, const Node& subject) {
  Object object = subject.get(frame);
  if (is_sequence(object)) return Cursor(std::move(object));
  Interpreter& interpreter = frame.interpreter;
  interpreter.at(subject.site());
  std::optional<Object> items = type_of(object).items(interpreter.engine(), object);
  if (!items)
    interpreter.reject("what `for` runs over", "a list, a range such as 1..n or a string", object);
  return Cursor(*std::move(items));
}

const Node* Compiler::lower(const syntax::List& list, Site site) {
  return node(site, [items = expressions(list.items)](Frame& frame, const Site&) {
    Objects objects;
    objects.reserve(items.size());
    for (const Node* item : items) objects.push_back(item->get(frame));
    return Object(std::move(objects));
  });
}

const Node* Compiler::lower(const syntax::Map& map, Site site) {
  return node(site, [list = lower(syntax::List{map.keys_and_values}, site)](Frame& frame,
                                                                            const Site& here) {
    const Object entries = list->get(frame);
    frame.interpreter.at(here);
    return map_of(frame.interpreter.engine(), entries.items());
  });
}

const Node* Compiler::lower(const syntax::Comprehension& comprehension, Site site) {
  std::vector<ComprehensionNode::Clause> clauses;
  std::size_t bindings = 0;
  for (const auto& [pattern, subject] : comprehension.clauses) {
    auto& clause = clauses.emplace_back(ComprehensionNode::Clause{expression(*subject)});
    if (pattern == nullptr) continue;
    clause.is_loop = true;
    if (const auto* name = std::get_if<syntax::Name>(&pattern->node)) {
      clause.slot = resolver_.enter_binding(name->text, Binding::Kind::comprehension);
      ++bindings;
    } else {
      clause.unpack = loop_receiver(*pattern, Binding::Kind::comprehension, bindings);
    }
  }
  const Node* key = comprehension.key != nullptr ? expression(*comprehension.key) : nullptr;
  const Node* item = expression(*comprehension.item);
  for (; bindings > 0; --bindings) resolver_.leave_binding();
  return add_node<ComprehensionNode>(site, std::move(clauses), key, item);
}

const Node* Compiler::lower(const syntax::Index& index, Site site) {
  if (const Node* ups = sum_of_ups(index, site)) return ups;
  const Node* subject = expression(*index.subject);
  if (const auto* range = std::get_if<syntax::Range>(&index.index->node)) {
    const Node* first = expression(*range->first);
    const Node* last = expression(*range->last);
    return node(site, [subject, first, last](Frame& frame, const Site& here) {
      const Object sequence = subject->get(frame);
      const Operand from(frame, *first);
      const Operand to(frame, *last);
      if (from.is_word && to.is_word && stores(sequence, from.word, to.word)) {
        return stored_part(sequence, static_cast<std::size_t>(from.word - 1),
                           static_cast<std::size_t>(to.word - from.word + 1));
      }
      frame.interpreter.at(here);
      return checked_slice(frame.interpreter, sequence, from.object(), to.object());
    });
  }
  return node(site, [subject, which = expression(*index.index)](Frame& frame, const Site& here) {
    const Object sequence = subject->get(frame);
    const Operand place(frame, *which);
    if (place.is_word && stores(sequence, place.word, place.word))
      return stored_item(sequence, static_cast<std::size_t>(place.word - 1));
    frame.interpreter.at(here);
    return checked_item(frame.interpreter, sequence, place.object());
  });
}

}  // namespace upstar
