// The tree of records in an FBX file, binary or text, in one form. It points into the file's contents.
#pragma once

#include "import/host.h"

namespace playheat {

struct FbxValue {
  std::string_view text;
  double number = 0;
  int64_t id = 0;  ///< The same number, whole: identifiers need all of 64 bits.
};

struct FbxRecord {
  std::string_view name;
  std::vector<FbxValue> values;
  std::vector<FbxRecord> children;
  std::string_view array;  ///< As it is stored. Most arrays are never needed.

  /// These give an empty one if there is none.
  const FbxRecord& operator[](std::string_view child) const;
  FbxValue value(size_t i) const { return i < values.size() ? values[i] : FbxValue{}; }
};

class FbxFile {
 public:
  FbxFile(std::string_view contents, const Host& host);

  const FbxRecord& root() const { return root_; }
  std::vector<double> numbers(const FbxRecord& record);

 private:
  const Host& host_;
  bool binary_;
  FbxRecord root_;
  uint64_t decoded_bytes_ = 0;
};

}  // namespace playheat
