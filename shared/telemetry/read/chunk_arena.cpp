#include "telemetry/read/chunk_arena.h"

#include <algorithm>

namespace playheat {

std::byte* ChunkArena::extend(List& list, size_t record_bytes) {
  record_bytes_ = record_bytes;
  const size_t place = list.size % kChunkRecords;
  if (place == 0) {
    const auto chunk = static_cast<uint32_t>(next_chunks_.size());
    next_chunks_.push_back(0);
    if (chunk / kSlabChunks == slabs_.size()) slabs_.emplace_back(kSlabChunks * kChunkRecords * record_bytes);
    (list.size == 0 ? list.first_chunk : next_chunks_[list.last_chunk]) = chunk;
    list.last_chunk = chunk;
  }
  ++list.size;
  return &slabs_[list.last_chunk / kSlabChunks][offset_in_slab(list.last_chunk) + place * record_bytes];
}

std::vector<std::byte> ChunkArena::contents(List list) const {
  std::vector<std::byte> bytes(list.size * record_bytes_);
  uint32_t chunk = list.first_chunk;
  for (size_t done = 0; done < list.size; done += kChunkRecords, chunk = next_chunks_[chunk]) {
    std::copy_n(&slabs_[chunk / kSlabChunks][offset_in_slab(chunk)],
                std::min<size_t>(kChunkRecords, list.size - done) * record_bytes_, &bytes[done * record_bytes_]);
  }
  return bytes;
}

}  // namespace playheat
