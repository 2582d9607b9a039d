// Binary glTF 2.0, as the Khronos Group specifies it.
#include "formats/heat_glb.h"

#include <nlohmann/json.hpp>

#include "display/heat_surface.h"
#include "display/legend.h"
#include "display/palette.h"
#include "floor/collision/edits.h"
#include "level/game.h"

namespace playheat {
namespace {

using nlohmann::json;

constexpr int kUnsignedShort = 5123, kUnsignedInt = 5125, kFloat = 5126;
constexpr int kArrayBuffer = 34962, kElementArrayBuffer = 34963;

/// Vertex colours in glTF are linear.
uint16_t linear_channel(float srgb) {
  const double linear = srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4);
  return static_cast<uint16_t>(std::lround(65535 * linear));
}

template <class T>
void put_items(Bytes& bytes, const T& items) {
  const auto* first = reinterpret_cast<const uint8_t*>(items.data());
  bytes.insert(bytes.end(), first, first + items.size() * sizeof(items[0]));
}

/// Where a place in the level's file must be in a glTF, for an editor to import the two alike.
Vec3d in_gltf(const EditorAxes& editor, Vec3d file) {
  Vec3d place = Frame{editor.up, editor.metres_per_unit}.upright(file);
  for (int turn = 0; turn < editor.quarter_turns % 4; ++turn) place = {place.z, place.y, -place.x};
  return place;
}

json triple(auto v) { return {v.x, v.y, v.z}; }

json& add_accessor(json& document, Bytes& binary, const auto& items, std::string_view type, int component, int target) {
  const size_t start = binary.size(), view = document["bufferViews"].size();
  put_items(binary, items);
  document["buffers"][0]["byteLength"] = binary.size();
  document["bufferViews"].push_back(
      {{"buffer", 0}, {"byteOffset", start}, {"byteLength", binary.size() - start}, {"target", target}});
  return document["accessors"].emplace_back(
      json{{"bufferView", view}, {"type", type}, {"componentType", component}, {"count", items.size()}});
}

Bytes glb_container(const json& document, const Bytes& binary) {
  constexpr uint32_t kMagic = 0x46546c67, kJsonChunk = 0x4e4f534a, kBinaryChunk = 0x004e4942;
  std::string words = document.dump(-1, ' ', false, json::error_handler_t::replace);
  words.resize((words.size() + 3) / 4 * 4, ' ');
  const auto words_size = static_cast<uint32_t>(words.size()), binary_size = static_cast<uint32_t>(binary.size());
  Bytes glb;
  put_items(glb, std::array{kMagic, 2U, 28 + words_size + binary_size, words_size, kJsonChunk});
  put_items(glb, words);
  put_items(glb, std::array{binary_size, kBinaryChunk});
  put_items(glb, binary);
  return glb;
}

}  // namespace

Bytes heat_glb(const Evaluation& evaluation, std::string_view layer_id, std::string_view palette_id) {
  const Layer& layer = shown_layer(evaluation, layer_id);
  const Palette& palette = palette_named(palette_id);
  const HeatSurface surface = heat_surface(evaluation);
  const Frame& frame = evaluation.frame;
  check_metres_per_unit(frame.editor.metres_per_unit);
  // Far from the origin, floats are too coarse for vertices, so the node carries the distance.
  const Vec3d offset = length(frame.origin) > 4000 * evaluation.player.height ? frame.to_file({}) : Vec3d{};

  std::vector<Vec3> positions;
  std::vector<std::array<uint16_t, 4>> colours;
  Box box;
  for (size_t vertex = 0; vertex < surface.mesh.vertices.size(); ++vertex) {
    const Vec3 place = raised(surface.mesh.vertices[vertex], 0.01F * evaluation.player.height);
    const Vec3d p = in_gltf(frame.editor, frame.to_file(place) - offset);
    positions.push_back({static_cast<float>(p.x), static_cast<float>(p.y), static_cast<float>(p.z)});
    box.add(positions.back());
    const Vec3 colour = heat_colour(palette, layer, surface.value_at(vertex, layer.values));
    colours.push_back({linear_channel(colour.x), linear_channel(colour.y), linear_channel(colour.z), 65535});
  }

  json document = json::parse(R"({
    "asset": {"version": "2.0", "generator": "Playheat"},
    "extensionsUsed": ["KHR_materials_unlit"],
    "scene": 0,
    "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}, "indices": 2, "material": 0}]}],
    "materials": [{"name": "heat", "doubleSided": true, "pbrMetallicRoughness": {"metallicFactor": 0},
                   "extensions": {"KHR_materials_unlit": {}}}]})");
  Bytes binary;
  add_accessor(document, binary, positions, "VEC3", kFloat, kArrayBuffer)
      .update({{"min", triple(box.low)}, {"max", triple(box.high)}});
  add_accessor(document, binary, colours, "VEC4", kUnsignedShort, kArrayBuffer)["normalized"] = true;
  add_accessor(document, binary, surface.mesh.indices, "SCALAR", kUnsignedInt, kElementArrayBuffer);

  json& node = document["nodes"][0];
  node["name"] = text(evaluation.name, " heat ", layer.id);
  if (offset != Vec3d{}) node["translation"] = triple(in_gltf(frame.editor, offset));
  node["extras"] = {{"title", layer.title},
                    {"unit", layer.unit},
                    {"low", layer.low},
                    {"high", layer.high},
                    {"description", legend_of(layer, evaluation.card).caption}};
  return glb_container(document, binary);
}

Bytes edits_glb(const Frame& frame, const std::vector<Marker>& markers) {
  check_metres_per_unit(frame.editor.metres_per_unit);
  json document = json::parse(R"({
    "asset": {"version": "2.0", "generator": "Playheat"},
    "scene": 0,
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}]})");
  for (const Marker& marker : markers) {
    if (!is_edit(marker)) continue;
    const Vec3d a = in_gltf(frame.editor, marker.at), b = in_gltf(frame.editor, marker.to);
    const size_t node = document["nodes"].size();
    document["scenes"][0]["nodes"].push_back(node);
    document["nodes"].push_back(
        {{"name", text(name_of(marker.kind), '_', marker.name.empty() ? text(node + 1) : marker.name)},
         {"mesh", 0},
         {"translation", triple((a + b) / 2)},
         {"scale", {std::abs(b.x - a.x), std::abs(b.y - a.y), std::abs(b.z - a.z)}}});
  }
  if (!document.contains("nodes")) fail(Fault::bad_input, "the level has no block or opening to export.");
  std::array<Vec3, 8> cube;
  for (size_t i = 0; i < cube.size(); ++i) {
    for (int axis = 0; axis < 3; ++axis) cube[i][axis] = (i >> axis & 1U) == 0 ? -0.5F : 0.5F;
  }
  constexpr std::array<uint16_t, 36> kCorners{0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                              2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
  Bytes binary;
  add_accessor(document, binary, cube, "VEC3", kFloat, kArrayBuffer)
      .update({{"min", triple(cube.front())}, {"max", triple(cube.back())}});
  add_accessor(document, binary, kCorners, "SCALAR", kUnsignedShort, kElementArrayBuffer);
  return glb_container(document, binary);
}

}  // namespace playheat
