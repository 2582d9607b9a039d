#include "telemetry/read/row_store.h"

#include <cstring>
#include <utility>

#include "base/error.h"
#include "base/limits.h"

namespace playheat {

RowStore::Bin& RowStore::bin_of(const TrackKey& key) {
  auto* entry = latest_ == nullptr ? nullptr : latest_->second.successor;
  if (entry == nullptr || entry->first != key) entry = &*bins_.try_emplace(key).first;
  if (latest_ != nullptr) latest_->second.successor = entry;
  latest_ = entry;
  return entry->second;
}

void RowStore::add(const RowBatch& batch) {
  if (batch.rows.sightings.empty()) return;
  const std::scoped_lock lock(mutex_);
  total_rows_ += batch.rows.sightings.size();
  if (total_rows_ > limits::kTelemetryRows) {
    fail(Fault::too_large, "the telemetry has more than the limit of ", grouped(limits::kTelemetryRows), " rows.");
  }
  width_ = batch.rows.values.size() / batch.rows.sightings.size();
  size_t row = 0;
  for (const auto& [key, count] : batch.stretches) {
    Bin& bin = bin_of(key);
    bin.row_count += count;
    if (bin.row_count > kMostRowsInATrack || bins_.size() > kMostTracks) {
      fail(Fault::too_large, "the telemetry is past the limit of ", grouped(kMostTracks), " playthroughs, or of ",
           grouped(kMostRowsInATrack),
           " rows in one. Check that the playthrough column names one player's one session.");
    }
    for (const size_t end = row + count; row < end; ++row) {
      std::byte* room = arena_.extend(bin.held, row_bytes());
      std::memcpy(room, &batch.rows.sightings[row], sizeof(Sighting));
      std::memcpy(room + sizeof(Sighting), &batch.rows.values[row * width_], width_ * sizeof(float));
    }
  }
  if (arena_.bytes_used() > overflow_.budget_bytes) write_run();
}

void RowStore::write_run() {
  // In the order of reading, so that each run is read from start to end.
  for (const TrackKey& key : keys()) {
    Bin& bin = bins_.at(key);
    if (bin.held.size == 0) continue;
    const std::vector<std::byte> bytes = arena_.contents(std::exchange(bin.held, {}));
    bin.written.push_back({written_bytes_, bytes.size()});
    overflow_.append(bytes);
    written_bytes_ += bytes.size();
  }
  arena_.clear();
}

std::vector<TrackKey> RowStore::keys() const {
  std::vector<TrackKey> keys;
  keys.reserve(bins_.size());
  for (const auto& entry : bins_) keys.push_back(entry.first);
  std::ranges::sort(keys);
  return keys;
}

Rows RowStore::rows(const TrackKey& key) const {
  const Bin& bin = bins_.at(key);
  std::vector<std::byte> bytes = arena_.contents(bin.held);
  bytes.insert(bytes.begin(), bin.row_count * row_bytes() - bytes.size(), {});
  size_t filled = 0;
  for (const Piece& piece : bin.written) {
    overflow_.read(piece.offset, std::span(bytes).subspan(filled, piece.bytes));
    filled += piece.bytes;
  }
  Rows rows{std::vector<Sighting>(bin.row_count), std::vector<float>(bin.row_count * width_), width_};
  for (size_t row = 0; row < bin.row_count; ++row) {
    const std::byte* stored = &bytes[row * row_bytes()];
    std::memcpy(static_cast<void*>(&rows.sightings[row]), stored, sizeof(Sighting));
    std::memcpy(&rows.values[row * width_], stored + sizeof(Sighting), width_ * sizeof(float));
  }
  return rows;
}

}  // namespace playheat
