#include "values/loopy/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "values/loopy/spelling.hpp"
#include "values/loopy/table.hpp"
#include "values/loopy/values.hpp"
#include "values/printing/symbols.hpp"

namespace upstar::loopy {
namespace {

// Writes until the text is whole or has passed `most` characters.
class Printer {
 public:
  Printer(Store& store, Notation notation, std::size_t most)
      : store_(store), notation_(notation), symbols_(printing::symbols_of(notation)), most_(most) {}

  void write(Game g) {
    if (g == named(store_, Name::dud)) return put(word("dud"));
    write(g.onside);
    if (g.offside == g.onside) return;
    put(notation_ == Notation::latex ? R"( \mathbin{\&} )" : " & ");
    labels_used_ = 0;
    write(g.offside);
  }

  void write_one_level(Form g, FunctionRef<std::string(Form)> text_of) {
    outline_.emplace(Outline{table_of(store_).row(g).first, text_of});
    write_braces(g);
  }

  bool is_full() const { return characters_ > most_; }
  std::string take() { return std::move(text_); }

 private:
  using Kind = Spelling::Kind;

  // For in_braces().
  struct Outline {
    std::uint32_t component;
    FunctionRef<std::string(Form)> text_of;
  };

  void write(Form g) {
    if (is_full()) return;
    store_.guard().poll();
    if (outline_ && (g.is_short() || table_of(store_).row(g).first != outline_->component)) {
      return put(outline_->text_of(g));
    }
    if (g.is_short()) return put(short_text(g.value()));
    if (const auto open = labels_.find(g); open != labels_.end()) {
      if (open->second.empty()) open->second = new_label();
      return put(open->second);
    }
    const Spelling spelling = spelling_of(store_, g);
    const bool is_lefts = spelling.favoured == Player::left;
    if (!spelling.number.is_zero()) put(short_text(spelling.number));
    switch (spelling.kind) {
      case Kind::dud:
        return put(word("dud"));
      case Kind::on:
        return put(word(is_lefts ? "on" : "off"));
      case Kind::over:
        if (notation_ == Notation::latex && !spelling.number.is_zero()) put(R"(\,)");
        return put(word(is_lefts ? "over" : "under"));
      case Kind::upon:
      case Kind::uponth:
        return write_ups(spelling);
      case Kind::tiny:
        if (notation_ != Notation::latex && !spelling.number.is_zero()) put("+");
        put(symbols_.tiny_opening[spelling.favoured]);
        write(spelling.part);
        return put(symbols_.tiny_closing);
      case Kind::plus_or_minus:
        return write_switch(g);
      case Kind::braces:
        return write_braces(g);
    }
  }

  void put(std::string_view piece) {
    if (is_full()) return;
    text_ += piece;
    characters_ += character_count(piece);
  }

  std::string word(std::string_view name) const {
    return notation_ == Notation::latex ? fmt::format(R"(\mathbf{{{}}})", name) : std::string(name);
  }

  // Cut short only if it fills the text anyway.
  std::string short_text(Value g) const {
    if (most_ == SIZE_MAX) return upstar::to_text(store_, g, notation_);
    return upstar::brief_text(store_, g, notation_,
                              most_ + symbols_.opening.size() + symbols_.closing.size());
  }

  // There is no label v, which is down.
  std::string new_label() {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuwxyz";
    const std::size_t number = labels_used_++;
    if (number < letters.size()) return std::string(letters.substr(number, 1));
    return notation_ == Notation::latex ? fmt::format("n_{{{}}}", number)
                                        : fmt::format("n{}", number);
  }

  void write_ups(const Spelling& spelling) {
    put(symbols_.arrow[spelling.favoured]);
    const bool is_sum = spelling.kind == Kind::upon;
    if (notation_ == Notation::latex) {
      put(is_sum ? "^{[" + word("on") + "]}" : "^{" + word("on") + "}");
    } else {
      put(is_sum ? "[on]" : "<on>");
    }
    if (spelling.part != Form()) put(short_text(spelling.part.value()));
  }

  void write_switch(Form g) {
    put(symbols_.plus_or_minus);
    const std::vector<Form> lefts = options(store_, g, Player::left);
    if (lefts.size() > 1) {
      put(symbols_.opening);
      write_list(g, lefts);
      return put(symbols_.closing);
    }
    const Spelling only = spelling_of(store_, lefts.front());
    const bool is_word =
        (only.kind == Kind::on || only.kind == Kind::over) && only.number.is_zero();
    const bool is_bare = is_word || only.kind == Kind::braces;
    if (!is_bare) put("(");
    write(lefts.front());
    if (!is_bare) put(")");
  }

  void write_braces(Form g) {
    const std::size_t start = text_.size();
    labels_.emplace(g, "");
    put(symbols_.opening);
    write_sides(g);
    put(symbols_.closing);
    const std::string label = std::move(labels_.extract(g).mapped());
    if (!label.empty()) text_.insert(start, label);
    characters_ += label.size();
  }

  void write_sides(Form g) {
    for (const Player player : players) {
      if (is_full()) return;
      const std::vector<Form> all = options(store_, g, player);
      if (outline_ || !inlines_option(store_, g, player)) {
        write_list(g, all);
      } else if (all.front().is_short()) {
        const std::string braces = short_text(all.front().value());
        put(std::string_view(braces).substr(
            symbols_.opening.size(),
            braces.size() - symbols_.opening.size() - symbols_.closing.size()));
      } else {
        write_sides(all.front());
      }
      if (player == Player::left)
        put(printing::bars(outline_ ? 1 : spelling_of(store_, g).bars, notation_));
    }
  }

  void write_list(Form g, Forms all) {
    for (const Form option : all) {
      if (option != all.front()) put(",");
      if (option == g) {
        put(word("pass"));
      } else {
        write(option);
      }
    }
  }

  Store& store_;
  Notation notation_;
  const printing::Symbols& symbols_;
  std::size_t most_;
  std::string text_;
  std::size_t characters_ = 0;
  std::unordered_map<Form, std::string, Hash> labels_;  // of the braces that are open
  std::size_t labels_used_ = 0;
  std::optional<Outline> outline_;
};

}  // namespace

std::optional<std::string> text_within(Store& store, Game g, Notation notation, std::size_t most) {
  Printer printer(store, notation, most);
  printer.write(g);
  return printer.is_full() ? std::nullopt : std::optional(printer.take());
}

std::string brief_text(Store& store, Game g, Notation notation, std::size_t most) {
  Printer printer(store, notation, most);
  printer.write(g);
  return shortened(printer.take(), most, notation);
}

std::string brief_text(Store& store, Form g, Notation notation, std::size_t most) {
  return brief_text(store, Game(g, g), notation, most);
}

std::string to_text(Store& store, Game g, Notation notation) {
  return *text_within(store, g, notation, SIZE_MAX);
}

std::string to_text(Store& store, Form g, Notation notation) {
  return to_text(store, Game(g, g), notation);
}

std::string in_braces(Store& store, Form g, Notation notation,
                      FunctionRef<std::string(Form)> text_of) {
  Printer printer(store, notation, SIZE_MAX);
  printer.write_one_level(g, text_of);
  return printer.take();
}

}  // namespace upstar::loopy
