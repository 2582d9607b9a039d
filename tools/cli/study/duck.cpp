#include "study/duck.h"

#include <mutex>

#include "base/error.h"

namespace playheat::cli {

void DuckQuery::give_up(const char* message) const {
  std::string cause = message ? message : "unknown error";
  cause = cause.substr(0, cause.find('\n'));
  if (const size_t at = cause.find(file_); !file_.empty() && at != std::string::npos)
    cause.replace(at, file_.size(), "...");
  const auto says = [&](std::string_view words) { return cause.find(words) != std::string::npos; };
  if (says("BROTLI")) {
    fail(Fault::bad_input,
         "the Parquet file is compressed with Brotli, which can't be read. Write it with snappy, zstd, gzip or lz4.");
  }
  if (says("BYTE_STREAM_SPLIT encoding is only")) {
    fail(Fault::bad_input,
         "the Parquet file has the byte-stream-split encoding on a column that is not of floats or doubles, which "
         "can't be read. "
         "Write it without, as with use_byte_stream_split=False.");
  }
  if (says("Not implemented"))
    fail(Fault::bad_input, "the Parquet file uses something that can't be read (", cause, ").");
  fail(Fault::damaged, "the Parquet file is cut off or damaged (", cause, ").");
}

duckdb_database DuckQuery::database() {
  static Owned<duckdb_database, duckdb_close> shared;
  static std::once_flag opened;
  std::call_once(opened, [] {
    Owned<duckdb_config, duckdb_destroy_config> config;
    bool sound = duckdb_create_config(&config.handle) == DuckDBSuccess;
    // Callers bring their own threads, a file each. Nothing is sorted or joined here, so nothing needs to spill.
    for (const auto& [name, value] : {std::pair{"autoinstall_known_extensions", "false"},
                                      {"autoload_known_extensions", "false"},
                                      {"threads", "1"},
                                      {"memory_limit", "2GB"},
                                      {"temp_directory", ""}}) {
      sound = sound && duckdb_set_config(config.handle, name, value) == DuckDBSuccess;
    }
    if (!sound || duckdb_open_ext(nullptr, &shared.handle, config.handle, nullptr) != DuckDBSuccess) {
      throw std::runtime_error("DuckDB could not be started.");
    }
  });
  return shared.handle;
}

DuckQuery::DuckQuery(const std::string& sql, std::string file) : file_(std::move(file)) {
  if (duckdb_connect(database(), &connection_.handle) != DuckDBSuccess) give_up("DuckDB refused a connection");
  if (duckdb_prepare(connection_.handle, sql.c_str(), &statement_.handle) != DuckDBSuccess) {
    give_up(duckdb_prepare_error(statement_.handle));
  }
  if (!file_.empty()) duckdb_bind_varchar(statement_.handle, 1, file_.c_str());
  if (duckdb_execute_prepared_streaming(statement_.handle, &result_.handle) != DuckDBSuccess) {
    give_up(duckdb_result_error(&result_.handle));
  }
}

void DuckQuery::for_each_chunk(const std::function<void(duckdb_data_chunk)>& visit) {
  while (true) {
    Owned<duckdb_data_chunk, duckdb_destroy_data_chunk> chunk;
    chunk.handle = duckdb_stream_fetch_chunk(result_.handle);
    if (!chunk.handle) break;
    visit(chunk.handle);
  }
  // A damaged page ends the stream just as the last one does.
  if (const char* error = duckdb_result_error(&result_.handle)) give_up(error);
}

}  // namespace playheat::cli
