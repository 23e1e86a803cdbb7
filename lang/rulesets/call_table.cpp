#include "lang/rulesets/call_table.hpp"

#include <functional>
#include <utility>

#include "lang/rulesets/argument_key.hpp"

namespace upstar::rulesets {
namespace {

// Past this, an argument is more likely to be shared by many calls than to be a small board.
constexpr std::size_t longest_key_kept = 400;

std::uint64_t hash_of(std::string_view key) { return mix(std::hash<std::string_view>()(key)); }

}  // namespace

std::size_t CallTable::number_of(std::size_t function, std::span<const Object> arguments) {
  std::string key = std::move(spare_key_);
  key.clear();
  append_count(function, key);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (!append_argument(arguments[index], key)) throw Unfit{index};
  }
  spare_key_ = std::move(key);

  auto hash = static_cast<std::uint32_t>(hash_of(spare_key_));
  for (; const auto found = by_hash_.find(hash); ++hash) {
    if (key_at(*found) == spare_key_) return *found;
  }
  keys_.reserve(spare_key_.size());
  key_ends_.reserve(1);
  const std::size_t number = by_hash_.insert(hash, static_cast<std::uint32_t>(size()));
  keys_.append(spare_key_);
  key_ends_.push_back(keys_.size());
  return number;
}

bool CallTable::append_argument(const Object& argument, std::string& key) {
  std::optional<std::size_t> whole;
  if (argument.is_boxed() && !whole_.empty()) {
    const auto known = whole_by_address_.find(&argument.box<Box>());
    if (known != whole_by_address_.end()) whole = known->second;
  }
  if (!whole) {
    const std::size_t start = key.size();
    const KeyKind kind = append_key(engine_, argument, key);
    if (kind == KeyKind::none) return false;
    if (kind == KeyKind::readable && key.size() - start <= longest_key_kept) return true;
    whole = keep_whole(argument, std::string_view(key).substr(start));
    key.resize(start);
  }
  key += spare_tag;
  append_count(*whole, key);
  return true;
}

std::size_t CallTable::keep_whole(const Object& argument, std::string_view key) {
  std::uint64_t hash = hash_of(key);
  for (; const auto found = whole_by_hash_.find(hash); ++hash) {
    std::string other;
    append_key(engine_, whole_[*found], other);
    if (other == key) return *found;
  }
  whole_.push_back(argument);
  whole_by_hash_.insert(hash, whole_.size() - 1);
  return whole_by_address_[&argument.box<Box>()] = whole_.size() - 1;
}

std::string_view CallTable::key_at(std::size_t number) const {
  const std::size_t start = number == 0 ? 0 : key_ends_[number - 1];
  return {&keys_[start], key_ends_[number] - start};
}

CallTable::Call CallTable::call_at(std::size_t number) const {
  std::string_view key = key_at(number);
  Call call{static_cast<std::size_t>(read_count(key)), {}};
  while (!key.empty()) {
    if (key.front() == spare_tag) {
      key.remove_prefix(1);
      call.arguments.push_back(whole_[static_cast<std::size_t>(read_count(key))]);
    } else {
      call.arguments.push_back(read_key(engine_, key));
    }
  }
  return call;
}

}  // namespace upstar::rulesets
