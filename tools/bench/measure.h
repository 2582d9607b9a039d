// Each measurement is a process of its own, so that none inherits another's memory. It prints "name<TAB>value" lines.
#pragma once

#include <cstring>
#include <functional>

#include "geometry/mesh.h"
#include "io/files.h"

namespace playheat::bench {

namespace fs = std::filesystem;
using Arguments = std::vector<std::string>;

double now_ms();
double time_ms(const std::function<void()>& work);
void report(std::string_view name, double value);

/// Arrays cross between us, JavaScript and Python as raw memory.
template <class T>
std::vector<T> read_array(const fs::path& file) {
  const std::vector<uint8_t> bytes = cli::read_bytes(file);
  std::vector<T> items(bytes.size() / sizeof(T));
  std::memcpy(items.data(), bytes.data(), items.size() * sizeof(T));
  return items;
}

void write_array(const fs::path& file, const auto& items) {
  cli::write_file(file, {reinterpret_cast<const uint8_t*>(items.data()), items.size() * sizeof(items[0])});
}

/// Every direction from every origin, as `prepare` left them in a folder.
struct Fans {
  explicit Fans(const fs::path& folder);

  std::vector<Triangle> triangles;
  std::vector<Vec3> origins, directions;
  float reach;
};

/// LEVEL FOLDER MODEL [GAME]: stores the level and its sight rays in the folder.
void prepare(const Arguments& arguments);
/// FOLDER BLOCKS CUTS: stores a square town, each face of it cut CUTS times each way.
void generate_town(const Arguments& arguments);
/// FOLDER DISTANCES_FILE
void our_rays(const Arguments& arguments);
void embree_rays(const Arguments& arguments);
/// FOLDER MODEL THREADS PATHS RUNS
void evaluation(const Arguments& arguments);
/// FOLDER MODEL: times edits beside fresh evaluations, and fails if their results differ.
void edits(const Arguments& arguments);
/// FOLDER
void floor_search(const Arguments& arguments);
/// FOLDER: how often the exposure layer is within 15% of brute force.
void exposure(const Arguments& arguments);
/// FOLDER: times FloorIndex and NearestPoints.
void searches(const Arguments& arguments);
/// FILE ROWS COLUMNS FACTORS: leaves the data in the file for the peer.
void learning(const Arguments& arguments);

}  // namespace playheat::bench
