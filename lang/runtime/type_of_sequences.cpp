#include <algorithm>
#include <functional>

#include "lang/runtime/builtin_types.hpp"
#include "lang/runtime/comparison.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/printing.hpp"
#include "lang/runtime/sequences.hpp"
#include "values/support/hash.hpp"
#include "values/support/text.hpp"

// Strings and lists, which join, and compare as in a dictionary.
namespace upstar {
namespace {

class SequenceType : public Type {
 public:
  std::optional<Object> apply(Interpreter& interpreter, syntax::Infix operation, const Object& a,
                              const Object& b) const final {
    if (operation != syntax::Infix::add) return std::nullopt;
    Object joined = a;
    extend(interpreter.guard(), joined, b);
    return joined;
  }

  std::optional<Object> items(Engine& /*engine*/, const Object& self) const final { return self; }
  std::optional<Integer> length(Engine& /*engine*/, const Object& self) const final {
    return length_of(self);
  }

  std::optional<Object> item(Interpreter& interpreter, const Object& self,
                             const Object& index) const final {
    if (index.is(Object::Kind::range)) {
      const IntegerRange& range = index.box<RangeBox>().content;
      return slice_of(self, range.first, range.last);
    }
    if (index.is(Object::Kind::list) && index.items().empty()) return slice_of(self, 1, 0);
    return item_at(self, interpreter.integer(index, "an index"));
  }
};

class StringType final : public SequenceType {
  Sort sort() const override { return Sort::string; }
  std::string_view noun() const override { return "a string"; }
  std::string description(Engine& engine, const Object& self, Notation notation) const override {
    return "the string " + preview(engine, self, notation, sample_characters);
  }

  void write(Printer& out, const Object& self) const override {
    std::string_view text = self.text();
    if (out.style() == Printer::Style::full && !out.is_nested()) return out.put(text);
    out.put("\"");
    while (!text.empty() && !out.is_full()) {
      out.engine().guard().poll();
      const std::string_view character = leading_character(text);
      const std::string escape = escape_for(character);
      out.put(escape.empty() ? character : escape);
      text.remove_prefix(character.size());
    }
    out.put("\"");
  }

  // A string is how a user asks for all of a long text.
  std::optional<std::string> summary(Engine& /*engine*/, const Object& /*self*/,
                                     Notation /*notation*/) const override {
    return std::nullopt;
  }

  bool equals(Engine& /*engine*/, const Object& a, const Object& b, By /*by*/) const override {
    return a.text() == b.text();
  }
  std::uint64_t hash(Engine& /*engine*/, const Object& self, By /*by*/) const override {
    return std::hash<std::string_view>()(self.text());
  }
  std::optional<Relation> compare(Interpreter& /*interpreter*/, const Object& a,
                                  const Object& b) const override {
    return relation_from(a.text() <=> b.text());
  }

  std::optional<bool> contains(Interpreter& interpreter, const Object& self,
                               const Object& item) const override {
    if (!item.is_string()) interpreter.reject("what is looked for in a string", "a string", item);
    return find_text(self.text(), item.text()) != std::string_view::npos;
  }

  bool set_item(Interpreter& interpreter, Object& self, const Object& index,
                const Object& item) const override {
    if (!item.is_string() || stored_length(item) != 1) {
      interpreter.reject("what is put into a string", "one character", item);
    }
    replace_character(interpreter.guard(), self, interpreter.integer(index, "an index"), item);
    return true;
  }
};

// Takes in each run of consecutive integers as its two ends, so that a range of any length hashes
// at once, and as the list that it equals does.
class ListHash {
 public:
  void add_integers(const Integer& first, const Integer& last) {
    if (!is_in_run_ || first != after_run_) {
      end_run();
      hash_ = mix(hash_, first.hash());
      is_in_run_ = true;
    }
    after_run_ = last + 1;
  }
  void add_other(std::uint64_t hash) {
    end_run();
    hash_ = mix(hash_, hash);
  }
  std::uint64_t finish() {
    end_run();
    return hash_;
  }

 private:
  void end_run() {
    if (std::exchange(is_in_run_, false)) hash_ = mix(hash_, after_run_.hash());
  }

  std::uint64_t hash_ = 1;
  bool is_in_run_ = false;
  Integer after_run_;
};

std::optional<Integer> integer_it_equals(Engine& engine, const Object& item, By by) {
  if (by == By::value) return integer_of(engine, item);
  const Object written = item.is(Object::Kind::position) ? as_written(engine, item) : item;
  return written.is_number() ? integer_of(engine, written) : std::nullopt;
}

bool are_both_ranges(const Object& a, const Object& b) {
  return a.is(Object::Kind::range) && b.is(Object::Kind::range);
}

class ListType final : public SequenceType {
  Sort sort() const override { return Sort::list; }
  std::string_view noun() const override { return "a list"; }
  std::string description(Engine& engine, const Object& self, Notation notation) const override {
    return "the list " + preview(engine, self, notation, sample_characters);
  }

  void write(Printer& out, const Object& self) const override {
    out.put("[");
    out.write_items(self);
    out.put("]");
  }

  bool equals(Engine& engine, const Object& a, const Object& b, By by) const override {
    if (a.is_same(b)) return true;
    if (length_of(a) != length_of(b)) return false;
    for (Cursor ours(a), theirs(b); ours.has_next();) {
      engine.guard().poll();
      if (!are_equal(engine, ours.next(), theirs.next(), by)) return false;
      if (are_both_ranges(a, b)) break;
    }
    return true;
  }

  std::uint64_t hash(Engine& engine, const Object& self, By by) const override {
    ListHash whole;
    if (self.is(Object::Kind::range)) {
      const IntegerRange& range = self.box<RangeBox>().content;
      whole.add_integers(range.first, range.last);
      return whole.finish();
    }
    for (const Object& item : self.items()) {
      engine.guard().poll();
      if (const std::optional<Integer> n = integer_it_equals(engine, item, by)) {
        whole.add_integers(*n, *n);
      } else {
        whole.add_other(hash_of(engine, item, by));
      }
    }
    return whole.finish();
  }

  std::optional<Relation> compare(Interpreter& interpreter, const Object& a,
                                  const Object& b) const override {
    for (Cursor ours(a), theirs(b); ours.has_next() && theirs.has_next();) {
      interpreter.guard().poll();
      const Relation relation = relation_between(interpreter, ours.next(), theirs.next());
      if (relation != Relation::equal) return relation;
      if (are_both_ranges(a, b)) break;
    }
    return relation_from(length_of(a) <=> length_of(b));
  }

  std::optional<bool> contains(Interpreter& interpreter, const Object& self,
                               const Object& item) const override {
    Engine& engine = interpreter.engine();
    if (self.is(Object::Kind::range)) {
      const IntegerRange& range = self.box<RangeBox>().content;
      const std::optional<Integer> n = integer_of(engine, item);
      return n && range.first <= *n && *n <= range.last;
    }
    return std::ranges::any_of(self.items(), [&](const Object& candidate) {
      engine.guard().poll();
      return are_equal(engine, item, candidate);
    });
  }

  bool set_item(Interpreter& interpreter, Object& self, const Object& index,
                const Object& item) const override {
    *own_item(interpreter, self, index, item) = item;
    return true;
  }
  Object* own_item(Interpreter& interpreter, Object& self, const Object& index,
                   const Object& part) const override {
    return &own_list_item(interpreter.guard(), self, interpreter.integer(index, "an index"), part);
  }
};

}  // namespace

const Type& string_type() {
  static constexpr StringType type;
  return type;
}

const Type& list_type() {
  static constexpr ListType type;
  return type;
}

}  // namespace upstar
