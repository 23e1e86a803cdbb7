#include "values/loopy/spelling.hpp"

#include <algorithm>
#include <set>

#include "values/loopy/table.hpp"
#include "values/loopy/values.hpp"
#include "values/printing/shape.hpp"
#include "values/theory/remembered.hpp"

namespace upstar::loopy {
namespace {

using Spellings = AnswerTable<Spelling, Form, Spelling>;

// A stopper on no long cycle, seen by one player, taken to be Left.
class Naming {
 public:
  Naming(Store& store, Form g, Player player)
      : store_(store),
        table_(table_of(store)),
        g_(g),
        player_(player),
        own_(table_.row(g).options[player]),
        other_(table_.row(g).options[opponent(player)]) {}

  std::optional<Spelling> name() {
    using Kind = Spelling::Kind;
    if (other_.empty()) return Spelling{.kind = Kind::on, .favoured = player_};
    if (other_.size() != 1 || own_.empty()) return std::nullopt;
    const Form reply = other_.front().form();
    const Stop stop = table_.stop(g_, player_);
    if (stop.number == nullptr) return std::nullopt;
    Spelling spelling{.favoured = player_, .number = store_.number(*stop.number)};

    if (reply == g_) {
      spelling.kind = Kind::over;
      return own_ == Terms{Form(spelling.number)} ? std::optional(spelling) : std::nullopt;
    }
    if (reply.is_short()) {
      const Leaf* leaf = store_.as_leaf(reply.value());
      if (leaf == nullptr || !leaf->ups.is_zero() || own_.back() != g_) return std::nullopt;
      spelling.kind = Kind::upon;
      return checked(spelling, Name::upon, leaf->nimber ^ 1);
    }
    if (table_.row(g_).is_on_cycle) return std::nullopt;
    if (spelling_of(store_, reply).kind == Kind::upon) {
      spelling.kind = Kind::uponth;
      return checked(spelling, Name::uponth, own_.size() - 1);
    }
    spelling.kind = Kind::tiny;
    return tiny(spelling, reply);
  }

 private:
  Game for_player(Game g) const { return player_ == Player::left ? g : negate(store_, g); }

  // If the form is the number plus the named game plus the nimber.
  std::optional<Spelling> checked(Spelling spelling, Name name, const Integer& nimber) const {
    constexpr int largest_nimber = 255;  // the check takes n² steps
    if (nimber > largest_nimber) return std::nullopt;
    spelling.part = store_.nimber(nimber);
    const Game ups = add(store_, for_player(named(store_, name)), spelling.part.value());
    return add(store_, ups, spelling.number).onside == g_ ? std::optional(spelling) : std::nullopt;
  }

  // x + tiny(G) = {x || x | x - G}, for a G of at least over.
  std::optional<Spelling> tiny(Spelling spelling, Form reply) const {
    const Table::Row& row = table_.row(reply);
    const Terms just_x{Form(spelling.number)};
    const Terms& threats = row.options[opponent(player_)];
    if (row.is_on_cycle || own_ != just_x || row.options[player_] != just_x ||
        threats.size() != 1) {
      return std::nullopt;
    }
    const Game threat(threats.front().form(), threats.front().form());
    const Game subscript = for_player(add(store_, spelling.number, negate(store_, threat)));
    spelling.part = subscript.onside;
    return leq(store_, named(store_, Name::over), subscript) ? std::optional(spelling)
                                                             : std::nullopt;
  }

  Store& store_;
  const Table& table_;
  Form g_;
  Player player_;
  const Terms& own_;
  const Terms& other_;
};

// The options in earlier components have their spellings already.
Spelling work_out_spelling(Store& store, Form g) {
  const Table::Row& row = table_of(store).row(g);
  if (row.options == Equation{{g}, {g}}) return {.kind = Spelling::Kind::dud};
  if (row.is_stopper && row.count == 1) {
    for (const Player player : players) {
      if (const std::optional<Spelling> name = Naming(store, g, player).name()) return *name;
    }
  }
  if (!row.is_on_cycle && row.options.left.size() == row.options.right.size() &&
      negate(store, g) == g) {
    return {.kind = Spelling::Kind::plus_or_minus};
  }
  Spelling spelling;
  for (const Player player : players) {
    if (!inlines_option(store, g, player)) continue;
    const Form only = row.options[player].front().form();
    const std::uint8_t bars = only.is_short() ? printing::shape_of(store, only.value()).bars
                                              : spelling_of(store, only).bars;
    spelling.bars = std::max<std::uint8_t>(spelling.bars, bars + 1);
  }
  return spelling;
}

}  // namespace

Spelling spelling_of(Store& store, Form g) {
  auto& known = store.memo<Spellings>();
  if (const std::optional<Spelling> spelling = known.find(g)) return *spelling;
  const Table& table = table_of(store);
  // Rows come after their options, so going up them needs no recursion.
  std::set<Form> unspelt{g};
  for (std::vector pending{g}; !pending.empty();) {
    store.guard().poll();
    const Form form = pending.back();
    pending.pop_back();
    for (const Player player : players) {
      table.each_option(form, player, [&](Form option) {
        if (!option.is_short() && !known.find(option) && unspelt.insert(option).second) {
          pending.push_back(option);
        }
      });
    }
  }
  for (const Form form : unspelt) known.insert(form, work_out_spelling(store, form));
  return *known.find(g);
}

bool inlines_option(Store& store, Form g, Player player) {
  const Table& table = table_of(store);
  // Beside an empty side, two runs of bars would join.
  const auto has_both_sides = [&](Form form) {
    return !table.row(form).options.left.empty() && !table.row(form).options.right.empty();
  };
  const Terms& options = table.row(g).options[player];
  if (options.size() != 1 || options.front() == g || !has_both_sides(g)) return false;
  const Form only = options.front().form();
  if (only.is_short()) return printing::is_inlined(store, std::array{only.value()});
  // On a long cycle it may need a label, which needs a brace.
  if (table.row(only).count > 1 || !has_both_sides(only)) return false;
  const Spelling spelling = spelling_of(store, only);
  return spelling.kind == Spelling::Kind::braces && spelling.bars < printing::most_bars;
}

}  // namespace upstar::loopy
