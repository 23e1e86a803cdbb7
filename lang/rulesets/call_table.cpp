#include "lang/rulesets/call_table.hpp"

#include <functional>
#include <utility>

#include "lang/rulesets/argument_key.hpp"
#include "lang/runtime/comparison.hpp"

namespace upstar::rulesets {

std::size_t CallTable::number_of(std::size_t function, std::span<const Object> arguments) {
  std::string key = std::move(spare_key_);
  key.clear();
  append_count(function, key);
  for (const Object& argument : arguments) {
    if (append_key(engine_, argument, key)) continue;
    key += spare_tag;
    append_count(keep_whole(argument), key);
  }
  spare_key_ = std::move(key);

  auto hash = static_cast<std::uint32_t>(mix(std::hash<std::string>()(spare_key_)));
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

std::size_t CallTable::keep_whole(const Object& argument) {
  const auto known = whole_by_address_.find(&argument.box<Box>());
  if (known != whole_by_address_.end()) return known->second;
  std::uint64_t hash = hash_by_form(engine_, argument);
  for (; const auto found = whole_by_hash_.find(hash); ++hash) {
    if (have_same_form(engine_, whole_[*found], argument)) return *found;
  }
  whole_.push_back(argument);
  whole_by_hash_.insert(hash, whole_.size() - 1);
  return whole_by_address_[&argument.box<Box>()] = whole_.size() - 1;
}

std::size_t CallTable::function_at(std::size_t number) const {
  std::string_view key = key_at(number);
  return static_cast<std::size_t>(read_count(key));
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
