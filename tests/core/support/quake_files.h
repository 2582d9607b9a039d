// Writes small levels in the mappers' formats, and archives.
#pragma once

#include <array>
#include <cstring>
#include <map>
#include <vector>

#include "base/envelope.h"
#include "base/text.h"
#include "base/vec.h"

namespace playheat::testing {

struct Block {
  Vec3d low, high;
  std::string texture = "wall";

  /// Sides come in pairs for each axis, the high one first. Clockwise from outside, as the games have them.
  std::array<Vec3d, 4> side(int number) const {
    const int axis = number / 2, u = (axis + 1 + number % 2) % 3, v = 3 - axis - u;
    std::array<Vec3d, 4> corners{low, low, low, low};
    for (Vec3d& corner : corners) corner[axis] = number % 2 == 0 ? high[axis] : low[axis];
    corners[1][v] = corners[2][v] = high[v];
    corners[2][u] = corners[3][u] = high[u];
    return corners;
  }
};

/// 1024 by 256 units and 384 high, with its floor at 0.
inline const Block kHall{{0, 0, 0}, {1024, 256, 384}};

inline std::vector<Block> hall_walls(const std::string& texture = "wall") {
  std::vector<Block> walls;
  for (int side = 0; side < 6; ++side) {
    Block& wall = walls.emplace_back(Block{kHall.low - Vec3d{16, 16, 16}, kHall.high + Vec3d{16, 16, 16}, texture});
    (side % 2 == 0 ? wall.low : wall.high)[side / 2] = (side % 2 == 0 ? kHall.high : kHall.low)[side / 2];
  }
  return walls;
}

enum class Dialect : uint8_t { standard, valve, flagged, primitives };

inline std::string brush(const Block& block, Dialect dialect = Dialect::standard, const std::string& top = "") {
  std::string out = dialect == Dialect::primitives ? "{\nbrushDef\n{\n" : "{\n";
  for (int side = 0; side < 6; ++side) {
    for (int i = 0; i < 3; ++i) {
      const Vec3d p = block.side(side)[i];
      out += text("( ", p.x, ' ', p.y, ' ', p.z, " ) ");
    }
    if (dialect == Dialect::primitives) out += "( ( 0.03 0 0 ) ( 0 0.03 0 ) ) ";
    out += side == 4 && !top.empty() ? top : block.texture;
    out += std::array{" 0 0 0 1 1\n", " [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1\n", " 0 0 0 0.5 0.5 0 0 0\n",
                      " 0 0 0\n"}[static_cast<size_t>(dialect)];
  }
  return out + (dialect == Dialect::primitives ? "}\n}\n" : "}\n");
}

using Keys = std::map<std::string, std::string>;

inline std::string entity(const std::string& type, const Keys& keys = {}, const std::string& brushes = "") {
  std::string out = text("{\n\"classname\" \"", type, "\"\n");
  for (const auto& [key, value] : keys) out += text('"', key, "\" \"", value, "\"\n");
  return out + brushes + "}\n";
}

inline const std::string kSpawn = entity("info_player_deathmatch", {{"origin", "64 128 24"}});

/// The hall with more brushes, and a spawn at its western end.
inline std::string hall_map(const std::string& brushes = "", const std::string& texture = "wall",
                            Dialect dialect = Dialect::standard) {
  std::string walls;
  for (const Block& wall : hall_walls(texture)) walls += brush(wall, dialect);
  return entity("worldspawn", {}, walls + brushes) + kSpawn;
}

inline std::string packed(const auto&... values) {
  std::string bytes;
  (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
  return bytes;
}

inline std::string packed_point(Vec3d p) {
  return packed(static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z));
}

inline std::string padded(std::string bytes, size_t size) {
  bytes.resize(size);
  return bytes;
}

inline std::string with_lumps(std::string header, const std::vector<std::string>& lumps) {
  const size_t start = header.size() + 8 * lumps.size();
  std::string body;
  for (const std::string& lump : lumps) {
    header += packed(static_cast<int32_t>(start + body.size()), static_cast<int32_t>(lump.size()));
    body += lump;
  }
  return header + body;
}

/// Compiles blocks as Quake's and Half-Life's tools would: clip only in the hulls, and liquids only in the leaves.
class QuakeBsp {
 public:
  /// 29 or 30 as four bytes, BSP2 or 2PSB.
  explicit QuakeBsp(std::string magic) : magic_(std::move(magic)) {
    for (const int32_t contents : {-2, -1, -3, -5}) lumps_[10] += padded(packed(contents), by_format(28, 32, 44));
  }

  /// The first model is the world, which lies inside the hall.
  QuakeBsp& model(const std::vector<Block>& blocks) {
    const bool world = lumps_[14].empty();
    const int32_t first_face = faces_;
    if (world) add_faces(kHall, true);
    for (const Block& block : blocks) {
      if (block.texture != "clip" && block.texture != "skip") add_faces(block, false);
    }
    const double down = magic_[0] == 30 ? 18 : 24, up = magic_[0] == 30 ? 18 : 32;
    int32_t drawn = -2, hull = -1;
    for (const Block& block : blocks) {
      const bool liquid = block.texture[0] == '*' || block.texture[0] == '!';
      const int32_t leaf = !liquid ? -1 : block.texture.substr(1) == "lava" ? -4 : -3;
      if (block.texture != "clip" && block.texture != "vines") drawn = add_nodes(5, block, leaf, drawn);
      if (!liquid && block.texture != "vines") {
        hull = add_nodes(9, {block.low - Vec3d{16, 16, up}, block.high + Vec3d{16, 16, down}}, -2, hull);
      }
    }
    if (world) {
      drawn = add_nodes(5, kHall, drawn, -1);
      hull = add_nodes(9, {kHall.low + Vec3d{16, 16, down}, kHall.high - Vec3d{16, 16, up}}, hull, -2);
    }
    const Block& bounds = world ? kHall : blocks[0];
    const std::array hulls = magic_[0] == 30 ? std::array{-1, -1, hull} : std::array{hull, -1, -1};
    lumps_[14] += packed_point(bounds.low) + packed_point(bounds.high) + packed_point({});
    lumps_[14] += packed(drawn, hulls, 0, first_face, faces_ - first_face);
    return *this;
  }

  std::string file(const std::string& entities) {
    lumps_[0] = entity("worldspawn") + entities + '\0';
    lumps_[2] = packed(static_cast<int32_t>(names_.size()));
    for (size_t i = 0; i < names_.size(); ++i)
      lumps_[2] += packed(static_cast<int32_t>(4 + 4 * names_.size() + 40 * i));
    for (const std::string& name : names_) lumps_[2] += padded(name, 40);
    return with_lumps(magic_, lumps_);
  }

 private:
  size_t by_format(size_t narrow, size_t psb, size_t bsp2) const {
    return magic_ == "BSP2" ? bsp2 : magic_ == "2PSB" ? psb : narrow;
  }
  std::string number(size_t value) const { return packed(static_cast<int32_t>(value)).substr(0, by_format(2, 4, 4)); }

  void add_faces(const Block& block, bool inward) {
    lumps_[6] += padded("", 32) + packed(static_cast<int32_t>(names_.size()), 0);
    for (int side = 0; side < 6; ++side, ++faces_) {
      const int32_t first = 4 * faces_;
      for (int i = 0; i < 4; ++i) {
        lumps_[3] += packed_point(block.side(side)[i]);
        lumps_[12] += number(first + i) + number(first + (i + 1) % 4);
        // Edge 0 can't be negated, so the lump has a spare one before these.
        lumps_[13] += packed(inward ? -(first + 4 - i) : first + 1 + i);
      }
      lumps_[7] += number(0) + number(0) + packed(first) + number(4) + number(names_.size()) + packed(0, 0);
    }
    if (names_.empty()) lumps_[12].insert(0, number(0) + number(0));
    names_.push_back(block.texture);
  }

  int32_t add_nodes(size_t lump, const Block& block, int32_t inside, int32_t outside) {
    const size_t size = lump == 5 ? by_format(24, 32, 44) : by_format(8, 12, 12);
    for (int side = 0; side < 6; ++side) {
      Vec3d normal;
      normal[side / 2] = 1;
      const auto plane = static_cast<int32_t>(lumps_[1].size() / 20);
      lumps_[1] += packed_point(normal) + packed(static_cast<float>(block.side(side)[0][side / 2]), side / 2);
      const std::string children = side % 2 == 0 ? number(outside) + number(inside) : number(inside) + number(outside);
      inside = static_cast<int32_t>(lumps_[lump].size() / size);
      lumps_[lump] += padded(packed(plane) + children, size);
    }
    return inside;
  }

  std::string magic_;
  std::vector<std::string> lumps_{15};
  std::vector<std::string> names_;
  int32_t faces_ = 0;
};

class Quake3Bsp {
 public:
  static constexpr uint32_t kSolid = 1, kLava = 8, kPlayerClip = 0x10000, kTranslucent = 0x20000000, kNoDraw = 0x80;

  Quake3Bsp() {
    for (const Block& wall : hall_walls()) brush(wall);
  }

  Quake3Bsp& brush(const Block& block, uint32_t contents = kSolid, uint32_t surface = 0) {
    const int32_t own = shader(block.texture, contents, surface);
    lumps_[8] += packed(count(9, 8), 6, own);
    for (int side = 0; side < 6; ++side) {
      Vec3d normal;
      normal[side / 2] = side % 2 == 0 ? 1 : -1;
      lumps_[9] += packed(count(2, 16), own);
      lumps_[2] += packed_point(normal) + packed(static_cast<float>(dot(normal, block.side(side)[0])));
    }
    return *this;
  }

  /// Nine points are a patch, and three a triangle.
  Quake3Bsp& surface(const std::vector<Vec3d>& points, const std::string& texture) {
    const auto size = static_cast<int32_t>(points.size());
    const std::string start =
        packed(shader(texture, kSolid, 0), -1, size == 9 ? 2 : 3, count(10, 44), size, count(11, 4), 3);
    lumps_[13] += padded(start, 96) + packed(3, 3);
    lumps_[11] += packed(0, 1, 2);
    for (const Vec3d point : points) lumps_[10] += padded(packed_point(point), 44);
    return *this;
  }

  /// Makes a model of all that has been added since the last one.
  Quake3Bsp& model() {
    lumps_[7] += padded("", 24) + packed(surfaces_, count(13, 104) - surfaces_, brushes_, count(8, 12) - brushes_);
    surfaces_ = count(13, 104);
    brushes_ = count(8, 12);
    return *this;
  }

  std::string file(const std::string& entities, int32_t version = 46) {
    lumps_[0] = entity("worldspawn") + entities + '\0';
    lumps_.resize(version == 47 ? 18 : 17);
    return with_lumps("IBSP" + packed(version), lumps_);
  }

 private:
  int32_t count(size_t lump, size_t size) const { return static_cast<int32_t>(lumps_[lump].size() / size); }
  int32_t shader(const std::string& name, uint32_t contents, uint32_t surface) {
    lumps_[1] += padded("textures/" + name, 64) + packed(surface, contents);
    return count(1, 72) - 1;
  }

  std::vector<std::string> lumps_{17};
  int32_t surfaces_ = 0, brushes_ = 0;
};

using Files = std::vector<std::pair<std::string, std::string>>;

/// Every other file is deflated, as one stored block.
inline std::string zip_of(const Files& files) {
  std::string body, directory;
  uint16_t count = 0;
  for (const auto& [name, contents] : files) {
    const auto size = static_cast<uint16_t>(contents.size()), method = static_cast<uint16_t>(count++ % 2 == 0 ? 8 : 0);
    const std::string data = method == 8 ? '\1' + packed(size, static_cast<uint16_t>(~size)) + contents : contents;
    const uint32_t checksum = crc32({reinterpret_cast<const uint8_t*>(contents.data()), contents.size()});
    const std::string fields =
        packed(uint16_t{20}, uint16_t{0}, method, 0, checksum, static_cast<uint32_t>(data.size()), uint32_t{size},
               static_cast<uint32_t>(name.size()));
    directory += text(padded("PK\1\2", 6), fields, padded("", 10), packed(static_cast<uint32_t>(body.size())), name);
    body += text("PK\3\4", fields, name, data);
  }
  return text(body, directory, "PK\5\6",
              packed(0, count, count, static_cast<uint32_t>(directory.size()), static_cast<uint32_t>(body.size()),
                     uint16_t{0}));
}

inline std::string pak_of(const Files& files) {
  std::string body, directory;
  for (const auto& [name, contents] : files) {
    directory +=
        padded(name, 56) + packed(static_cast<int32_t>(12 + body.size()), static_cast<int32_t>(contents.size()));
    body += contents;
  }
  return text("PACK", packed(static_cast<int32_t>(12 + body.size()), static_cast<int32_t>(directory.size())), body,
              directory);
}

}  // namespace playheat::testing
