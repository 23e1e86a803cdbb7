#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "games/heaps/table.hpp"

namespace upstar::heaps {
namespace {

// The tables of one engine. One that no rules refer to is kept for a while, since a script may well
// write the same rules again, and then freed.
class Tables {
 public:
  explicit Tables(Engine& engine) : guard_(engine.guard()) {}

  Table& of(const Rules& rules) {
    if (latest_ != nullptr) recount(*latest_);
    auto found = by_name_.find(rules.name);
    if (found == by_name_.end()) {
      make_room_for(rules.name);
      found = by_name_.try_emplace(rules.name, guard_, rules).first;
    }
    latest_ = &found->second;
    latest_->last_use = ++uses_;
    rules.table_claim = latest_->claim;
    return latest_->table;
  }

 private:
  static constexpr std::size_t least_spare_bytes = 4'000'000;
  static constexpr std::size_t most_names_remembered = 8192;

  struct Entry {
    Entry(Guard& guard, Rules rules) : table(guard, unclaimed(std::move(rules))) {}
    Table table;
    std::shared_ptr<const void> claim = std::make_shared<char>();
    std::size_t bytes = 0;
    std::uint64_t last_use = 0;
  };

  static RulesPtr unclaimed(Rules rules) {
    rules.table_claim = nullptr;
    return std::make_shared<const Rules>(std::move(rules));
  }

  void recount(Entry& entry) {
    bytes_ -= entry.bytes;
    entry.bytes = entry.table.rough_bytes();
    bytes_ += entry.bytes;
  }

  void make_room_for(const std::string& name) {
    // A script that goes round several rulesets should not work out their tables on each round.
    if (const auto freed = freed_bytes_.extract(std::hash<std::string>{}(name))) {
      spare_bytes_ += 2 * freed.mapped();
    }
    if (bytes_ > bytes_after_freeing_ * 3 / 2 + spare_bytes_) free_the_oldest();
  }

  void free_the_oldest() {
    latest_ = nullptr;
    std::vector<decltype(by_name_)::iterator> spare;
    for (auto entry = by_name_.begin(); entry != by_name_.end(); ++entry) {
      if (entry->second.claim.use_count() == 1) spare.push_back(entry);
    }
    std::ranges::sort(spare, std::greater(), [](auto entry) { return entry->second.last_use; });
    if (freed_bytes_.size() > most_names_remembered) freed_bytes_.clear();
    std::size_t kept = 0;
    for (const auto entry : spare) {
      if (kept < spare_bytes_) {
        kept += entry->second.bytes;
        continue;
      }
      freed_bytes_[std::hash<std::string>{}(entry->first)] = entry->second.bytes;
      bytes_ -= entry->second.bytes;
      by_name_.erase(entry);
    }
    bytes_after_freeing_ = bytes_;
  }

  Guard& guard_;
  std::unordered_map<std::string, Entry> by_name_;
  Entry* latest_ = nullptr;
  std::uint64_t uses_ = 0;
  std::size_t bytes_ = 0;
  std::size_t bytes_after_freeing_ = 0;
  std::size_t spare_bytes_ = least_spare_bytes;               // for tables that no rules refer to
  std::unordered_map<std::size_t, std::size_t> freed_bytes_;  // of late, by the hash of the name
};

}  // namespace

Table& Table::of(Engine& engine, const RulesPtr& rules) { return engine.memo<Tables>().of(*rules); }

}  // namespace upstar::heaps
