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
  /// Calls `value(path, words)` for each value and `done()` after each object. False where the line is not JSON, after
  /// which it is of no more use.
  bool scan(std::string_view line, auto&& value, auto&& done) {
    if (line.starts_with(kByteOrderMark)) line.remove_prefix(kByteOrderMark.size());
    unescaped_.clear();
    if (scan_like_last(line, value)) {
      done();
      return true;
    }
    left_ = unshaped_ = line;
    shape_size_ = 0;
    size_t objects = 0;
    // A list of objects is read too, if each is on one line.
    for (take('['); take('{'); take(','), ++objects) {
      path_.clear();
      if (!members(value, 0)) return false;
      done();
    }
    take(']');
    ending_ = unshaped_;
    if (objects != 1) shape_size_ = 0;
    return trimmed(left_).empty();
  }

 private:
  struct Member {
    std::string before;  ///< All the text from the last value to this one.
    std::string key;
  };

  /// Most lines differ from the last only in their values. If this one doesn't, it has given only some of its own.
  bool scan_like_last(std::string_view line, auto&& value) {
    left_ = line;
    for (const auto& [before, key] : std::span(shape_).first(shape_size_)) {
      if (left_.size() <= before.size() || !left_.starts_with(before)) return false;
      left_.remove_prefix(before.size());
      const bool is_plain = left_[0] > ' ' && left_[0] != '{' && left_[0] != '[';
      if (!is_plain) path_ = key;
      if (!(is_plain ? plain_value(key, value) : any_value(value, 1))) return false;
    }
    return shape_size_ > 0 && left_ == ending_;
  }

  /// Of the top level, just before its value.
  void note_member() {
    skip_blanks();
    if (shape_size_ == shape_.size()) shape_.emplace_back();
    Member& member = shape_[shape_size_++];
    member.before = unshaped_.substr(0, unshaped_.size() - left_.size());
    member.key = path_;
  }

  void skip_blanks() {
    while (left_.starts_with(' ') || left_.starts_with('\t') || left_.starts_with('\r')) left_.remove_prefix(1);
  }

  bool take(char mark) {
    skip_blanks();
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
      if (depth == 0) note_member();
      if (!any_value(value, depth + 1)) return false;
      if (depth == 0) unshaped_ = left_;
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
      path_ += ".x";
      for (size_t axis = 0; axis < 3; ++axis, ++path_.back()) value(path_, first[axis]);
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
    return plain_value(path_, value);
  }

  bool plain_value(std::string_view path, auto&& value) {
    if (left_.starts_with('"')) {
      left_.remove_prefix(1);
      const auto words = string();
      if (words) value(path, trimmed(*words));
      return words.has_value();
    }
    size_t end = 0;
    while (end < left_.size() && left_[end] != ',' && left_[end] != '}' && left_[end] != ']' && left_[end] != ' ')
      ++end;
    const std::string_view words = left_.substr(0, end);
    left_.remove_prefix(end);
    value(path, words == "null" ? "" : words);
    return end > 0;
  }

  std::string_view left_;
  std::string path_;
  std::deque<std::string> unescaped_;
  std::vector<Member> shape_;  ///< Never shortened, so that its strings keep their room.
  size_t shape_size_ = 0;
  std::string ending_;
  std::string_view unshaped_;  ///< The line from the end of its last value.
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
