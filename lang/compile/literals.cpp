#include <fmt/format.h>

#include "lang/compile/compiler.hpp"
#include "lang/runtime/arithmetic.hpp"
#include "lang/runtime/convert.hpp"
#include "lang/runtime/infinite_objects.hpp"
#include "lang/runtime/loopy_objects.hpp"
#include "lang/syntax/words.hpp"
#include "values/loopy/values.hpp"
#include "values/theory/uptimal.hpp"

namespace upstar {
namespace {

class FixedNode final : public Node {
 public:
  FixedNode(Site site, Object object) : Node(site), object_(std::move(object)) {
    fixed_ = &object_;
  }

 private:
  Object evaluate(Frame& /*frame*/) const override { return object_; }

  Object object_;
};

// A value that is made when it is first reached, since making it may fail.
template <class Make>
class ValueNode final : public Node {
 public:
  ValueNode(Site site, Make make) : Node(site), make_(std::move(make)) { fixed_ = &made_; }

 private:
  Object evaluate(Frame& frame) const override {
    frame.interpreter.at(site());
    Store& store = frame.interpreter.store();
    return made_ = Object(store, make_(store));
  }

  Make make_;
  mutable Object made_ = Object::unset();
};

// rest + name, or rest - name.
Object named_loopy_value(Store& store, const Leaf& rest, loopy::Name name, bool is_down) {
  const loopy::Game g = named(store, name);
  return loopy_object(store, add(store, store.leaf(rest), is_down ? negate(store, g) : g));
}

bool is_on(Engine& engine, const Object& object) {
  return value_with_loop(engine, object) == named(engine.store(), loopy::Name::on);
}

// x + ↑[n], or x + ↓[n].
Object number_plus_ups(Interpreter& interpreter, const Rational& x, const Object& n, bool is_down) {
  Store& store = interpreter.store();
  if (is_on(interpreter.engine(), n)) {
    return named_loopy_value(store, {.number = x}, loopy::Name::upon, is_down);
  }
  const Value ups = up_sum(store, interpreter.natural(n, "the n of ↑[n]"));
  return {store, store.add(store.number(x), is_down ? store.negate(ups) : ups)};
}

// `↑[on]*`, where a variable hides `on`. As in `↑[n]*3`, a star before digits multiplies.
Object ups_of_variable(Interpreter& interpreter, const syntax::LoopyValue& named, const Object& n,
                       std::string_view text) {
  const bool has_star = !text.ends_with(']');
  if (named.kind == syntax::LoopyValue::Kind::uponth ||
      (has_star && !syntax::is_digit(text.back()))) {
    throw Error(fmt::format("`{}` needs the game on, and here `on` is a variable that holds {}",
                            text, interpreter.describe(n)));
  }
  const Object ups = number_plus_ups(interpreter, named.rest.number, n, named.is_down);
  return has_star ? apply(interpreter, syntax::Infix::multiply, ups, named.rest.nimber) : ups;
}

}  // namespace

const Node* Compiler::fixed(Site site, Object object) {
  return add_node<FixedNode>(site, std::move(object));
}

const Node* Compiler::lower(const syntax::Number& number, Site site) {
  return fixed(site, number.value);
}

const Node* Compiler::lower(const syntax::Boolean& boolean, Site site) {
  return fixed(site, boolean.value);
}

const Node* Compiler::lower(const syntax::String& string, Site site) {
  return fixed(site, string.text);
}

const Node* Compiler::lower(const syntax::NamedValue& named, Site site) {
  if (!named.leaf.number.is_dyadic()) {
    return node(site, [leaf = named.leaf](Frame& frame, const Site& here) {
      frame.interpreter.at(here);
      Store& store = frame.interpreter.store();
      const Value rest = store.leaf({.ups = leaf.ups, .nimber = leaf.nimber});
      return object_of(frame.interpreter.engine(), InfiniteValue(store, leaf.number, 0, rest));
    });
  }
  auto make = [leaf = named.leaf](Store& store) { return store.leaf(leaf); };
  return add_node<ValueNode<decltype(make)>>(site, std::move(make));
}

const Node* Compiler::lower(const syntax::UpPower& power, Site site) {
  auto make = [power](Store& store) {
    const Value ups =
        power.is_sum ? up_sum(store, power.exponent) : up_power(store, power.exponent);
    return store.add(store.leaf(power.rest), power.is_down ? store.negate(ups) : ups);
  };
  return add_node<ValueNode<decltype(make)>>(site, std::move(make));
}

const Node* Compiler::sum_of_ups(const syntax::Index& index, Site site) {
  const auto* named = std::get_if<syntax::NamedValue>(&index.subject->node);
  if (named == nullptr || !named->leaf.nimber.is_zero()) return nullptr;
  if (named->leaf.ups != 1 && named->leaf.ups != -1) return nullptr;
  return node(
      site, [leaf = named->leaf, count = expression(*index.index)](Frame& frame, const Site& here) {
        const Object n = count->get(frame);
        frame.interpreter.at(here);
        return number_plus_ups(frame.interpreter, leaf.number, n, leaf.ups == -1);
      });
}

const Node* Compiler::lower(const syntax::LoopyValue& named, Site site) {
  const Node* on = named.on != nullptr ? expression(*named.on) : nullptr;
  return node(site, [named, on](Frame& frame, const Site& here) {
    Interpreter& interpreter = frame.interpreter;
    const Object n = on != nullptr ? on->get(frame) : Object();
    interpreter.at(here);
    if (on != nullptr && !is_on(interpreter.engine(), n)) {
      return ups_of_variable(interpreter, named, n, here.text());
    }
    constexpr std::array names = {loopy::Name::over, loopy::Name::upon, loopy::Name::uponth};
    return named_loopy_value(interpreter.store(), named.rest,
                             names[static_cast<std::size_t>(named.kind)], named.is_down);
  });
}

const Node* Compiler::lower(const syntax::Tiny& tiny, Site site) {
  return node(site, [number = tiny.number, is_miny = tiny.is_miny,
                     subscript = expression(*tiny.subscript)](Frame& frame, const Site& here) {
    const Object g = subscript->get(frame);
    Interpreter& interpreter = frame.interpreter;
    interpreter.at(here);
    Store& store = interpreter.store();
    const loopy::Game size =
        loopy_value_of(interpreter, g, is_miny ? "the subscript of miny" : "the subscript of tiny");
    return loopy_object(store,
                        add(store, store.number(number), tiny_or_miny(store, size, is_miny)));
  });
}

const Node* Compiler::lower(const syntax::Picture& picture, Site site) {
  Objects edges;
  for (const syntax::Edge& edge : picture.edges) {
    edges.emplace_back(Objects{edge.from.text, edge.to.text, std::string(1, edge.colour)});
  }
  // A picture is syntax, so a variable called `hackenbush` does not change its meaning.
  const std::string& name = std::get<syntax::Name>(picture.ruleset->node).text;
  const Object ruleset = interpreter_.names().builtin(interpreter_, name);
  return node(site, [ruleset, list = Object(std::move(edges))](Frame& frame, const Site& here) {
    frame.interpreter.at(here);
    return frame.interpreter.invoke(ruleset, {&list, 1});
  });
}

}  // namespace upstar
