// Logistic mixing of adaptive predictions (Mahoney 2005, "Adaptive Weighing of Context Models for Lossless Data
// Compression"). It is all integer arithmetic, so every build reads every other's bytes.
#pragma once

#include <algorithm>
#include <bit>

#include "formats/codec/range_coder.h"

namespace playheat {

/// A hash of some things that both sides know already.
constexpr uint32_t context(auto... facts) {
  uint32_t hash = 0;
  ((hash = (std::rotl(hash, 13) + static_cast<uint32_t>(facts) + 1) * 0x9e3779b1U), ...);
  return hash;
}

/// How many binary digits a number's size has.
constexpr int magnitude(int64_t value) {
  return static_cast<int>(std::bit_width(static_cast<uint64_t>(value < 0 ? -value : value)));
}
constexpr int sign_of(int64_t value) { return (value > 0) - (value < 0); }

/// Learns one kind of value. Each context predicts it on its own, and those that have done well count for more.
class ContextModel {
 public:
  static constexpr size_t kMostContexts = 6;
  using Contexts = std::initializer_list<uint32_t>;

  /// It makes room for about `predictions`, up to a million. With too little it forgets, and compresses less.
  ContextModel(RangeCoder& coder, uint64_t predictions);

  bool flag(bool value, Contexts contexts);
  uint8_t byte(uint8_t value, Contexts contexts);
  /// Cheapest near 0. Its size is below 2^32.
  int64_t number(int64_t value, Contexts contexts);

  /// Asks of each distinct guess in turn whether it is `value`, with `ask(is_right, index)`. Gives the index of the
  /// right one, or the number of guesses.
  template <class T, size_t kGuesses>
  static size_t guess(T value, const std::array<T, kGuesses>& guesses, auto&& ask) {
    for (size_t i = 0; i < kGuesses; ++i) {
      const bool repeated = std::find(guesses.begin(), guesses.begin() + i, guesses[i]) != guesses.begin() + i;
      if (!repeated && ask(guesses[i] == value, i)) return i;
    }
    return kGuesses;
  }

 private:
  struct Slot {
    uint16_t chance;
    uint8_t seen;
    uint8_t check;

    void learn(int32_t target);
  };

  template <size_t kCount>
  class Mixer;
  /// Calls `code(decide)`. `decide(bit, node)` codes one of a value's yes-or-no questions, which are numbered below
  /// 256.
  auto with(Contexts contexts, auto&& code);

  RangeCoder& coder_;
  int memory_bits_;
  std::vector<Slot> slots_;
  std::vector<int32_t> weights_;
};

}  // namespace playheat
