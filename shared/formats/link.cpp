#include "formats/link.h"

#include "base/envelope.h"
#include "base/error.h"

namespace playheat {
namespace {

/// Firefox opens no address above 1,048,576 characters.
constexpr size_t kMaxLinkCharacters = 1'000'000;

std::string base64url(std::span<const uint8_t> bytes) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  std::string out;
  for (size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
    const size_t at = bit / 8;
    const unsigned pair = bytes[at] * 256U + (at + 1 < bytes.size() ? bytes[at + 1] : 0U);
    out += kDigits[(pair >> (10 - bit % 8)) & 63U];
  }
  return out;
}

}  // namespace

std::string whole_link(std::span<const uint8_t> document, std::string_view base) {
  const std::string checked = "v1/whole/" + base64url(document);
  const uint32_t check = crc32({reinterpret_cast<const uint8_t*>(checked.data()), checked.size()});
  std::string link = text(base.substr(0, base.find('#')), '#', checked, '/');
  for (int shift = 28; shift >= 0; shift -= 4) link += "0123456789abcdef"[(check >> shift) & 15U];
  if (link.size() > kMaxLinkCharacters) {
    fail(Fault::too_large, "the link would be too large: ", grouped(link.size()), " characters, and the limit is ",
         grouped(kMaxLinkCharacters), ". Use a short link, or host the .playheat file.");
  }
  return link;
}

}  // namespace playheat
