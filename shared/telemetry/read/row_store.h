// Groups rows by playthrough, whatever order they come in. Past a budget of memory it writes what it holds as one run,
// and later joins each playthrough's pieces from the runs: every row is written once and read once a pass.
#pragma once

#include <cmath>
#include <cstdint>
#include <functional>
#include <mutex>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/vec.h"
#include "telemetry/read/chunk_arena.h"

namespace playheat {

struct Sighting {
  double time;
  Vec3d position;
};

/// For a row that tells of an event, and has no position.
inline constexpr double kNowhere = 1e300;

/// Where engines keep a player who hasn't spawned. Some measure from the middle of the body.
inline bool is_origin(Vec3d at) { return at.x == 0 && at.y * at.z == 0 && std::abs(at.y + at.z) <= 2; }

enum class RowState : uint8_t { alive, dead, without_health, spectator };

/// A row's file and state, as the first of its values.
struct RowMark {
  static constexpr uint32_t kMostFiles = 1U << 22U;

  uint32_t file;
  RowState state;

  float value() const { return static_cast<float>(4 * file + static_cast<uint32_t>(state)); }
};

struct Rows {
  std::vector<Sighting> sightings;
  std::vector<float> values;  ///< For each row: its mark, then each other column, or NaN where it is missing.
  size_t width = 0;           ///< Values a row.

  size_t size() const { return sightings.size(); }
  float value(size_t row, size_t column) const { return values[row * width + column]; }
  RowMark mark(size_t row) const {
    const auto both = static_cast<uint32_t>(value(row, 0));
    return {both / 4, static_cast<RowState>(both % 4)};
  }
};

struct TrackKey {
  static constexpr char kIdEnd = '\x1F';

  std::string playthrough;
  std::string map;  ///< Empty unless the rows name it.
  std::string ids;  ///< In a playtest that has any of kIdColumns: each, followed by kIdEnd.

  auto operator<=>(const TrackKey&) const = default;
};

struct RowBatch {
  Rows rows;
  std::vector<std::pair<TrackKey, size_t>> stretches;  ///< Each with its number of rows.
};

/// Somewhere to put rows that don't fit in memory.
struct Overflow {
  size_t budget_bytes = SIZE_MAX;
  std::function<void(std::span<const std::byte>)> append;
  std::function<void(uint64_t offset, std::span<std::byte>)> read;
};

class RowStore {
 public:
  /// A track is held whole, and so is the list of them. Ten million rows is two days at 60 a second.
  static constexpr uint64_t kMostRowsInATrack = 10'000'000, kMostTracks = 5'000'000;

  explicit RowStore(Overflow overflow = {}) : overflow_(std::move(overflow)) {}

  /// Safe to call from several threads. Every batch has as many values a row. Throws too_large past a limit.
  void add(const RowBatch& batch);

  /// In order.
  std::vector<TrackKey> keys() const;
  uint64_t row_count(const TrackKey& key) const { return bins_.at(key).row_count; }
  /// Each file's rows keep their order.
  Rows rows(const TrackKey& key) const;

 private:
  struct Piece {
    uint64_t offset;
    size_t bytes;
  };
  struct Bin {
    uint64_t row_count = 0;
    ChunkArena::List held;
    /// Whose rows came next, last time. A log in order of time goes round its players in the same order.
    std::pair<const TrackKey, Bin>* successor = nullptr;
    std::vector<Piece> written;
  };
  struct HashKey {
    size_t operator()(const TrackKey& key) const {
      return std::hash<std::string>()(key.playthrough) + (key.ids.empty() ? 0 : 31 * std::hash<std::string>()(key.ids));
    }
  };

  Bin& bin_of(const TrackKey& key);
  size_t row_bytes() const { return sizeof(Sighting) + width_ * sizeof(float); }
  void write_run();

  Overflow overflow_;
  std::mutex mutex_;
  std::unordered_map<TrackKey, Bin, HashKey> bins_;
  std::pair<const TrackKey, Bin>* latest_ = nullptr;
  ChunkArena arena_;
  size_t width_ = 0;
  uint64_t total_rows_ = 0, written_bytes_ = 0;
};

}  // namespace playheat
