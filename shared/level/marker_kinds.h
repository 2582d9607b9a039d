#pragma once

#include <algorithm>
#include <cstdint>

#include "base/record.h"

namespace playheat {

/// Files store these numbers, so a new kind goes at the end. Nothing else depends on their order.
enum class MarkerKind : uint8_t {
  spawn,
  objective,
  item,
  teleporter,
  jump_pad,
  ladder,
  lift,
  hazard,
  water,
  door,
  exit,
  key,
  enemy,
  lock,
  area,
  block,
  opening
};

enum class MarkerShape : uint8_t { point, link, box };
constexpr auto enum_names(MarkerShape /*tag*/) { return std::array{"point", "link", "box"}; }

struct MarkerTraits {
  std::string_view kind;
  MarkerShape shape;
  std::string_view at;  ///< What its first point is, as the page asks for it.
  std::string_view to;
  bool has_team = false;
  PLAYHEAT_FIELDS(kind, shape, at, to, has_team)
};

/// One a kind, in order.
inline constexpr auto kMarkerTraits = std::to_array<MarkerTraits>({
    {"spawn", MarkerShape::point, "where players start", "", true},
    {"objective", MarkerShape::point, "what players fight over", "", true},
    {"item", MarkerShape::point, "where the item lies", ""},
    {"teleporter", MarkerShape::link, "the way in", "the way out"},
    {"jump_pad", MarkerShape::link, "the pad", "where it throws players"},
    {"ladder", MarkerShape::link, "the foot of the ladder", "its top"},
    {"lift", MarkerShape::link, "where the lift starts", "where it arrives"},
    {"hazard", MarkerShape::box, "one corner of the hazard", "the opposite corner"},
    {"water", MarkerShape::box, "one corner of the water", "the opposite corner"},
    {"door", MarkerShape::box, "one corner of the door", "the opposite corner"},
    {"exit", MarkerShape::point, "where the level ends", ""},
    {"key", MarkerShape::point, "where the key lies", ""},
    {"enemy", MarkerShape::point, "where the enemy stands", ""},
    {"lock", MarkerShape::box, "one corner of the locked door", "the opposite corner"},
    {"area", MarkerShape::box, "one corner of the area", "the opposite corner"},
    {"block", MarkerShape::box, "one corner of the block", "the opposite corner"},
    {"opening", MarkerShape::box, "one corner of the opening", "the opposite corner"},
});

constexpr const MarkerTraits& traits_of(MarkerKind kind) { return kMarkerTraits[static_cast<size_t>(kind)]; }
constexpr bool is_link(MarkerKind kind) { return traits_of(kind).shape == MarkerShape::link; }
constexpr bool is_box(MarkerKind kind) { return traits_of(kind).shape == MarkerShape::box; }

constexpr auto enum_names(MarkerKind /*tag*/) {
  std::array<std::string_view, kMarkerTraits.size()> names;
  std::ranges::transform(kMarkerTraits, names.begin(), &MarkerTraits::kind);
  return names;
}

}  // namespace playheat
