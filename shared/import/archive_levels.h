// Which of an archive's files are its levels, and reading one of them.
#pragma once

#include "import/host.h"

namespace playheat {

/// By their names alone where that tells them apart, and otherwise by their paths.
std::vector<std::string> levels_in_archive(std::string_view contents, const Host& host);

/// `map` may be empty if there is only one.
Scene read_from_archive(std::string_view contents, const Host& host, std::string_view map);

}  // namespace playheat
