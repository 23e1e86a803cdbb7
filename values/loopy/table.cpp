#include "values/loopy/table.hpp"

#include <algorithm>

namespace upstar::loopy {

std::vector<Form> Table::intern(const System& system) {
  const Components components(store_.guard(), skeleton_of(system));
  Terms found(system.size());
  for (std::size_t index = 0; index < components.size(); ++index) {
    const Nodes members = components[index];
    for (std::size_t at = 0; at < members.size(); ++at) found[members[at]] = Term::of_unknown(at);
    System component;
    bool is_cyclic = false;
    for (const Node member : members) {
      store_.guard().poll();
      component.push_back(changed(system[member], [&](Term option) {
        const Term now = option.is_form() ? option : found[option.unknown()];
        is_cyclic |= !now.is_form();
        return now;
      }));
    }
    const std::vector<Form> forms =
        is_cyclic ? intern_component(component) : std::vector{intern_acyclic(component.front())};
    for (std::size_t at = 0; at < members.size(); ++at) found[members[at]] = forms[at];
  }
  std::vector<Form> forms;
  for (const Term term : found) forms.push_back(term.form());
  return forms;
}

Form Table::intern_acyclic(const Equation& equation) {
  PerPlayer<std::vector<Value>> values;
  for (const Player player : players) {
    for (const Term option : equation[player]) {
      if (!option.form().is_short()) {
        const auto known = index_.find(key_of({&equation, 1}));
        return Form::of_row(known != index_.end() ? known->second : add({equation}, false));
      }
      values[player].push_back(option.form().value());
    }
  }
  return store_.make(values.left, values.right);
}

std::vector<Form> Table::intern_component(const System& component) {
  // It may be part of a known component that it leads into, or else a copy of a whole one.
  std::vector<std::uint32_t> neighbours;
  for (const Equation& equation : component) {
    for (const Player player : players) {
      for (const Term option : equation[player]) {
        if (option.is_form() && !option.form().is_short() && row(option.form()).is_on_cycle) {
          neighbours.push_back(row(option.form()).first);
        }
      }
    }
  }
  sort_unique(neighbours);
  for (const std::uint32_t neighbour : neighbours) {
    if (auto forms = find_among(component, rows_[neighbour])) return *std::move(forms);
  }

  // Once no twins are left, merging again puts the unknowns in an order of their own.
  const Merged merged = merge_twins(store_.guard(), component);
  const Merged ordered = merge_twins(store_.guard(), merged.system);
  const auto known = index_.find(key_of(ordered.system));
  const std::uint32_t first = known != index_.end() ? known->second : add(ordered.system, true);
  std::vector<Form> forms;
  forms.reserve(component.size());
  for (const Node place : merged.places) {
    forms.push_back(Form::of_row(first + ordered.places[place]));
  }
  return forms;
}

std::optional<std::vector<Form>> Table::find_among(const System& component, const Row& neighbour) {
  const std::size_t size = component.size();
  const auto as_unknown = [&](Term option) {
    const bool is_member = option.is_form() && !option.form().is_short() &&
                           row(option.form()).first == neighbour.first;
    return is_member ? Term::of_unknown(size + option.form().row() - neighbour.first) : option;
  };
  System both;
  for (const Equation& equation : component) both.push_back(changed(equation, as_unknown));
  for (std::uint32_t at = 0; at < neighbour.count; ++at) {
    both.push_back(changed(rows_[neighbour.first + at].options, as_unknown));
  }
  const std::vector<Node> classes = twin_classes(store_.guard(), both);
  std::vector<std::optional<Form>> known(both.size());
  for (std::uint32_t at = 0; at < neighbour.count; ++at) {
    known[classes[size + at]] = Form::of_row(neighbour.first + at);
  }
  // Every member follows from the first, so it has a twin if that one has.
  if (!known[classes.front()]) return std::nullopt;
  std::vector<Form> forms;
  forms.reserve(size);
  for (std::size_t at = 0; at < size; ++at) forms.push_back(*known[classes[at]]);
  return forms;
}

std::uint32_t Table::add(const System& component, bool is_on_cycle) {
  const auto first = static_cast<std::uint32_t>(rows_.size());
  bool stops = !is_on_cycle || !has_alternating_cycle(store_.guard(), skeleton_of(component));
  std::vector<Equation> resolved;
  for (const Equation& equation : component) {
    resolved.push_back(changed(equation, [&](Term option) -> Term {
      if (!option.is_form()) return Form::of_row(first + option.unknown());
      stops = stops && is_stopper(option.form());
      return option;
    }));
  }
  const auto count = static_cast<std::uint32_t>(component.size());
  // Until they are in the index, the rows cannot be reached, so a throw does no harm.
  decltype(index_) entries{{key_of(component), first}};
  for (const Equation& options : resolved) {
    entries.emplace(key_of({&options, 1}), static_cast<std::uint32_t>(rows_.size()));
    rows_.push_back({options, first, count, is_on_cycle, stops});
  }
  if (stops) find_stops(first);
  const std::size_t room = index_.size() + entries.size();
  if (room > index_.bucket_count()) index_.reserve(2 * room);
  index_.merge(entries);
  return first;
}

// No stop of a stopper depends on itself, so the changes die out.
void Table::find_stops(std::uint32_t first) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (std::uint32_t at = first; at < rows_.size(); ++at) {
      store_.guard().poll();
      for (const Player player : players) {
        const Stop now = stop_by_options(Form::of_row(at), player);
        has_changed |= now != rows_[at].stops[player];
        rows_[at].stops[player] = now;
      }
    }
  }
}

Stop Table::stop_by_options(Form g, Player player) const {
  const Equation& options = row(g).options;
  for (const Player passer : players) {
    const Terms& replies = options[opponent(passer)];
    if (options[passer] != Terms{g} || replies.size() != 1) continue;
    const Form reply = replies.front().form();
    if (const Rational* x = reply.is_short() ? store_.as_number(reply.value()) : nullptr) {
      return {passer == Player::left ? Stop::Kind::under : Stop::Kind::over, x};
    }
  }
  Stop best{player == Player::left ? Stop::Kind::off : Stop::Kind::on};
  for (const Term option : options[player]) {
    const Stop next = stop(option.form(), opponent(player));
    best = player == Player::left ? std::max(best, next) : std::min(best, next);
  }
  return best;
}

Stop Table::stop(Form g, Player player) const {
  if (!g.is_short()) return row(g).stops[player];
  return {Stop::Kind::number, &store_.stop(g.value(), player)};
}

}  // namespace upstar::loopy
