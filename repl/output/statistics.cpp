#include "repl/output/statistics.hpp"

#include <fmt/format.h>

#include "values/platform/memory.hpp"
#include "values/support/text.hpp"

namespace upstar::repl {
namespace {

// "1,234,567".
std::string grouped(std::uint64_t count) {
  return count < 1000 ? std::to_string(count)
                      : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string hit_rate(CacheCounts counts) {
  if (counts.lookups == 0) return "no look-ups";
  const double percent =
      100 * static_cast<double>(counts.hits) / static_cast<double>(counts.lookups);
  return fmt::format("{:.1f}% hits in {} look-ups", percent, counts.lookups);
}

}  // namespace

std::string progress_line(std::uint64_t positions, double seconds) {
  return fmt::format("{} positions, {} of memory, {:.1f} s (Ctrl-C stops)", grouped(positions),
                     size_text(resident_bytes()), seconds);
}

std::string cases_line(std::uint64_t done, std::uint64_t total) {
  return fmt::format("{} of {} cases, ", grouped(done), grouped(total));
}

std::string statistics_table(Engine& engine, double seconds) {
  const StoreStatistics store = engine.store().statistics();
  return fmt::format(
      "time               {:.3f} s\n"
      "peak memory        {}\n"
      "values stored      {}\n"
      "positions visited  {}\n"
      "position cache     {}\n"
      "comparison cache   {}\n"
      "sum cache          {}",
      seconds, size_text(peak_resident_bytes()), store.values, engine.statistics().positions,
      hit_rate(engine.statistics().table), hit_rate(store.comparisons), hit_rate(store.sums));
}

}  // namespace upstar::repl
