#include "import/gltf_file.h"

#include <filesystem>

#include "import/bytes.h"
#include "table/escapes.h"

namespace playheat {
namespace {

[[noreturn]] void fail_version() { fail(Fault::bad_input, "this is not glTF 2.0. Export it as that."); }

/// The JSON and, in a GLB, the first buffer.
std::array<std::string_view, 2> chunks_of(std::string_view contents) {
  if (!contents.starts_with("glTF")) return {contents};
  if (contents.size() < 20) fail_cut_off("it ends in its header");
  const auto word_at = [&](size_t offset) { return uint64_t{stored_at<uint32_t>(&contents[offset])}; };
  if (word_at(4) != 2) fail_version();
  const uint64_t length = word_at(8);
  if (length > contents.size()) fail_cut_off("it has ", contents.size(), " of its ", length, " bytes");
  std::array<std::string_view, 2> chunks;
  for (size_t start = 20, i = 0; start <= length && i < chunks.size(); start += chunks[i++].size() + 8) {
    if (start + word_at(start - 8) > length) fail_damaged("a chunk runs past its end");
    chunks[i] = contents.substr(start, word_at(start - 8));
  }
  return chunks;
}

/// Embedded buffers and textures may be nearly all of the text, and the JSON parser is slow over them. This leaves
/// "data:#N" in place of each, where N is its place in `embedded`.
std::string without_embedded(std::string_view json, std::vector<std::string_view>& embedded) {
  constexpr std::string_view kStart = R"("data:)";
  std::string rest;
  for (size_t at = 0; (at = json.find(kStart)) != json.npos;) {
    const std::string_view uri = json.substr(at + 1, json.find('"', at + 1) - at - 1);
    const bool plain = uri.size() > 1000 && at > 0 && json[at - 1] != '\\' && uri.find('\\') == uri.npos;
    rest += json.substr(0, at + kStart.size());
    if (plain) rest += text('#', embedded.size());
    if (plain) embedded.push_back(uri);
    json.remove_prefix(at + (plain ? uri.size() + 1 : kStart.size()));
  }
  return rest += json;
}

Json gltf_json(std::string_view chunk) {
  try {
    return parse_settings(chunk);
  } catch (const Error& error) {
    if (error.fault() == Fault::too_large) throw;
    const size_t start = chunk.find_first_not_of(" \t\r\n");
    if (start == chunk.npos || chunk[start] != '{') fail_damaged("it does not start as a glTF file does");
    fail_cut_off("its JSON is incomplete or invalid");
  }
}

/// Whatever else a file requires may change its shapes in a way that we would miss.
void check_extensions(const Json& json) {
  constexpr std::array kKnown{"draco_mesh_compression",
                              "meshopt_compression",
                              "mesh_quantization",
                              "mesh_gpu_instancing",
                              "node_visibility",
                              "OMI_physics_",
                              "OMI_collider",
                              "KHR_physics_",
                              "KHR_implicit_shapes",
                              "GODOT_single_root",
                              "KHR_animation_pointer",
                              "KHR_xmp",
                              "_light",
                              "_audio",
                              "texture",
                              "material"};
  for (const Json& required : part_of(json, "extensionsRequired")) {
    const std::string name = required;
    const auto uses = [&](const char* list) { return part_of(json, list).dump().find(name) != name.npos; };
    if (std::ranges::any_of(kKnown, [&](const char* known) { return name.find(known) != name.npos; })) continue;
    if (std::ranges::any_of(std::array{"materials", "textures", "images", "samplers"}, uses) &&
        std::ranges::none_of(std::array{"nodes", "meshes", "accessors", "bufferViews", "buffers"}, uses))
      continue;
    fail(Fault::bad_input, "it requires the glTF extension ", excerpt(required),
         ", which Playheat can't read. Export it without that.");
  }
}

std::string base64_decoded(std::string_view coded) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<uint8_t, 256> values{};
  for (size_t i = 0; i < kDigits.size(); ++i) values[kDigits[i]] = i + 1;
  std::string bytes(coded.size() / 4 * 3 + 2, '\0');
  uint32_t bits = 0, held = 0, size = 0;
  for (const uint8_t digit : coded) {
    if (values[digit] == 0) continue;
    bits = bits << 6U | (values[digit] - 1U);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes[size++] = static_cast<char>(bits >> held);
  }
  bytes.resize(size);
  return bytes;
}

std::string load_buffer(std::string_view uri, std::span<const std::string_view> embedded, const Host& host) {
  size_t index = embedded.size();
  if (uri.starts_with("data:#")) std::from_chars(uri.data() + 6, uri.data() + uri.size(), index);
  if (index < embedded.size()) uri = embedded[index];
  if (uri.starts_with("data:")) return base64_decoded(uri.substr(uri.find(',') + 1));
  if (uri.starts_with("//") || uri.find("://") != uri.npos) {
    fail(Fault::bad_input,
         "its geometry is at a web address, and a level is never read from the network. Export it as one GLB.");
  }
  std::string name = percent_decoded(std::string(uri));
  std::ranges::replace(name, '\\', '/');
  auto path = std::filesystem::path(name).lexically_normal();
  // A level from someone else must not make us read, and then share, a file from elsewhere on this computer.
  if (path.is_absolute() || *path.begin() == ".." || name.find(':') != name.npos) path = path.filename();
  if (Host::Contents contents = host.beside(path.generic_string())) return std::move(*contents);
  fail(Fault::bad_input, "its geometry is in ", path.string(),
       ", which is not beside it. Keep both in one folder, and open them together.");
}

Scalar component_type(const Json& object) {
  // OpenGL's numbers for them, from GL_BYTE on.
  const uint64_t type = size_in(object, "componentType") - 5120;
  if (type > static_cast<uint64_t>(Scalar::float32)) fail_damaged("an accessor is of no known type");
  return static_cast<Scalar>(type);
}

/// A `stride` of 0 means tightly packed.
std::vector<double> strided(std::string_view bytes, uint64_t offset, uint64_t stride, Scalar type, uint64_t count,
                            size_t width) {
  const size_t size = size_of(type);
  if (stride == 0) stride = size * width;
  if (count > 0 && offset + (count - 1) * stride + size * width > bytes.size()) {
    fail_damaged("an accessor runs past the end of its data");
  }
  return scalars_in(bytes.substr(std::min<uint64_t>(offset, bytes.size())), type, count, width, stride);
}

}  // namespace

const Json& part_of(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

uint64_t size_in(const Json& object, const char* key, uint64_t usual) {
  const Json& value = part_of(object, key);
  if (value.is_null()) return usual;
  if (!value.is_number() || value < 0 || value > INT32_MAX) fail_damaged(key, " is ", excerpt(value));
  return value.get<uint64_t>();
}

GltfFile::GltfFile(std::string_view contents, const Host& host) : host_(host) {
  const auto [description, body] = chunks_of(contents);
  json_ = gltf_json(without_embedded(description, embedded_));
  body_ = body;
  const Json& version = part_of(part_of(json_, "asset"), "version");
  if (!version.is_string() || !version.get<std::string>().starts_with('2')) fail_version();
  check_extensions(json_);
}

const Json& entry_of(const Json& object, const char* list, const Json& index) {
  const Json& entries = part_of(object, list);
  if (!entries.is_array() || !index.is_number() || index < 0 || index >= entries.size()) {
    fail_damaged("it refers to number ", excerpt(index), " of its ", list, ", which it does not have");
  }
  return entries[index.get<size_t>()];
}

void GltfFile::spend(uint64_t bytes) {
  check_limit(decoded_bytes_ += bytes, limits::kFileBytes, "bytes once decompressed");
}

std::string_view GltfFile::buffer(const Json& index) {
  const Json& described = entry("buffers", index);
  const Json& uri = part_of(described, "uri");
  const bool apart = uri.is_string() && !uri.get_ref<const std::string&>().empty();
  if (apart && !loaded_.contains(&described))
    spend((loaded_[&described] = load_buffer(uri.get_ref<const std::string&>(), embedded_, host_)).size());
  const std::string_view bytes = apart ? loaded_[&described] : body_;
  if (const uint64_t length = size_in(described, "byteLength"); bytes.size() < length) {
    fail_cut_off("buffer ", excerpt(index), " has ", bytes.size(), " of its ", length, " bytes");
  }
  return bytes;
}

std::string_view GltfFile::range(const Json& view) {
  const std::string_view bytes = buffer(part_of(view, "buffer"));
  const uint64_t offset = size_in(view, "byteOffset"), length = size_in(view, "byteLength");
  if (offset + length > bytes.size()) fail_damaged("a buffer view runs past the end of its buffer");
  return bytes.substr(offset, length);
}

std::string GltfFile::unpack(const Json& meshopt) {
  const std::string_view packed = range(meshopt);
  const uint64_t count = size_in(meshopt, "count"), stride = size_in(meshopt, "byteStride");
  const Json &mode = part_of(meshopt, "mode"), &filter = part_of(meshopt, "filter");
  // The library takes these on trust.
  const bool attributes = mode == "ATTRIBUTES";
  const bool fits = attributes ? stride > 0 && stride <= 256 && stride % 4 == 0 : stride == 2 || stride == 4;
  if (!fits || (mode == "TRIANGLES" && count % 3 != 0) || (filter == "QUATERNION" && stride != 8) ||
      (filter == "EXPONENTIAL" && !attributes)) {
    fail_damaged("its meshopt data is not laid out as that extension requires");
  }
  spend(count * stride);
  // The other filters are for normals and colours.
  Host::Contents bytes =
      host_.meshopt(packed, count, stride, mode, filter == "QUATERNION" || filter == "EXPONENTIAL" ? filter : "NONE");
  if (!bytes) fail_damaged("its meshopt data cannot be decoded");
  return std::move(*bytes);
}

std::string_view GltfFile::view(const Json& index) {
  const Json& described = entry("bufferViews", index);
  for (const char* extension : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
    const Json& meshopt = extension_in(described, extension);
    if (meshopt.is_null()) continue;
    if (!loaded_.contains(&described)) loaded_.emplace(&described, unpack(meshopt));
    return loaded_[&described];
  }
  return range(described);
}

std::vector<double> GltfFile::values(const Json& index, size_t width) {
  const Json& accessor = entry("accessors", index);
  if (part_of(accessor, "type") != (width == 1 ? "SCALAR" : text("VEC", width))) {
    fail_damaged("accessor ", excerpt(index), " is of the wrong type");
  }
  const uint64_t count = size_in(accessor, "count");
  const Scalar type = component_type(accessor);
  spend(count * width * sizeof(double));
  const auto read = [&](const Json& source, Scalar stored, uint64_t elements, size_t numbers) {
    const Json& from = part_of(source, "bufferView");
    const uint64_t stride = size_in(entry("bufferViews", from), "byteStride");
    return strided(view(from), size_in(source, "byteOffset"), stride, stored, elements, numbers);
  };
  std::vector<double> values =
      accessor.contains("bufferView") ? read(accessor, type, count, width) : std::vector<double>(count * width);

  if (const Json& sparse = part_of(accessor, "sparse"); !sparse.is_null()) {
    const uint64_t changes = std::min(size_in(sparse, "count"), count);
    const Json& indices = part_of(sparse, "indices");
    const std::vector<double> places = read(indices, component_type(indices), changes, 1);
    const std::vector<double> changed = read(part_of(sparse, "values"), type, changes, width);
    for (size_t i = 0; i < changes; ++i) {
      if (whole(places[i]) >= count) fail_damaged("a sparse accessor changes an element that it does not have");
      std::copy_n(&changed[i * width], width, &values[whole(places[i]) * width]);
    }
  }
  if (part_of(accessor, "normalized") == true && type <= Scalar::uint16) {
    const double largest = std::array{INT8_MAX, UINT8_MAX, INT16_MAX, UINT16_MAX}[static_cast<size_t>(type)];
    for (double& value : values) value = std::max(value / largest, -1.0);
  }
  return values;
}

}  // namespace playheat
