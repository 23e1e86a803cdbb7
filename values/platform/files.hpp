#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <system_error>

// The machine's files. Each function gives the reason for a failure, or no error.
namespace upstar::files {

// Called many times a second while a pipe or a device is not ready. It may throw, to give up.
using OnWait = std::function<void()>;

// Hands over the file in blocks, and an empty block for each moment of waiting.
std::error_code read(const std::string& path, const std::function<void(std::string_view)>& take);

// A failure leaves an ordinary file as it was. On Linux, the file keeps its mode, owner, links and
// attributes, and a name for one of the process's own streams, such as /dev/stdout, adds to it.
std::error_code write(const std::string& path, std::string_view content, const OnWait& on_wait);
std::error_code append(const std::string& path, std::string_view content, const OnWait& on_wait);

// For an open descriptor, which may be shared with other processes. It removes from `bytes` what it
// has written, so that nothing is lost or repeated if `on_wait` throws.
std::error_code write_to(int descriptor, std::string_view& bytes, const OnWait& on_wait);

bool are_same(const std::string& a, const std::string& b);

// Empty if the user has none.
std::string home_folder();

}  // namespace upstar::files
