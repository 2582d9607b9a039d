// DuckDB's C API, with owners for its handles. It loads no extensions, so it can reach nothing but local files.
#pragma once

#include <duckdb.h>

#include <functional>
#include <string>

namespace playheat::cli {

/// A query on a connection of its own, whose result streams on the calling thread.
class DuckQuery {
 public:
  /// `file` stands for the `?` in `sql`, which never holds users' text. Whatever fails is blamed on the file.
  explicit DuckQuery(const std::string& sql, std::string file = "");

  size_t column_count() { return duckdb_column_count(&result_.handle); }
  std::string column_name(size_t column) { return duckdb_column_name(&result_.handle, column); }
  duckdb_type column_type(size_t column) { return duckdb_column_type(&result_.handle, column); }

  void for_each_chunk(const std::function<void(duckdb_data_chunk)>& visit);

 private:
  template <class Handle, void (*destroy)(Handle*)>
  struct Owned {
    Handle handle{};

    Owned() = default;
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { destroy(&handle); }
  };

  static duckdb_database database();
  [[noreturn]] void give_up(const char* message) const;

  std::string file_;
  Owned<duckdb_connection, duckdb_disconnect> connection_;
  Owned<duckdb_prepared_statement, duckdb_destroy_prepare> statement_;
  Owned<duckdb_result, duckdb_destroy_result> result_;
};

}  // namespace playheat::cli
