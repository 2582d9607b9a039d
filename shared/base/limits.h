// Sizes above any real use. Input past one is refused before the work starts. docs/limits.md lists them for users.
#pragma once

#include <cstdint>

namespace playheat::limits {

inline constexpr uint64_t kTriangles = 10'000'000;
inline constexpr uint64_t kVertices = 30'000'000;
inline constexpr uint64_t kNodes = 1'000'000;
/// Of the names and properties of a level's nodes.
inline constexpr uint64_t kNameBytes = 200'000'000;
inline constexpr uint64_t kConcaveCorners = 10'000;
inline constexpr uint64_t kFloorPoints = 3'000'000;
/// Seen from above. Open ground takes so few points that the limit on those would come only after a long search.
inline constexpr uint64_t kFloorSquareKilometres = 100;
inline constexpr uint64_t kMarkers = 20'000;
inline constexpr uint64_t kPaths = 1'000'000;
/// Of scene nodes, and of JSON.
inline constexpr uint64_t kNesting = 256;
/// Of any one file, before and after it is decompressed. Telemetry that the CLI streams is bounded by rows instead.
inline constexpr uint64_t kFileBytes = 1'000'000'000;
inline constexpr uint64_t kTelemetryRows = 1'000'000'000;

}  // namespace playheat::limits
