#include "lang/runtime/printing.hpp"
#include "lang/runtime/registry.hpp"
#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

// Calls `take` with each stretch between separators, and whether it is the last.
template <class Take>
void for_each_piece(Guard& guard, std::string_view text, std::string_view separator, Take take) {
  for (std::size_t end = find_text(text, separator); end != std::string_view::npos;
       end = find_text(text, separator)) {
    guard.poll();
    take(text.substr(0, end), false);
    text.remove_prefix(end + separator.size());
  }
  take(text, true);
}

Object joined_text(Call& call) {
  // The separator may come first, so that ", ".join(xs) works too.
  const bool is_reversed = call.has(1) && call[0].is_string() && call[1].is_list();
  const std::string separator = call.has(1) ? call[is_reversed ? 0 : 1].string() : "";
  std::string text;
  std::string_view gap;
  for (const Argument item : call[is_reversed ? 1 : 0].list()) {
    append_text(call.guard(), text, std::exchange(gap, separator));
    append_text(call.guard(), text, full_text(call.engine(), item.object(), call.notation()));
  }
  return text;
}

Object words_of(Guard& guard, std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  Objects words;
  for (std::size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
    guard.poll();
    const std::size_t end = text.find_first_of(spaces, start);
    append_item(guard, words, text.substr(start, end - start));
    start = text.find_first_not_of(spaces, end);
  }
  return words;
}

Object split_text(Call& call) {
  const std::string text = call[0].string();
  if (!call.has(1)) return words_of(call.guard(), text);
  const std::string separator = call[1].string();
  if (separator.empty()) return written_out(call.guard(), call.objects()[0]);
  Objects pieces;
  for_each_piece(call.guard(), text, separator,
                 [&](std::string_view piece, bool) { append_item(call.guard(), pieces, piece); });
  return pieces;
}

Object replaced_text(Call& call) {
  const std::string text = call[0].string();
  const std::string old = call[1].string();
  const std::string replacement = call[2].string();
  if (old.empty()) call[1].reject("some text to look for");
  std::string result;
  for_each_piece(call.guard(), text, old, [&](std::string_view piece, bool is_last) {
    append_text(call.guard(), result, piece);
    if (!is_last) append_text(call.guard(), result, replacement);
  });
  return result;
}

constexpr auto string_builtins = std::to_array<Builtin>({
    {.name = "join",
     .signature = "join(xs)\njoin(xs, separator)",
     .help = "The texts of the items as one string, with the separator between them.",
     .example = "join([1, ↑, \"x\"], \" + \")",
     .result = "1 + ↑ + x",
     .arity = {1, 2},
     .body = joined_text},
    {.name = "split",
     .signature = "split(text)\nsplit(text, separator)",
     .help = "The pieces of a string between separators. With no separator these are its words, "
             "and with an empty one its characters.",
     .example = R"(split("TT|FF", "|"))",
     .result = R"(["TT", "FF"])",
     .arity = {1, 2},
     .body = split_text},
    {.name = "replace",
     .signature = "replace(text, old, new)",
     .help = "The string with every `old` changed to `new`, from left to right.",
     .example = R"(replace("BRB", "B", "G"))",
     .result = "GRG",
     .arity = {3},
     .body = replaced_text},
});

}  // namespace

void add_string_builtins(Registry& registry) { registry.add("Lists and strings", string_builtins); }

}  // namespace upstar
