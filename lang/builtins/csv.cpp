#include "lang/builtins/csv.hpp"

#include <algorithm>
#include <array>

#include "lang/runtime/interpreter.hpp"
#include "lang/runtime/keyed.hpp"
#include "values/support/text.hpp"

namespace upstar {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";

// A spreadsheet keeps 15 digits, and drops leading zeros.
bool is_safe_integer(std::string_view text) {
  constexpr std::size_t most_digits = 15;
  if (text == "0") return true;
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && text.size() <= most_digits && text.front() != '0' &&
         text.find_first_not_of(decimal_digits) == std::string_view::npos;
}

bool is_word_of_date_or_number(std::string_view word) {
  constexpr auto months = std::to_array<std::string_view>(
      {"january", "february", "march", "april", "may", "june", "july", "august", "september",
       "october", "november", "december"});
  constexpr auto others = std::to_array<std::string_view>({"a", "am", "p", "pm", "e", "t", "z"});
  const auto abbreviates = [word](std::string_view month) { return month.starts_with(word); };
  return std::ranges::find(others, word) != others.end() ||
         (word.size() >= 3 && std::ranges::any_of(months, abbreviates));
}

// Such as 1/2, 1-2, 3:4, 1e5, 007, (5) or SEPT2.
bool looks_like_date_or_number(std::string_view cell) {
  if (cell.find_first_of(decimal_digits) == std::string_view::npos) return false;
  const std::string lowered = lower_case(cell);
  for (std::string_view rest = lowered; !rest.empty();) {
    rest.remove_prefix(std::min(rest.find_first_not_of("0123456789 +-/.,:%$()"), rest.size()));
    const std::string_view word = rest.substr(0, rest.find_first_not_of(small_letters));
    if (!rest.empty() && !is_word_of_date_or_number(word)) return false;
    rest.remove_prefix(word.size());
  }
  return true;
}

// One that starts with an apostrophe gets another, so that a reader can always take one off.
bool needs_apostrophe(std::string_view cell) {
  if (is_safe_integer(cell)) return false;
  const std::string_view start = cell.substr(std::min(cell.find_first_not_of(' '), cell.size()));
  return start.find_first_of("=+-@'\t\r\n") == 0 || looks_like_date_or_number(cell);
}

class CsvWriter {
 public:
  explicit CsvWriter(const Call& call) : call_(call) {}

  void write_row(std::span<const Object> cells) {
    for (const Object& cell : cells) {
      call_.guard().poll();
      if (&cell != cells.data()) put(",");
      const bool is_blank = cell.is(Object::Kind::nothing);
      write_cell(is_blank ? "" : full_text(call_.engine(), cell, call_.notation()),
                 cells.size() == 1);
    }
    put("\n");
  }

  // Their keys, as they first come, are the headings.
  void write_records(const ListArgument& rows) {
    const Object all_keys = Object::make<SetEntity>();
    auto& headings = all_keys.box<SetEntity>();
    for (const Argument row : rows) {
      if (row.as<MapEntity>() == nullptr) row.reject("a map, as the first is");
      for (const Object& key : row.as<MapEntity>()->keys().items())
        headings.add(call_.engine(), key);
    }
    write_row(headings.keys().items());
    for (const Object& row : rows.objects()) {
      const auto& record = row.box<MapEntity>();
      Objects cells;
      for (const Object& key : headings.keys().items()) {
        const auto found = record.find(call_.engine(), key);
        cells.push_back(found ? record.value_list().items()[*found] : Object());
      }
      write_row(cells);
    }
  }

  std::string take() { return std::move(text_); }

 private:
  void put(std::string_view piece) { append_text(call_.guard(), text_, piece); }

  void write_cell(std::string cell, bool is_alone) {
    if (needs_apostrophe(cell)) cell.insert(0, 1, '\'');
    // Some spreadsheets part cells at a semicolon or a tab, and all skip an empty line.
    if (cell.find_first_of(",;\t\"\r\n") == std::string::npos && !(is_alone && cell.empty())) {
      return put(cell);
    }
    put("\"");
    for (const char& letter : cell) put(letter == '"' ? "\"\"" : std::string_view(&letter, 1));
    put("\"");
  }

  const Call& call_;
  std::string text_;
};

}  // namespace

Object csv_of_argument(Call& call) {
  CsvWriter writer(call);
  if (const auto table = call.interpreter().tables().find(call.objects()[0])) {
    for (const auto& row : table->rows) {
      Objects cells;
      for (const Table::Cell& cell : row) cells.push_back(cell.object);
      writer.write_row(cells);
    }
  } else if (const auto* map = call[0].as<MapEntity>()) {
    for (std::size_t entry = 0; entry < map->size(); ++entry) {
      writer.write_row(std::array{map->keys().items()[entry], map->value_list().items()[entry]});
    }
  } else if (const ListArgument rows = call[0].list();
             !rows.empty() && rows[0].as<MapEntity>() != nullptr) {
    writer.write_records(rows);
  } else {
    for (const Argument row : rows) {
      writer.write_row(row.is_list() ? row.list().objects() : std::span(&row.object(), 1));
    }
  }
  return writer.take();
}

}  // namespace upstar
