#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

// The caps that Linux can put on a process. Where there is none, each is the most that its
// type can hold.
namespace upstar {

// What `ulimit` lets this process map.
std::size_t mappable_bytes();

// The least limit of this process's control group and of those above it, in either version.
// /proc and /sys are looked for in the folder `root`.
std::uint64_t control_group_bytes(const std::string& root = "");

// The same for its quota of processor time, in cores, rounded up.
std::uint64_t control_group_cores(const std::string& root = "");

}  // namespace upstar
