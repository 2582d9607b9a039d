#include "formats/codec/detail_codec.h"

#include "formats/codec/context_model.h"

namespace playheat {
namespace {

constexpr uint64_t kMostDescriptionBytes = 4'000'000, kMostPaths = 10'000, kMostPathPoints = 4'000'000;

}  // namespace

void code_description(RangeCoder& coder, Bytes& bytes) {
  bytes.resize(coder.code_size(bytes.size(), kMostDescriptionBytes, "bytes of names, markers and notes"));
  ContextModel model(coder, 64 * bytes.size());
  uint64_t recent = 0;
  for (uint8_t& byte : bytes) {
    const auto last = [&](unsigned count) {
      return context(recent << (64 - 8 * count) >> 32U, recent << (64 - 8 * count));
    };
    byte = model.byte(byte, {0, last(1), last(2), last(3), last(5), last(8)});
    recent = recent << 8U | byte;
  }
}

void code_reasons(RangeCoder& coder, const FloorScan& scan, std::vector<uint8_t>& codes) {
  if (coder.code_bits(!codes.empty(), 1) == 0) return;
  constexpr size_t kEach = Reasons::kPerPoint;
  codes.resize(kEach * scan.order.size());
  ContextModel guessed(coder, 4 * codes.size()), spelt(coder, codes.size());
  for (const uint32_t point : scan.order) {
    uint8_t* own = &codes[kEach * point];
    const auto of = [&](size_t side, size_t slot) {
      const uint32_t other = scan.earlier[point][side];
      return other == kNoPoint ? Reasons::kNone : codes[kEach * other + slot % kEach];
    };
    for (size_t slot = 0; slot < kEach; ++slot) {
      const std::array guesses{of(0, slot),     of(1, slot),     of(3, slot),     of(0, slot + 1), of(1, slot + 1),
                               of(0, slot + 2), of(1, slot + 2), of(3, slot + 1), of(3, slot + 2)};
      const uint8_t before = slot == 0 ? 0 : own[slot - 1];
      const size_t choice = ContextModel::guess(own[slot], guesses, [&](bool right, size_t i) {
        // Where each neighbour ranks this reason, and the one before it here.
        const auto places_of = [&](uint8_t code) {
          uint32_t places = 0;
          for (size_t side = 0; side < FloorScan::kSides; ++side) {
            places = 4 * places + (of(side, 0) == code ? 1 : of(side, 1) == code ? 2 : of(side, 2) == code ? 3 : 0);
          }
          return places;
        };
        const uint32_t facts = context(slot, std::count(own, own + slot, guesses[i]), guesses[i] == Reasons::kNone);
        const uint32_t places = places_of(guesses[i]);
        return guessed.flag(right, {context(facts, i), context(facts, places), context(facts, i, guesses[i], before),
                                    context(facts, places, slot == 0 ? 0 : places_of(before), i)});
      });
      own[slot] = choice < guesses.size()
                      ? guesses[choice]
                      : spelt.byte(own[slot], {context(slot), context(slot, before), context(guesses[0])});
    }
  }
}

// Each step is its rank among the walks from the last point, the straightest first.
void code_paths(RangeCoder& coder, const FloorScan& scan, std::vector<std::vector<uint32_t>>& paths) {
  constexpr size_t kWalksRanked = 16;
  paths.resize(coder.code_size(paths.size(), kMostPaths, "paths"));
  ContextModel ranks(coder, 2000 * paths.size()), leaps(coder, 200 * paths.size());
  uint64_t room = kMostPathPoints;
  std::vector<std::pair<int64_t, uint32_t>> ways;
  for (std::vector<uint32_t>& path : paths) {
    path.resize(coder.code_size(path.size(), room, "points in a path"));
    room -= path.size();
    int64_t rank = 0;
    for (size_t i = 0; i < path.size(); ++i) {
      const uint32_t last = i > 0 ? path[i - 1] : 0, before = i > 1 ? path[i - 2] : last;
      const auto walks = scan.walks.from(last);
      ways.clear();
      for (const Edge& edge : walks.first(std::min(walks.size(), kWalksRanked))) {
        int64_t swerve = 0;
        for (size_t axis = 0; axis < 2; ++axis) {
          swerve += std::abs(scan.centres[edge.to][axis] - 2 * scan.centres[last][axis] + scan.centres[before][axis]);
        }
        ways.emplace_back(swerve, edge.to);
      }
      std::ranges::sort(ways);
      const auto taken = std::ranges::find(ways, path[i], &std::pair<int64_t, uint32_t>::second);
      const uint32_t heading = context(sign_of(scan.centres[last][0] - scan.centres[before][0]),
                                       sign_of(scan.centres[last][1] - scan.centres[before][1]));
      rank = ranks.number(taken == ways.end() ? -1 : taken - ways.begin(),
                          {context(ways.size()), context(rank, heading), context(last, before)});
      const int64_t next = rank >= 0 && rank < std::ssize(ways)
                               ? ways[rank].second
                               : last + leaps.number(int64_t{path[i]} - last, {0, context(last)});
      if (next < 0 || next >= std::ssize(scan.order)) fail_damaged("a path leaves the floor");
      path[i] = static_cast<uint32_t>(next);
    }
  }
}

}  // namespace playheat
