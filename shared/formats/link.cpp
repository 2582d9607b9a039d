#include "formats/link.h"

#include <algorithm>

#include "base/envelope.h"

namespace playheat {
namespace {

constexpr int kVersion = 1;
/// Firefox opens no address above 1,048,576 characters.
constexpr size_t kMaxCharacters = 1'000'000;
constexpr size_t kCheckDigits = 8, kIdDigits = 32, kKeyBytes = 32;
constexpr std::string_view kHex = "0123456789abcdef";
constexpr std::string_view kBase64Url = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void require_intact(bool intact) {
  if (!intact)
    fail(Fault::damaged, "this link is damaged: some of its characters have changed. Ask the sender for it again.");
}

void check_length(std::string_view link, std::string_view advice) {
  if (link.size() <= kMaxCharacters) return;
  fail(Fault::too_large, "this link is too large: ", grouped(link.size()), " characters, and the limit is ",
       grouped(kMaxCharacters), ". ", advice);
}

std::string to_base64url(std::span<const uint8_t> bytes) {
  std::string out;
  for (size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
    const size_t at = bit / 8;
    const unsigned pair = bytes[at] * 256U + (at + 1 < bytes.size() ? bytes[at + 1] : 0U);
    out += kBase64Url[(pair >> (10 - bit % 8)) & 63U];
  }
  return out;
}

Bytes from_base64url(std::string_view digits) {
  require_intact(digits.size() % 4 != 1 && digits.find_first_not_of(kBase64Url) == std::string_view::npos);
  Bytes bytes;
  for (size_t bit = 0; bit + 8 <= digits.size() * 6; bit += 8) {
    const size_t pair = kBase64Url.find(digits[bit / 6]) * 64 + kBase64Url.find(digits[bit / 6 + 1]);
    bytes.push_back(static_cast<uint8_t>(pair >> (4 - bit % 6)));
  }
  return bytes;
}

std::string check_of(std::string_view checked) {
  const uint32_t crc = crc32({reinterpret_cast<const uint8_t*>(checked.data()), checked.size()});
  std::string digits;
  for (int shift = 28; shift >= 0; shift -= 4) digits += kHex[(crc >> shift) & 15U];
  return digits;
}

/// Mail wraps long lines, and chat can take the punctuation after a link for part of it.
std::string tidied(std::string_view fragment) {
  std::string kept;
  const auto drop_code = [&](std::initializer_list<std::string_view> codes) {
    const bool found = kept.size() >= 3 && kept[kept.size() - 3] == '%' &&
                       std::ranges::count(codes, lower_case(kept.substr(kept.size() - 2))) > 0;
    if (found) kept.resize(kept.size() - 3);
    return found;
  };
  for (const char letter : fragment) {
    if (std::isspace(static_cast<unsigned char>(letter)) == 0) kept += letter;
    drop_code({"20", "0a", "0d"});
  }
  for (int i = 0; i < 3 && !kept.empty(); ++i) {
    if (!drop_code({"3e"}) && std::string_view(".,;:!?)]").find(kept.back()) != std::string_view::npos) kept.pop_back();
  }
  return kept;
}

/// Takes from `rest` all before `separator`, and that too.
std::string_view take_up_to(char separator, std::string_view& rest) {
  const std::string_view part = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  return part;
}

}  // namespace

std::string write_link(std::string_view base, const LinkBody& body) {
  const std::string checked =
      text('v', kVersion, '/', name_of(body.kind), '/', body.id ? *body.id + '.' : "", to_base64url(body.bytes));
  std::string link = text(take_up_to('#', base), '#', checked, '/', check_of(checked));
  check_length(link, "Use a short link, or host the .playheat file.");
  return link;
}

std::optional<LinkBody> read_link(std::string_view address) {
  std::string_view rest = address;
  take_up_to('#', rest);
  if (rest.empty()) return std::nullopt;
  check_length(address, "Ask the sender for a short link, or for the .playheat file.");
  const std::string fragment = tidied(rest);
  rest = fragment;
  const std::string_view version = take_up_to('/', rest), name = take_up_to('/', rest);
  std::string_view digits = take_up_to('/', rest);

  const bool numbered = version.starts_with('v') && fragment.find_first_not_of("0123456789", 1) == version.size();
  if (numbered && std::strtod(&fragment[1], nullptr) > kVersion) {
    fail(Fault::newer_version, "this link is from a newer version of Playheat (format ", version.substr(1, 9),
         "; this page reads up to ", kVersion, "). Update Playheat to open it.");
  }
  require_intact(text('v', kVersion).starts_with(version) && rest.find('/') == std::string_view::npos);
  if (rest.size() < kCheckDigits) {
    fail(Fault::cut_off,
         "this link is cut off: its end is missing. Chat and mail often shorten long links, so ask the sender for a "
         "short link or for the .playheat file.");
  }
  const std::optional<LinkKind> kind = enum_named<LinkKind>(name);
  require_intact(kind && rest == check_of(text(version, '/', name, '/', digits)));
  if (kind != LinkKind::short_link) return LinkBody{kind.value_or(LinkKind::whole), from_base64url(digits)};
  const std::string id(take_up_to('.', digits));
  const Bytes key = from_base64url(digits);
  require_intact(id.size() == kIdDigits && id.find_first_not_of(kHex) == std::string::npos && key.size() == kKeyBytes);
  return LinkBody{LinkKind::short_link, key, id};
}

std::string write_page(std::string_view viewer, std::string_view title, std::span<const uint8_t> document) {
  constexpr std::string_view kPlace = "<title>Playheat</title>";
  const size_t at = viewer.find(kPlace);
  if (at == std::string_view::npos) fail(Fault::bad_input, "this is not Playheat's viewer.");
  std::string plain;
  for (const char letter : title) plain += letter == '<' ? "&lt;" : letter == '&' ? "&amp;" : std::string(1, letter);
  return text(viewer.substr(0, at), "<title>", plain, R"( · Playheat</title><meta name="playheat-document" content=")",
              to_base64url(document), "\">", viewer.substr(at + kPlace.size()));
}

bool works_only_here(std::string_view address) {
  const std::string lower = lower_case(address);
  std::string_view rest = lower;
  const std::string_view scheme = take_up_to('/', rest);
  take_up_to('/', rest);
  const std::string host = text('.', rest.substr(0, rest.find_first_of(":/?#")));
  const bool loopback = host.starts_with(".127.") && host.find_first_not_of("0123456789.") == std::string::npos;
  return scheme == "file:" || loopback || host.ends_with(".localhost") || host.ends_with(".localhost.") ||
         host == ".0.0.0.0" || rest.starts_with("[::1]") || rest.starts_with("[::]");
}

}  // namespace playheat
