#pragma once

#include <string>
#include <string_view>

namespace upstar {

// Writes under a temporary name and then renames, so that a failure leaves any old file as it was.
// Throws an Error that says why it failed.
void write_file(const std::string& path, std::string_view content);

}  // namespace upstar
