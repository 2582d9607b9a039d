#pragma once

#include "base/archive.h"

namespace playheat::js {

struct NamedFile {
  std::string name;  ///< With its extension.
  Bytes bytes;
  PLAYHEAT_FIELDS(name, bytes)

  std::string_view words() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
};

}  // namespace playheat::js
