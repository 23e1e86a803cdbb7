#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "lang/runtime/object.hpp"

namespace upstar {

// The first row and the first column are headings.
struct Table {
  struct Cell {
    std::string text;
    Object object{};
  };

  std::vector<std::vector<Cell>> rows;
};

// To a script a table is a string. This finds its cells again when that very string is shown.
class Tables {
 public:
  // The string for the table, with its columns lined up.
  Object add(Guard& guard, Table table);
  // Null unless the object came from add().
  std::shared_ptr<const Table> find(const Object& object) const;

 private:
  struct Entry {
    Object text;
    std::shared_ptr<const Table> table;
  };

  std::unordered_map<const Box*, Entry> entries_;
  std::size_t size_to_prune_ = 0;
};

}  // namespace upstar
