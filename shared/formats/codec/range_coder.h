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

  struct OutOfRoom : std::exception {};

  /// For writing. Throws OutOfRoom as soon as there are more bytes than `room`.
  explicit RangeCoder(size_t room = SIZE_MAX) : room_(room) {}
  /// For reading.
  explicit RangeCoder(std::span<const uint8_t> bytes) : reading_(true), unread_(bytes) {
    for (int i = 0; i < 4; ++i) take_byte();
  }

  bool reading() const { return reading_; }

  /// Whether models from here on use only their first context: several times as fast, for a tenth more bytes.
  bool quick() const { return quick_; }
  void code_quick(bool quick) { quick_ = code_bits(quick, 1) != 0; }

  /// `chance` that the bit is set lies strictly between 0 and kCertain.
  bool code(bool bit, int32_t chance) {
    const uint32_t middle = low_ + static_cast<uint32_t>(uint64_t{high_ - low_} * static_cast<uint32_t>(chance) >> 16U);
    if (reading_) bit = window_ <= middle;
    // Masks, since a branch here could not be predicted.
    const uint32_t set = 0U - bit;
    high_ = (middle & set) | (high_ & ~set);
    low_ = (low_ & set) | ((middle + 1) & ~set);
    if ((low_ ^ high_) >> 24U == 0) pass_settled_bytes();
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
    for (int shift = 24; shift >= 0; shift -= 8) put_byte(low_ >> shift);
    return std::move(written_);
  }

  /// What follows all that has been read. A reader takes exactly the bytes that its writer gave.
  std::span<const uint8_t> unread() const { return unread_; }

 private:
  [[gnu::noinline]] void pass_settled_bytes() {
    while ((low_ ^ high_) >> 24U == 0) {
      reading_ ? take_byte() : put_byte(low_ >> 24U);
      low_ <<= 8U;
      high_ = high_ << 8U | 255U;
    }
  }

  void put_byte(uint32_t byte) {
    if (written_.size() == room_) throw OutOfRoom();
    written_.push_back(static_cast<uint8_t>(byte));
  }

  void take_byte() {
    if (unread_.empty()) fail_damaged("it ends in the middle of a value");
    window_ = window_ << 8U | unread_.front();
    unread_ = unread_.subspan(1);
  }

  bool reading_ = false, quick_ = false;
  size_t room_ = 0;
  uint32_t low_ = 0, high_ = ~0U, window_ = 0;
  std::span<const uint8_t> unread_;
  Bytes written_;
};

}  // namespace playheat
