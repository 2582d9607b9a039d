// Files and folders that are not to outlast a failure or an interrupt.
#pragma once

#include "io/files.h"

namespace playheat::cli {

/// While one exists, `write_file` only writes drafts, and `finish` puts them all in place. Otherwise they are removed,
/// with the folders that `make_folder` made. For the main thread.
class AllOrNone {
 public:
  AllOrNone();
  AllOrNone(const AllOrNone&) = delete;
  AllOrNone& operator=(const AllOrNone&) = delete;
  ~AllOrNone();

  /// Within another, this leaves it to that one.
  void finish() const;

  /// Before it is made. A folder has no `target`.
  static void add(const fs::path& made, const fs::path& target = {});

 private:
  bool outermost_;
};

}  // namespace playheat::cli
