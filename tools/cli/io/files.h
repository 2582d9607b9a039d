#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace playheat::cli {

namespace fs = std::filesystem;

/// These name the file in their errors, and refuse one above limits::kFileBytes.
std::vector<uint8_t> read_bytes(const fs::path& file);
std::string read_text(const fs::path& file);

/// From now on, `file` can't be written. The two readers above do this themselves.
void protect_input(const fs::path& file);

/// Replaces `file` whole or not at all, even if the disk fills or we are killed.
void write_file(const fs::path& file, std::span<const uint8_t> bytes);
void write_file(const fs::path& file, std::string_view contents);

/// Whether it is a GLB that Playheat exported.
bool is_own_glb(const fs::path& file);

/// For use before long work: throws if `file` could not be written at the end of it, is an input read so far, or is
/// somebody else's GLB.
void check_writable(const fs::path& file);

/// The file or folder of that name, in any letter case, or an empty path.
fs::path find_entry(const fs::path& folder, std::string_view name);

/// With its parents.
void make_folder(const fs::path& folder);

/// In lower case, with its dot.
std::string extension_of(const fs::path& file);

/// A model or font that ships with the command, found from the command's own place.
fs::path bundled_file(std::string_view path);

}  // namespace playheat::cli
