#pragma once

#include <map>

#include "base/json.h"
#include "import/host.h"

namespace playheat {

/// A count, index or offset: `usual` if the object has none.
uint64_t size_in(const Json& object, const char* key, uint64_t usual = 0);

/// A member, or null. Unlike Json::value it makes no copy.
const Json& part_of(const Json& object, const char* key);
inline const Json& extension_in(const Json& object, const char* name) {
  return part_of(part_of(object, "extensions"), name);
}

/// Throws if the object's list has no such entry.
const Json& entry_of(const Json& object, const char* list, const Json& index);

/// A glTF or GLB file's JSON, and the numbers that it describes. Buffers are read only when they are needed.
class GltfFile {
 public:
  GltfFile(std::string_view contents, const Host& host);

  const Json& json() const { return json_; }
  /// From one of the top-level lists, such as "nodes".
  const Json& entry(const char* list, const Json& index) const { return entry_of(json_, list, index); }

  /// The bytes of a buffer view, after meshopt's decoding if they need it.
  std::string_view view(const Json& index);
  /// An accessor's numbers, `width` an element, with its sparse changes made and its normalisation undone.
  std::vector<double> values(const Json& index, size_t width);

 private:
  std::string_view buffer(const Json& index);
  std::string_view range(const Json& view);
  std::string unpack(const Json& meshopt);
  void spend(uint64_t bytes);

  Json json_;
  std::string_view body_;
  std::vector<std::string_view> embedded_;
  const Host& host_;
  std::map<const Json*, std::string> loaded_;
  uint64_t decoded_bytes_ = 0;
};

}  // namespace playheat
