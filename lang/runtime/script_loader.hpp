#pragma once

#include <cstddef>
#include <string>
#include <string_view>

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
  // How many times that has been called.
  virtual std::size_t load_count() const = 0;
  // The object that the text spells as it would print. Throws Error for anything else, such as
  // code.
  virtual Object read_data(std::string_view text) = 0;
  // The same for any one expression, which must make no function, as its code is not kept.
  virtual Object evaluate(std::string_view text) = 0;
  virtual bool is_running_file() const = 0;
  // With a final slash, or empty.
  virtual std::string folder_of(const syntax::Source* source) const = 0;
};

}  // namespace upstar
