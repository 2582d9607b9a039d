#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace playheat {

/// Many lists of equal records that grow in turns. As vectors, a hundred thousand of them kept the allocator busier
/// than the parser.
class ChunkArena {
 public:
  struct List {
    uint32_t first_chunk = 0, last_chunk = 0;
    uint32_t size = 0;
  };

  /// Room for one more record. Every call gives the same `record_bytes`.
  std::byte* extend(List& list, size_t record_bytes);
  std::vector<std::byte> contents(List list) const;

  size_t bytes_used() const { return next_chunks_.size() * kChunkRecords * record_bytes_; }
  /// Ends every list, and keeps the memory for new ones.
  void clear() { next_chunks_.clear(); }

 private:
  static constexpr size_t kChunkRecords = 8, kSlabChunks = 1024;

  size_t offset_in_slab(uint32_t chunk) const { return chunk % kSlabChunks * kChunkRecords * record_bytes_; }

  size_t record_bytes_ = 0;
  std::vector<std::vector<std::byte>> slabs_;
  std::vector<uint32_t> next_chunks_;
};

}  // namespace playheat
