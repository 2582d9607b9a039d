#include "study/files/json_lines.h"

#include <deque>
#include <unordered_map>

#include "base/json.h"
#include "base/limits.h"
#include "study/files/text_file.h"
#include "table/cells.h"

namespace playheat {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Finds the values of a line without converting them, several times faster than a parser that builds them.
class LineScanner {
 public:
  /// Calls `value(path, words)` for each value and `done()` after each object. False where the line is not JSON.
  bool scan(std::string_view line, auto&& value, auto&& done) {
    left_ = line.starts_with(kByteOrderMark) ? line.substr(kByteOrderMark.size()) : line;
    unescaped_.clear();
    // A list of objects is read too, if each is on one line.
    for (take('['); take('{'); take(',')) {
      path_.clear();
      if (!members(value, 0)) return false;
      done();
    }
    take(']');
    return trimmed(left_).empty();
  }

 private:
  bool take(char mark) {
    while (left_.starts_with(' ') || left_.starts_with('\t') || left_.starts_with('\r')) left_.remove_prefix(1);
    if (!left_.starts_with(mark)) return false;
    left_.remove_prefix(1);
    return true;
  }

  /// After its opening quote.
  std::optional<std::string_view> string() {
    size_t end = 0;
    bool escaped = false;
    for (; end < left_.size() && left_[end] != '"'; ++end) {
      escaped = escaped || left_[end] == '\\';
      end += left_[end] == '\\';
    }
    if (end >= left_.size()) return std::nullopt;
    const std::string_view words = left_.substr(0, end);
    left_.remove_prefix(end + 1);
    if (!escaped) return words;
    const Json parsed = Json::parse(text('"', words, '"'), nullptr, false);
    if (!parsed.is_string()) return std::nullopt;
    return unescaped_.emplace_back(parsed.get<std::string>());
  }

  /// After the opening brace.
  bool members(auto&& value, size_t depth) {
    const size_t above = path_.size();
    do {
      if (take('}')) return true;
      const auto key = take('"') ? string() : std::nullopt;
      if (!key || !take(':')) return false;
      path_.resize(above);
      if (depth > 0) path_ += '.';
      path_ += *key;
      if (!any_value(value, depth + 1)) return false;
    } while (take(','));
    return take('}');
  }

  /// After the opening bracket. Three numbers are a position, and words are a list of events.
  bool elements(auto&& value, size_t depth) {
    const std::string_view start = left_;
    const size_t above = path_.size();
    std::array<std::string_view, 3> first;
    size_t count = 0;
    if (take(']')) return true;
    do {
      path_.resize(above);
      if (!any_value(Keep{count < 3 ? &first[count] : nullptr, above}, depth + 1)) return false;
      ++count;
    } while (take(','));
    path_.resize(above);
    if (count == 3 && first[0].find_first_of("-0123456789") == 0) {
      for (size_t axis = 0; axis < 3; ++axis) value(text(path_, '.', "xyz"[axis]), first[axis]);
    } else if (!first[0].empty()) {
      value(path_, start.substr(0, start.size() - left_.size()));
    }
    return take(']');
  }

  /// Keeps an element of a list, unless it is an object.
  struct Keep {
    std::string_view* kept;
    size_t path_size;

    void operator()(std::string_view path, std::string_view words) const {
      if (kept && path.size() == path_size) *kept = words;
    }
  };

  bool any_value(auto&& value, size_t depth) {
    if (depth > limits::kNesting) return false;
    if (take('{')) return members(value, depth);
    if (take('[')) return elements(value, depth);
    if (take('"')) {
      const auto words = string();
      if (words) value(path_, trimmed(*words));
      return words.has_value();
    }
    size_t end = 0;
    while (end < left_.size() && left_[end] != ',' && left_[end] != '}' && left_[end] != ']' && left_[end] != ' ')
      ++end;
    const std::string_view words = left_.substr(0, end);
    left_.remove_prefix(end);
    value(path_, words == "null" ? "" : words);
    return end > 0;
  }

  std::string_view left_;
  std::string path_;
  std::deque<std::string> unescaped_;
};

class JsonLines : public RecordFile {
 public:
  JsonLines(const FileSource& files, FilePath file) : files_(files), file_(std::move(file)) {
    constexpr size_t kMostKeys = 2000;
    row_noun = "line";
    std::unordered_map<std::string, size_t> by_key;
    scan(
        [&](std::string_view path, std::string_view /*words*/) {
          if (column_of(path)) return;
          if (spellings_.size() == kMostKeys)
            fail(Fault::too_large, "it has more than the limit of ", grouped(kMostKeys), " different keys.");
          const auto [column, fresh] = by_key.emplace(column_key(path), columns.size());
          if (fresh) columns.emplace_back(path);
          by_path_.emplace(path, spellings_.size());
          spellings_.push_back({std::string(path), column->second});
        },
        [](uint64_t /*line*/, bool /*whole*/) {});
    if (columns.empty()) fail(Fault::bad_input, "the table is empty.");
    is_time.resize(columns.size());
  }

  void for_each_row(std::span<const ReadAs> /*reads*/, std::span<Cell> cells,
                    const std::function<void(uint64_t)>& visit) const override {
    const auto clear = [&] { std::ranges::fill(cells.first(columns.size()), Cell{}); };
    clear();
    scan(
        [&](std::string_view path, std::string_view words) {
          if (const auto column = column_of(path)) cells[*column].words = words;
        },
        [&](uint64_t line, bool whole) {
          if (!whole) clear();
          visit(line);
          clear();
        });
  }

 private:
  struct Spelling {
    std::string path;
    size_t column;
    mutable size_t next = 0;  ///< What followed it last time. Most lines have their keys in one order.
  };

  std::optional<size_t> column_of(std::string_view path) const {
    if (spellings_.empty()) return std::nullopt;
    size_t& expected = spellings_[last_].next;
    if (spellings_[expected].path != path) {
      const auto found = by_path_.find(std::string(path));
      if (found == by_path_.end()) return std::nullopt;
      expected = found->second;
    }
    last_ = expected;
    return spellings_[last_].column;
  }

  /// A game that crashes leaves its last line unfinished, so that one alone may be broken.
  void scan(auto&& value, auto&& row) const {
    LineScanner scanner;
    uint64_t broken = 0;
    TextFile(files_, file_).for_each_line([&](std::string_view line, uint64_t number) {
      if (trimmed(line).empty()) return;
      if (broken > 0)
        fail(Fault::bad_input, "line ", broken, ": this is not JSON Lines, which has one whole object on each line.");
      if (!scanner.scan(line, value, [&] { row(number, true); })) broken = number;
    });
    if (broken > 0) row(broken, false);
  }

  const FileSource& files_;
  FilePath file_;
  std::vector<Spelling> spellings_;
  std::unordered_map<std::string, size_t> by_path_;
  mutable size_t last_ = 0;
};

}  // namespace

bool is_json_lines(std::string_view start) {
  if (start.starts_with(kByteOrderMark)) start.remove_prefix(kByteOrderMark.size());
  start = trimmed(start);
  if (start.starts_with('[')) start = trimmed(start.substr(1));
  return start.starts_with('{') && trimmed(start.substr(1)).starts_with('"');
}

std::unique_ptr<RecordFile> open_json_lines(const FileSource& files, const FilePath& file) {
  return std::make_unique<JsonLines>(files, file);
}

}  // namespace playheat
