#include "lang/runtime/lines_read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "lang/runtime/sequences.hpp"

namespace upstar {
namespace {

// From 1, the first line on which `wanted` stands between two of the separators; or 0.
std::size_t line_with(std::string_view text, std::string_view wanted, std::string_view separators) {
  const auto separates = [separators](char letter) {
    return separators.find(letter) != std::string_view::npos;
  };
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t offset = find_text(text.substr(start), wanted);
    if (offset == std::string_view::npos) break;
    start += offset;
    const std::size_t end = start + wanted.size();
    if ((start == 0 || separates(text[start - 1])) && end < text.size() && separates(text[end])) {
      return static_cast<std::size_t>(std::ranges::count(text.substr(0, start), '\n')) + 1;
    }
    start += std::max<std::size_t>(wanted.size(), 1);
  }
  return 0;
}

}  // namespace

void LinesRead::add(std::string name, std::string text) {
  constexpr std::size_t most_files = 8;
  if (text.empty()) return;
  std::erase_if(files_, [&](const File& file) { return file.name == name; });
  if (files_.size() == most_files) files_.pop_back();
  files_.insert(files_.begin(), {std::move(name), std::move(text)});
}

std::string LinesRead::origin_of(std::span<const Object> arguments) const {
  for (const bool is_whole : {true, false}) {
    for (const Object& argument : arguments) {
      if (!argument.is_string() || (!is_whole && argument.text().empty())) continue;
      for (const auto& [name, text] : files_) {
        const std::size_t line = line_with(text, argument.text(), is_whole ? "\n" : "\n\t ,;:\"");
        if (line == 0) continue;
        return fmt::format("the text is {}line {} of {}", is_whole ? "" : "in ", line, name);
      }
    }
  }
  return "";
}

}  // namespace upstar
