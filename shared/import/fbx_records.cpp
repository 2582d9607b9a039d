#include "import/fbx_records.h"

#include <charconv>

#include "import/bytes.h"
#include "import/words.h"

namespace playheat {
namespace {

constexpr uint64_t kMostFbxItems = 100'000'000;

void check_version(double version) {
  if (version >= 7000) return;
  fail(Fault::bad_input, "this is FBX version ", version, ", which is too old. Export it as FBX 2011 or later.");
}

class BinaryFbx {
 public:
  explicit BinaryFbx(std::string_view contents) : bytes_(contents, 23), version_(bytes_.next<uint32_t>()) {
    check_version(version_);
  }

  /// Up to `end`, or to the empty record that ends a list.
  std::vector<FbxRecord> records(uint64_t end, uint64_t depth) {
    check_limit(depth, limits::kNesting, "levels of nested records");
    std::vector<FbxRecord> list;
    while (bytes_.offset() < end) {
      const uint64_t record_end = size(), count = size();
      size();
      FbxRecord record{bytes_.take(bytes_.next<uint8_t>())};
      if (record_end == 0) break;
      check_limit(items_ += 1 + std::min(count, kMostFbxItems), kMostFbxItems, "records and values");
      for (uint64_t i = 0; i < count; ++i) record.values.push_back(value(record));
      record.children = records(record_end, depth + 1);
      if (bytes_.offset() != record_end) fail_damaged("a record does not end where it says, at byte ", record_end);
      list.push_back(std::move(record));
    }
    return list;
  }

 private:
  uint64_t size() { return version_ >= 7500 ? bytes_.next<uint64_t>() : bytes_.next<uint32_t>(); }

  FbxValue value(FbxRecord& record) {
    const auto integer = [](int64_t number) { return FbxValue{{}, static_cast<double>(number), number}; };
    const std::string_view type = bytes_.take(1);
    if (type == "C" || type == "B") return integer(bytes_.next<uint8_t>() & 1U);
    if (type == "Y") return integer(bytes_.next<int16_t>());
    if (type == "I") return integer(bytes_.next<int32_t>());
    if (type == "L") return integer(bytes_.next<int64_t>());
    if (type == "F") return {{}, bytes_.next<float>()};
    if (type == "D") return {{}, bytes_.next<double>()};
    if (type == "S" || type == "R") {
      // An object's name is followed by its class.
      const std::string_view stored = bytes_.take(bytes_.next<uint32_t>());
      return {type == "S" ? stored.substr(0, stored.find('\0')) : ""};
    }
    if (type.find_first_of("bcdfil") != 0) fail_damaged("a value at byte ", bytes_.offset(), " is of no known type");
    const std::string_view stored = bytes_.take(bytes_.next<std::array<uint32_t, 3>>()[2]);
    record.array = {&type.front(), stored.data() + stored.size()};
    return {};
  }

  ByteReader bytes_;
  uint32_t version_;
  uint64_t items_ = 0;
};

FbxValue text_value(std::string_view word) {
  FbxValue value{{}, coordinate_in(word).value_or(0)};
  std::from_chars(word.data(), word.data() + word.size(), value.id);
  return value;
}

std::vector<FbxRecord> text_records(std::string_view rest, uint64_t depth, std::string_view& after, uint64_t& items) {
  check_limit(depth, limits::kNesting, "levels of nested records");
  std::vector<FbxRecord> list;
  const auto take = [&](size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
  };
  const auto last = [&]() -> FbxRecord& { return list.empty() ? list.emplace_back() : list.back(); };
  while (take(rest.find_first_not_of(" \t\r\n,")), !rest.empty() && rest[0] != '}') {
    check_limit(++items, kMostFbxItems, "records and values");
    if (rest[0] == ';') {
      take_line(rest);
    } else if (rest[0] == '{') {
      last().children = text_records(rest.substr(1), depth + 1, rest, items);
    } else if (rest[0] == '"') {
      take(1);
      const std::string_view quoted = take(rest.find('"'));
      take(1);
      // An object's name follows its class.
      const size_t mark = last().values.size() == 1 ? quoted.find("::") : quoted.npos;
      last().values.push_back({mark == quoted.npos ? quoted : quoted.substr(mark + 2)});
    } else if (const std::string_view word = take(rest.find_first_of(" \t\r\n,{}\":")); rest.starts_with(':')) {
      take(1);
      list.push_back({.name = word, .array = word == "a" ? take(rest.find('}')) : ""});
    } else {
      last().values.push_back(text_value(word));
    }
  }
  if (depth > 0 && rest.empty()) fail_cut_off("it ends in the middle of a record");
  after = rest.substr(rest.empty() ? 0 : 1);
  return list;
}

}  // namespace

const FbxRecord& FbxRecord::operator[](std::string_view child) const {
  static const FbxRecord absent;
  const auto found = std::ranges::find(children, child, &FbxRecord::name);
  return found == children.end() ? absent : *found;
}

FbxFile::FbxFile(std::string_view contents, const Host& host)
    : host_(host), binary_(contents.starts_with("Kaydara FBX Binary")) {
  if (binary_) {
    root_.children = BinaryFbx(contents).records(UINT64_MAX, 0);
    return;
  }
  if (contents.find("FBXHeaderExtension") == contents.npos) fail_damaged("it does not start as an FBX file does");
  uint64_t items = 0;
  root_.children = text_records(contents, 0, contents, items);
  check_version(root_["FBXHeaderExtension"]["FBXVersion"].value(0).number);
}

std::vector<double> FbxFile::numbers(const FbxRecord& record) {
  std::vector<double> numbers;
  for (std::string_view rest = record["a"].array; !binary_ && !rest.empty();) {
    std::string_view item = rest.substr(0, rest.find(','));
    rest.remove_prefix(std::min(item.size() + 1, rest.size()));
    if (item = take_word(item); !item.empty()) numbers.push_back(coordinate_in(item).value_or(NAN));
  }
  if (!binary_ || record.array.find_first_of("dfi") != 0) return numbers;

  ByteReader stored(record.array, 1);
  const Scalar type = record.array[0] == 'd'   ? Scalar::float64
                      : record.array[0] == 'f' ? Scalar::float32
                                               : Scalar::int32;
  const auto [count, compressed, size] = stored.next<std::array<uint32_t, 3>>();
  check_limit(decoded_bytes_ += uint64_t{count} * sizeof(double), limits::kFileBytes, "bytes once decompressed");
  std::string_view bytes = stored.take(size);
  // zlib's header takes two bytes.
  const Host::Contents unpacked =
      compressed != 0 && size > 2 ? host_.inflate(bytes.substr(2), count * size_of(type)) : std::nullopt;
  if (unpacked) bytes = *unpacked;
  if (bytes.size() != count * size_of(type) || (compressed != 0 && !unpacked)) {
    fail_damaged("an array of ", record.name, " is not as long as it says");
  }
  return scalars_in(bytes, type, count);
}

}  // namespace playheat
