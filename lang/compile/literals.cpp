#include "lang/compile/compiler.hpp"
#include "lang/runtime/arithmetic_of_games.hpp"
#include "lang/runtime/convert.hpp"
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
        constexpr std::string_view role = "the n of ↑[n]";
        const Object given = count->get(frame);
        Interpreter& interpreter = frame.interpreter;
        interpreter.at(here);
        const Integer n = interpreter.natural(given, role);
        Store& store = interpreter.store();
        const Value ups = store.multiply(leaf.ups, up_sum(store, n));
        return Object(store, store.add(store.number(leaf.number), ups));
      });
}

const Node* Compiler::lower(const syntax::Tiny& tiny, Site site) {
  return node(site, [number = tiny.number, is_miny = tiny.is_miny,
                     subscript = expression(*tiny.subscript)](Frame& frame, const Site& here) {
    const Object g = subscript->get(frame);
    Interpreter& interpreter = frame.interpreter;
    interpreter.at(here);
    Store& store = interpreter.store();
    const Value size =
        interpreter.position(g, is_miny ? "the subscript of miny" : "the subscript of tiny")
            ->value(interpreter.engine());
    return Object(store, store.add(store.number(number), tiny_or_miny(store, size, is_miny)));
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
