// The tables of a .bsp. Every read is checked, and errors name the lump.
#pragma once

#include "import/bytes.h"
#include "import/host.h"
#include "import/quake/world.h"

namespace playheat::quake {

class Lump {
 public:
  /// `entry` is where the header gives the lump's place and length.
  Lump(std::string_view file, size_t entry, std::string_view name, size_t record_size = 1);

  size_t size() const { return bytes_.size() / record_size_; }

  /// A field of a record, by its offset.
  template <class T = int32_t>
  T get(int64_t record, size_t offset = 0) const {
    return stored_at<T>(at(record, offset, sizeof(T)));
  }
  Vec3d point(int64_t record, size_t offset = 0) const;
  Plane plane(int64_t record) const;
  /// Up to its first NUL.
  std::string_view name(int64_t record, size_t longest) const;
  [[noreturn]] void refuse(const auto&... cause) const {
    fail(Fault::damaged, "the file is damaged: its ", name_, " lump ", cause..., ". Compile it again.");
  }

 private:
  const char* at(int64_t record, size_t offset, size_t size) const;

  std::string_view bytes_, name_;
  size_t record_size_;
};

/// The entities, each with the faces and volumes that `add_model` gives it for its model's number.
std::vector<Entity> entities_in(const Lump& lump, const std::function<void(int64_t model, Entity&)>& add_model);

World quake_world(std::string_view file, Budget& budget);
World quake3_world(std::string_view file, const Host& host, Budget& budget);

}  // namespace playheat::quake
