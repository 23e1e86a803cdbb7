#include "values/platform/linux/caps.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <sstream>
#include <string_view>
#include <vector>

namespace upstar {
namespace {

constexpr std::uint64_t no_cap = UINT64_MAX;

// A place where a hierarchy of groups can be read.
struct GroupMount {
  bool is_version_2;
  std::string top_group;  // in a container, often the container's own
  std::string folder;
};

bool lists(const std::string& controllers, const std::string& wanted) {
  return ("," + controllers + ",").find("," + wanted + ",") != std::string::npos;
}

// The kernel writes a space in a path as \040.
std::string unescaped_path(std::string_view text) {
  std::string path;
  for (std::size_t index = 0; index < text.size(); ++index) {
    char letter = text[index];
    if (letter == '\\' && index + 3 < text.size()) {
      std::from_chars(text.data() + index + 1, text.data() + index + 4, letter, 8);
      index += 3;
    }
    path += letter;
  }
  return path;
}

std::vector<GroupMount> group_mounts(const std::string& root, const std::string& controller) {
  std::vector<GroupMount> mounts;
  std::ifstream file(root + "/proc/self/mountinfo");
  for (std::string line; std::getline(file, line);) {
    // 40 36 0:36 / /sys/fs/cgroup/memory rw shared:9 - cgroup cgroup rw,memory
    const std::size_t dash = line.find(" - cgroup");
    if (dash == std::string::npos) continue;
    std::string skipped;
    std::string top_group;
    std::string folder;
    std::istringstream(line) >> skipped >> skipped >> skipped >> top_group >> folder;
    std::string type;
    std::string options;
    std::istringstream(line.substr(dash)) >> skipped >> type >> skipped >> options;
    if (type == "cgroup2" || lists(options, controller)) {
      mounts.push_back({type == "cgroup2", unescaped_path(top_group), unescaped_path(folder)});
    }
  }
  if (mounts.empty())
    return {{true, "/", "/sys/fs/cgroup"}, {false, "/", "/sys/fs/cgroup/" + controller}};
  return mounts;
}

// Empty for the top group itself, and for one that is out of sight or not known.
std::string own_group_below(const std::string& root, const GroupMount& mount,
                            const std::string& controller) {
  const std::string top = mount.top_group == "/" ? "" : mount.top_group;
  std::ifstream file(root + "/proc/self/cgroup");
  // 4:memory:/slurm/job_7 in version 1, and 0::/user.slice in version 2.
  for (std::string number, controllers, group; std::getline(file, number, ':') &&
                                               std::getline(file, controllers, ':') &&
                                               std::getline(file, group);) {
    const bool is_wanted =
        mount.is_version_2 ? controllers.empty() : lists(controllers, controller);
    if (is_wanted && group.starts_with(top + "/") && !(group + "/").starts_with("/../")) {
      return group.substr(top.size());
    }
  }
  return "";
}

// The file may be missing, or say "max".
std::uint64_t cap_in_file(const std::string& path) {
  std::uint64_t bytes = 0;
  return std::ifstream(path) >> bytes ? bytes : no_cap;
}

std::uint64_t cap_of_group(const std::string& folder, bool is_version_2) {
  if (!is_version_2) return cap_in_file(folder + "/memory.limit_in_bytes");
  // Past memory.high the kernel does not kill a process, but all but stops it.
  return std::min(cap_in_file(folder + "/memory.max"), cap_in_file(folder + "/memory.high"));
}

// Version 1 also tells the least limit of the groups that are out of sight.
std::uint64_t inherited_cap(const std::string& folder) {
  std::ifstream file(folder + "/memory.stat");
  std::uint64_t bytes = 0;
  for (std::string name; file >> name >> bytes;) {
    if (name == "hierarchical_memory_limit") return bytes;
  }
  return no_cap;
}

// Both are in microseconds. With no quota, the first is "max" or -1.
std::uint64_t cores_of_group(const std::string& folder, bool is_version_2) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (is_version_2) {
    std::ifstream(folder + "/cpu.max") >> quota >> period;
  } else {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? static_cast<std::uint64_t>((quota - 1) / period + 1) : no_cap;
}

}  // namespace

std::size_t mappable_bytes() {
  rlim_t least = SIZE_MAX;
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    if (getrlimit(resource, &limit) == 0) least = std::min(least, limit.rlim_cur);
  }
  return static_cast<std::size_t>(least);
}

std::uint64_t control_group_bytes(const std::string& root) {
  std::uint64_t least = no_cap;
  for (const GroupMount& mount : group_mounts(root, "memory")) {
    const std::string top = root + mount.folder;
    std::string group = own_group_below(root, mount, "memory");
    if (!mount.is_version_2) least = std::min(least, inherited_cap(top + group));
    for (;; group.erase(group.rfind('/'))) {
      least = std::min(least, cap_of_group(top + group, mount.is_version_2));
      if (group.empty()) break;
    }
  }
  return least;
}

std::uint64_t control_group_cores(const std::string& root) {
  std::uint64_t least = no_cap;
  for (const GroupMount& mount : group_mounts(root, "cpu")) {
    const std::string top = root + mount.folder;
    for (std::string group = own_group_below(root, mount, "cpu");; group.erase(group.rfind('/'))) {
      least = std::min(least, cores_of_group(top + group, mount.is_version_2));
      if (group.empty()) break;
    }
  }
  return least;
}

}  // namespace upstar
