#include "values/platform/workers.hpp"

namespace upstar {

std::size_t usable_cores() { return 1; }

std::unique_ptr<Workers> Workers::start(std::size_t /*count*/,
                                        const std::function<void(Line&)>& /*work*/) {
  return nullptr;
}

}  // namespace upstar
