// Which game a .bsp is for, and what all of them share.
#include "import/quake/formats.h"
#include "import/quake/lumps.h"
#include "import/quake/map_text.h"
#include "table/cells.h"

namespace playheat::quake {
namespace {

struct OtherGame {
  std::string_view magic;
  uint32_t version;  ///< 0 for any.
  std::string_view name;
};

constexpr auto kOtherGames = std::to_array<OtherGame>({
    {"IBSP", 38, "Quake 2"},
    {"QBSP", 0, "Quake 2"},
    {"IBSP", 41, "Daikatana"},
    {"IBSP", 47, "Return to Castle Wolfenstein or Enemy Territory"},
    {"IBSP", 59, "Call of Duty"},
    {"IBSP", 4, "Call of Duty 2"},
    {"IBSP", 22, "Call of Duty 4"},
    {"VBSP", 0, "Source (Half-Life 2, Counter-Strike: Source, Team Fortress 2)"},
    {"PSBV", 0, "Source for consoles"},
    {"rBSP", 0, "Titanfall or Apex Legends"},
    {"RBSP", 0, "Raven (Jedi Knight, Soldier of Fortune 2) or SiN"},
    {"FBSP", 0, "Warsow or Warfork"},
    {"2015", 0, "Medal of Honor"},
    {"EALA", 0, "Medal of Honor"},
    {"FAKK", 0, "Heavy Metal: F.A.K.K. 2 or Alice"},
    {"EF2!", 0, "Elite Force 2"},
    {" 46Q", 0, "Quake 64"},
});

[[noreturn]] void refuse_game(std::string_view name) {
  fail(Fault::bad_input, "this is a ", name,
       " map. Only the .bsp files of Quake, Half-Life and Quake 3 are read: export a mesh from its editor.");
}

/// Wolfenstein has the same version, but not Quake Live's 18th lump of advertisements.
bool is_quake_live(std::string_view file) {
  ByteReader entry(file, 8 + 17 * 8);
  const uint64_t start = entry.next<uint32_t>(), size = entry.next<uint32_t>();
  const std::string entities = lower_case(Lump(file, 8, "entities").name(0, file.size()));
  return start >= entry.offset() && start + size <= file.size() && size % 128 == 0 &&
         entities.find("\"team_wolf_") == std::string::npos && entities.find("\"script_m") == std::string::npos;
}

/// Hexen 2 has Quake's version, and eight hulls in a model where Quake has four and the count of its faces.
bool is_hexen2(std::string_view file) {
  const Lump models(file, 4 + 14 * 8, "models");
  return models.size() > 0 && models.size() % 80 == 0 && (models.size() % 64 != 0 || models.get(60) == 0);
}

}  // namespace

Lump::Lump(std::string_view file, size_t entry, std::string_view name, size_t record_size)
    : name_(name), record_size_(record_size) {
  ByteReader header(file, entry);
  const uint64_t start = header.next<uint32_t>(), size = header.next<uint32_t>();
  if (size == 0) return;
  if (start + size > file.size())
    fail_cut_off("its ", name, " lump ends at byte ", start + size, ", of only ", file.size());
  if (size % record_size != 0) refuse("is not a whole number of ", record_size, "-byte records");
  bytes_ = file.substr(start, size);
}

const char* Lump::at(int64_t record, size_t offset, size_t size) const {
  if (record < 0 || static_cast<uint64_t>(record) * record_size_ + offset + size > bytes_.size()) {
    refuse("has no record ", record);
  }
  return bytes_.data() + record * record_size_ + offset;
}

Vec3d Lump::point(int64_t record, size_t offset) const {
  const Vec3d p{get<float>(record, offset), get<float>(record, offset + 4), get<float>(record, offset + 8)};
  if (!in_world(p)) refuse("has an impossible point in record ", record);
  return p;
}

Plane Lump::plane(int64_t record) const {
  const Vec3d normal = point(record);
  const double size = length(normal), offset = get<float>(record, 12);
  if (std::abs(size - 1) > 0.1 || !std::isfinite(offset)) refuse("has an impossible plane in record ", record);
  return {normal / size, offset / size};
}

std::string_view Lump::name(int64_t record, size_t longest) const {
  const std::string_view all = bytes_.substr(at(record, 0, 1) - bytes_.data(), longest);
  return all.substr(0, all.find('\0'));
}

std::vector<Entity> entities_in(const Lump& lump, const std::function<void(int64_t model, Entity&)>& add_model) {
  std::vector<Entity> entities;
  for (MapEntity& next : within("the entities lump", [&] { return parse_entities(lump.name(0, lump.size())); })) {
    Entity& entity = entities.emplace_back(std::move(next.entity));
    const std::string_view model = entity.value("model");
    if (entities.size() == 1) {
      entity.type = "worldspawn";
      add_model(0, entity);
    } else if (model.starts_with('*') && in_world(entity.origin)) {
      add_model(whole(parse_number(model.substr(1)).value_or(-1)), entity);
      // A model is stored about its entity's origin.
      for (Face& face : entity.faces) face.corners = moved(std::move(face.corners), entity.origin);
      for (Volume& volume : entity.volumes) {
        volume.box = {volume.box.low + narrowed(entity.origin), volume.box.high + narrowed(entity.origin)};
        for (Polygon& side : volume.sides) side = moved(std::move(side), entity.origin);
      }
    }
  }
  return entities;
}

World bsp_world(std::string_view contents, const Host& host, Budget& budget) {
  const std::string_view magic = ByteReader(contents).take(4);
  const auto first = ByteReader(contents).next<uint32_t>(), version = ByteReader(contents, 4).next<uint32_t>();
  if (magic == "IBSP" && (version == 46 || (version == 47 && is_quake_live(contents)))) {
    return quake3_world(contents, host, budget);
  }
  if (first == 29 || first == 30 || magic == "BSP2" || magic == "2PSB") {
    if (first != 30 && is_hexen2(contents)) refuse_game("Hexen 2");
    return quake_world(contents, budget);
  }
  for (const OtherGame& game : kOtherGames) {
    if (game.magic == magic && (game.version == 0 || game.version == version)) refuse_game(game.name);
  }
  if (magic == "IBSP") refuse_game(text("version ", version, " IBSP"));
  fail(Fault::bad_input, "this is not a .bsp of Quake, Half-Life or Quake 3: it starts with none of their versions.");
}

}  // namespace playheat::quake
