#pragma once

#include <string>

#include "lang/runtime/object.hpp"
#include "lang/syntax/source.hpp"

namespace upstar {

// What running code asks of whoever compiles scripts.
class ScriptLoader {
 public:
  ScriptLoader() = default;
  ScriptLoader(const ScriptLoader&) = delete;
  ScriptLoader& operator=(const ScriptLoader&) = delete;
  virtual ~ScriptLoader() = default;

  // Gives the file's last result.
  virtual Object load(const std::string& path) = 0;
  virtual bool is_running_file() const = 0;
  // With a final slash, or empty.
  virtual std::string folder_of(const syntax::Source* source) const = 0;
};

}  // namespace upstar
