// Binary arithmetic coding (Witten, Neal and Cleary 1987), a byte at a time and with no carries.
#pragma once

#include "base/archive.h"

namespace playheat {

[[noreturn]] inline void fail_damaged(std::string_view how) {
  fail(Fault::damaged, "this evaluation is damaged: ", how, ".");
}

/// One class goes both ways, so that each part of the format is written down once: its `code` functions store the
/// value that they are given, or ignore it and read one, and return it either way.
class RangeCoder {
 public:
  static constexpr int32_t kCertain = 1 << 16;

  /// For writing.
  RangeCoder() = default;
  /// For reading.
  explicit RangeCoder(std::span<const uint8_t> bytes) : reading_(true), unread_(bytes) {
    for (int i = 0; i < 4; ++i) take_byte();
  }

  bool reading() const { return reading_; }

  /// `chance` that the bit is set lies strictly between 0 and kCertain.
  bool code(bool bit, int32_t chance) {
    const uint32_t middle = low_ + static_cast<uint32_t>(uint64_t{high_ - low_} * static_cast<uint32_t>(chance) >> 16U);
    if (reading_) bit = window_ <= middle;
    (bit ? high_ : low_) = bit ? middle : middle + 1;
    while ((low_ ^ high_) >> 24U == 0) {
      reading_ ? take_byte() : written_.push_back(static_cast<uint8_t>(low_ >> 24U));
      low_ <<= 8U;
      high_ = high_ << 8U | 255U;
    }
    return bit;
  }

  /// `count` bits that are as likely set as not.
  uint32_t code_bits(uint32_t value, int count) {
    uint32_t coded = 0;
    while (count-- > 0) coded = 2 * coded + code((value >> count & 1U) != 0, kCertain / 2);
    return coded;
  }

  /// A size, which a reader refuses above `limit`.
  uint32_t code_size(size_t size, uint64_t limit, std::string_view noun) {
    const uint32_t coded = code_bits(static_cast<uint32_t>(size), 32);
    if (coded <= limit) return coded;
    fail(Fault::too_large, "this evaluation is too large: it has ", grouped(coded), ' ', noun, ", and the limit is ",
         grouped(limit), ".");
  }

  Bytes finish_writing() {
    for (int shift = 24; shift >= 0; shift -= 8) written_.push_back(static_cast<uint8_t>(low_ >> shift));
    return std::move(written_);
  }

  /// What follows all that has been read. A reader takes exactly the bytes that its writer gave.
  std::span<const uint8_t> unread() const { return unread_; }

 private:
  void take_byte() {
    if (unread_.empty()) fail_damaged("it ends in the middle of a value");
    window_ = window_ << 8U | unread_.front();
    unread_ = unread_.subspan(1);
  }

  bool reading_ = false;
  uint32_t low_ = 0, high_ = ~0U, window_ = 0;
  std::span<const uint8_t> unread_;
  Bytes written_;
};

}  // namespace playheat
