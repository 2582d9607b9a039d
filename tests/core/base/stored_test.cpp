#include <gtest/gtest.h>

#include "base/archive.h"
#include "base/envelope.h"
#include "base/vec.h"
#include "support/faults.h"

namespace playheat {
namespace {

using testing::fault_of;

struct Before {
  std::string name;
  std::vector<Vec3> points;
  PLAYHEAT_FIELDS(name, points)
};

struct After {
  std::optional<double> weight = 7;
  std::vector<Vec3> points;
  std::string name;
  PLAYHEAT_FIELDS(weight, points, name)
};

/// Format 1 had the weight in halves.
void migrate(After& record, uint16_t version) {
  if (version == 1) *record.weight /= 2;
}

constexpr Format kFormat{"TEST", "sample", 2, 1000};

TEST(Archive, AnAddedFieldKeepsItsDefaultInAnOlderFile) {
  const auto read = from_bytes<After>(to_bytes(Before{"hall", {{1, 2, 3}}}));
  EXPECT_EQ(read.name, "hall");
  EXPECT_EQ(read.points, (std::vector<Vec3>{{1, 2, 3}}));
  EXPECT_EQ(read.weight, 7);
}

TEST(Archive, MigratesByTheVersionInTheEnvelope) {
  const auto weight_from = [](uint16_t version) {
    const Bytes file = seal({"TEST", "sample", version, 1000}, to_bytes(After{3}));
    return from_stored<After>(unseal(kFormat, file)).weight;
  };
  EXPECT_EQ(weight_from(1), 1.5);
  EXPECT_EQ(weight_from(2), 3);
}

TEST(Archive, RefusesEveryPrefixTrailingBytesAndUnknownFields) {
  Bytes bytes = to_bytes(After{1.5, std::vector<Vec3>(200), "hall"});
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_EQ(fault_of([&] { from_bytes<After>(std::span(bytes).first(size)); }), Fault::damaged);
  }
  EXPECT_EQ(fault_of([&] { from_bytes<Before>(bytes); }), Fault::damaged);
  bytes.push_back(0);
  EXPECT_EQ(fault_of([&] { from_bytes<After>(bytes); }), Fault::damaged);
}

TEST(Envelope, ChecksumIsThePublishedCrc32) {
  EXPECT_EQ(crc32(Bytes{'1', '2', '3', '4', '5', '6', '7', '8', '9'}), 0xcbf43926U);
}

TEST(Envelope, TellsEachKindOfBadFileFromTheOthers) {
  const Bytes payload{1, 2, 3, 4, 5};
  const Bytes sealed = seal(kFormat, payload);
  EXPECT_TRUE(std::ranges::equal(unseal(kFormat, sealed).payload, payload));
  for (size_t size = 0; size < sealed.size(); ++size) {
    EXPECT_EQ(fault_of([&] { unseal(kFormat, std::span(sealed).first(size)); }), Fault::cut_off);
  }
  for (size_t at = 10; at < sealed.size(); ++at) {
    Bytes flipped = sealed;
    flipped[at] ^= 4U;
    EXPECT_EQ(fault_of([&] { unseal(kFormat, flipped); }), Fault::damaged);
  }
  EXPECT_EQ(fault_of([&] { unseal({"TEST", "sample", 1, 1000}, sealed); }), Fault::newer_version);
  EXPECT_EQ(fault_of([&] { unseal({"ELSE", "sample", 2, 1000}, sealed); }), Fault::bad_input);
  EXPECT_EQ(fault_of([&] { unseal({"TEST", "sample", 2, 4}, sealed); }), Fault::too_large);
}

}  // namespace
}  // namespace playheat
