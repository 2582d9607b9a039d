#include "import/quake/world.h"

#include <numbers>

#include "import/words.h"
#include "table/cells.h"

namespace playheat::quake {
namespace {

double take_number(std::string_view& rest) { return std::clamp(parse_number(take_word(rest)).value_or(0), -1e9, 1e9); }

}  // namespace

std::string_view Entity::value(std::string_view key) const {
  const auto found = keys.find(key);
  return found == keys.end() ? std::string_view() : found->second;
}

double Entity::number(std::string_view key, double otherwise) const {
  const double first = vector(key).x;
  return first == 0 ? otherwise : first;
}

Vec3d Entity::vector(std::string_view key) const {
  std::string_view rest = value(key);
  return {take_number(rest), take_number(rest), take_number(rest)};
}

bool Entity::has_flag(uint32_t spawnflag) const {
  // Through a wider type, since Half-Life uses the top bit.
  std::string_view rest = value("spawnflags");
  const double flags = std::fmod(parse_number(take_word(rest)).value_or(0), 0x1p32);
  return (static_cast<uint64_t>(static_cast<int64_t>(flags)) & spawnflag) != 0;
}

Vec3d Entity::direction() const {
  const Vec3d degrees = number("angle") != 0 ? Vec3d{0, number("angle"), 0} : vector("angles");
  if (degrees == Vec3d{0, -1, 0}) return {0, 0, 1};
  if (degrees == Vec3d{0, -2, 0}) return {0, 0, -1};
  const Vec3d turn = degrees * (std::numbers::pi / 180);
  const Vec3d way{std::cos(turn.x) * std::cos(turn.y), std::cos(turn.x) * std::sin(turn.y), -std::sin(turn.x)};
  // As floats, so that it is the same with every maths library.
  return widened(narrowed(way + Vec3d{2, 2, 2})) - Vec3d{2, 2, 2};
}

Box Entity::box() const {
  Box all;
  for (const Face& face : faces) all.add(box_of(face.corners));
  for (const Volume& volume : volumes) all.add(volume.box);
  return all;
}

bool Entity::is_world() const { return is_among(type, "worldspawn func_group func_detail*"); }

bool is_among(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    const std::string_view entry = take_word(list);
    if (entry.ends_with('*') ? word.starts_with(entry.substr(0, entry.size() - 1)) : word == entry) return true;
  }
  return false;
}

}  // namespace playheat::quake
