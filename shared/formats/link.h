// A sealed document as text: in a link, or in a page of its own.
// A link is the page's address with the fragment `#v1/KIND/BODY/CHECK`: see docs/formats.md.
#pragma once

#include "base/archive.h"

namespace playheat {

enum class LinkKind : uint8_t { whole, short_link, file };
constexpr auto enum_names(LinkKind /*tag*/) { return std::array{"whole", "short", "file"}; }

struct LinkBody {
  LinkKind kind = LinkKind::whole;
  Bytes bytes;                    ///< A sealed document, a short link's key, or a hosted file's address.
  std::optional<std::string> id;  ///< Of a short link's blob.
  PLAYHEAT_FIELDS(kind, bytes, id)
};

/// `base` is the page's address. Throws too_large if a browser could not open the link.
std::string write_link(std::string_view base, const LinkBody& body);
/// Nothing if `address` has no fragment. Throws cut_off, damaged, newer_version or too_large.
std::optional<LinkBody> read_link(std::string_view address);

/// A web page that needs no other file: `viewer`, which is the site's viewer.html, with a sealed document inside it.
std::string write_page(std::string_view viewer, std::string_view title, std::span<const uint8_t> document);

/// Whether an address means something else, or nothing, on any other computer.
bool works_only_here(std::string_view address);

}  // namespace playheat
