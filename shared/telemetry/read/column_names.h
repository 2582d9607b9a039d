#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace playheat {

/// The names under which each of our columns may appear in a studio's tables.
class ColumnNames {
 public:
  /// Names are tried in the order that they were added, and then our own.
  void add(std::string_view ours, std::string theirs);
  /// The same, to be tried before all others.
  void prefer(std::string_view ours, std::string theirs);

  std::optional<size_t> find(std::span<const std::string> header, std::string_view ours) const;
  /// The same, but throws if there is none.
  size_t require(std::span<const std::string> header, std::string_view ours) const;

  /// Ours, if the user has given this column for one of ours, and otherwise its own.
  std::string ours_for(std::span<const std::string> header, size_t column) const;

  /// Every name for these columns, to find a header by.
  std::vector<std::string> spellings(const std::vector<std::string>& ours) const;
  bool spells(std::string_view name, const std::vector<std::string>& ours) const;

 private:
  std::map<std::string, std::vector<std::string>> added_;
};

}  // namespace playheat
