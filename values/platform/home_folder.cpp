#include <cstdlib>

#include "values/platform/files.hpp"

namespace upstar::files {

std::string home_folder() {
  const char* home = std::getenv("HOME");
  return home == nullptr ? "" : home;
}

}  // namespace upstar::files
