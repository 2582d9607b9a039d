#include "formats/codec/context_model.h"

namespace playheat {
namespace {

constexpr uint32_t kNodes = 256, kConfidences = 4;
/// Log odds are in 256ths, and weights in 65,536ths.
constexpr int32_t kMostOdds = 2559, kMostWeight = 1 << 19;

struct Tables {
  std::array<uint16_t, 2 * kMostOdds + 1> chance_of_odds{};
  std::array<int16_t, 4096> odds_of_chance{};  ///< By a chance's top 12 bits.
  std::array<uint16_t, 256> rates{};           ///< How far a slot moves, by how often it has been seen.
  std::array<uint8_t, 256> confidences{};

  Tables() {
    constexpr uint64_t kOne = uint64_t{1} << 32U, kExpOfMinusOne256th = 4'278'222'805;
    uint64_t against = kOne;
    for (int32_t odds = 0; odds <= kMostOdds; ++odds, against = against * kExpOfMinusOne256th >> 32U) {
      const auto chance = static_cast<uint16_t>((kOne << 16U) / (kOne + against));
      chance_of_odds[kMostOdds + odds] = chance;
      chance_of_odds[kMostOdds - odds] = static_cast<uint16_t>(RangeCoder::kCertain - chance);
    }
    for (size_t i = 0; i < odds_of_chance.size(); ++i) {
      const auto index = std::ranges::lower_bound(chance_of_odds, 16 * i + 8) - chance_of_odds.begin();
      odds_of_chance[i] = static_cast<int16_t>(index - kMostOdds);
    }
    for (uint32_t seen = 0; seen < rates.size(); ++seen) {
      rates[seen] = static_cast<uint16_t>(32768 / (2 * seen + 3));
      confidences[seen] = static_cast<uint8_t>((seen > 2) + (seen > 8) + (seen > 40));
    }
  }
};

const Tables kTables;

}  // namespace

ContextModel::ContextModel(RangeCoder& coder, uint64_t predictions)
    : coder_(coder),
      memory_bits_(std::clamp(magnitude(static_cast<int64_t>(predictions)), 12, 20)),
      slots_((size_t{1} << memory_bits_) + kNodes),
      weights_(kNodes * kMostContexts * kConfidences, 1 << 14) {}

inline void ContextModel::Slot::learn(int32_t target) {
  chance = static_cast<uint16_t>(chance + (((target - chance) * kTables.rates[seen]) >> 14));
  seen += seen < 255;
}

/// The count is a constant so that the loops unroll, and all that they need stays in registers.
template <size_t kCount>
class ContextModel::Mixer {
 public:
  Mixer(ContextModel& model, Contexts contexts) : coder_(model.coder_), weights_(model.weights_.data()) {
    for (size_t i = 0; i < kCount; ++i) {
      const uint32_t hash = context(contexts.begin()[i], i);
      slots_[i] = &model.slots_[hash >> (32 - model.memory_bits_)];
      checks_[i] = static_cast<uint8_t>(hash >> 3U | 1U);
    }
  }

  bool operator()(bool bit, uint32_t node) const {
    std::array<int32_t*, kCount> weights{};
    std::array<int32_t, kCount> odds{};
    int64_t mixed = 0;
#pragma GCC unroll 6
    for (size_t i = 0; i < kCount; ++i) {
      const Slot& slot = claim(i, node);
      odds[i] = kTables.odds_of_chance[slot.chance >> 4U];
      weights[i] = &weights_[(node * kMostContexts + i) * kConfidences + kTables.confidences[slot.seen]];
      mixed += int64_t{*weights[i]} * odds[i];
    }
    const int32_t chance = kTables.chance_of_odds[kMostOdds + std::clamp<int64_t>(mixed >> 16, -kMostOdds, kMostOdds)];
    bit = coder_.code(bit, chance);

    const int32_t target = bit * (RangeCoder::kCertain - 1);
#pragma GCC unroll 6
    for (size_t i = 0; i < kCount; ++i) {
      *weights[i] =
          std::clamp(*weights[i] + ((odds[i] * (target - chance) + (1 << 14)) >> 15), -kMostWeight, kMostWeight);
      slots_[i][node].learn(target);
    }
    return bit;
  }

  bool by_first_alone(bool bit, uint32_t node) const {
    Slot& slot = claim(0, node);
    bit = coder_.code(bit, slot.chance | 32);
    slot.learn(bit * (RangeCoder::kCertain - 1));
    return bit;
  }

 private:
  Slot& claim(size_t i, uint32_t node) const {
    Slot& slot = slots_[i][node];
    if (slot.check != checks_[i]) slot = {RangeCoder::kCertain / 2, 0, checks_[i]};
    return slot;
  }

  RangeCoder& coder_;
  int32_t* weights_;
  std::array<Slot*, kCount> slots_{};
  std::array<uint8_t, kCount> checks_{};
};

auto ContextModel::with(Contexts contexts, auto&& code) {
  if (coder_.quick()) {
    return code(
        [mixer = Mixer<1>(*this, contexts)](bool bit, uint32_t node) { return mixer.by_first_alone(bit, node); });
  }
  switch (contexts.size()) {
    case 1:
      return code(Mixer<1>(*this, contexts));
    case 2:
      return code(Mixer<2>(*this, contexts));
    case 3:
      return code(Mixer<3>(*this, contexts));
    case 4:
      return code(Mixer<4>(*this, contexts));
    case 5:
      return code(Mixer<5>(*this, contexts));
    default:
      return code(Mixer<kMostContexts>(*this, contexts));
  }
}

bool ContextModel::flag(bool value, Contexts contexts) {
  return with(contexts, [&](const auto& decide) { return decide(value, 0); });
}

uint8_t ContextModel::byte(uint8_t value, Contexts contexts) {
  return with(contexts, [&](const auto& decide) {
    uint32_t node = 1;
    for (int bit = 7; bit >= 0; --bit) node = 2 * node + decide((value >> bit & 1) != 0, node);
    return static_cast<uint8_t>(node);
  });
}

// Whether it is 0, its sign, its length in unary, then its digits, of which the first two are modelled.
int64_t ContextModel::number(int64_t value, Contexts contexts) {
  return with(contexts, [&](const auto& decide) -> int64_t {
    if (decide(value == 0, 0)) return 0;
    const bool negative = decide(value < 0, 1);
    const auto size = static_cast<uint32_t>(value < 0 ? -value : value);
    int digits = 0;
    while (digits < 31 && decide(size >> digits > 1, 2 + 5 * digits + negative)) ++digits;
    uint32_t coded = 1;
    const int unmodelled = std::max(digits - 2, 0);
    for (int bit = digits - 1; bit >= unmodelled; --bit) {
      coded = 2 * coded + decide((size >> bit & 1U) != 0, 3 + 5 * digits + coded);
    }
    const int64_t whole = coded << unmodelled | coder_.code_bits(size, unmodelled);
    return negative ? -whole : whole;
  });
}

}  // namespace playheat
