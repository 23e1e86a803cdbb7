#pragma once

#include "lang/runtime/host.hpp"

namespace upstar {

// A host with the machine's own files, as values/platform/files.hpp reads and writes them.
class FileHost : public Host {
 public:
  std::string expanded(std::string_view name) const override;
  bool is_same_file(const std::string& a, const std::string& b) const override;
  std::string read_file(Guard& guard, const std::string& path) override;
  void write_file(Guard& guard, const std::string& path, std::string_view content) override;
  void append_file(Guard& guard, const std::string& path, std::string_view content) override;
};

}  // namespace upstar
