#include "formats/evaluation_file.h"

#include <gmock/gmock.h>

#include <fstream>
#include <numeric>
#include <set>

#include "base/random.h"
#include "formats/codec/detail_codec.h"
#include "formats/codec/evaluation_codec.h"
#include "formats/heat_glb.h"
#include "support/faults.h"
#include "support/painted.h"

namespace playheat::testing {
namespace {

using ::testing::HasSubstr;

Evaluation furnished(const Blockout& blockout) {
  Evaluation e = painted(blockout.level(), ripples);
  e.layers.push_back(layer_of(e, "gaps", [](Vec3d p) { return p.z < 4 ? NAN : 900 * p.x; }));
  e.layers.push_back(layer_of(e, "painting", [](Vec3d p) { return (p.x > 9) - (p.x < 3); }));
  e.reasons.phrases = {"cramped", "überblickt"};
  for (const Vec3 p : e.floor.points) {
    e.reasons.codes.insert(e.reasons.codes.end(), {static_cast<uint8_t>(p.x > 0), 3, Reasons::kNone});
  }
  e.paths = {{e.floor.walks[0], e.floor.walks[1], 40, 40, 7}, {}};
  e.notes = {{{1, 2, 3}, "<b>Too dark</b>"}};
  e.view = View{.layer = "gaps", .eye = {4, 5, 6}, .slice_height = 2.0F};
  return e;
}

using Corners = std::array<std::array<float, 3>, 3>;

/// Whatever the order of the triangles, and wherever each starts, but with their winding.
std::set<Corners> triangles_of(const Mesh& mesh, float step) {
  std::set<Corners> all;
  for (size_t i = 0; i < mesh.triangle_count(); ++i) {
    Corners c;
    for (int k = 0; k < 9; ++k) c[k / 3][k % 3] = std::rint(mesh.triangle(i)[k / 3][k % 3] / step);
    std::ranges::rotate(c, std::ranges::min_element(c));
    if (c[0] != c[1] && c[1] != c[2] && c[2] != c[0]) all.insert(c);
  }
  return all;
}

TEST(EvaluationFile, KeepsEverythingToItsStatedPrecision) {
  const Evaluation e = furnished(galleried_yard());
  const Bytes bytes = encode_evaluation(e);
  const Evaluation d = decode_evaluation(bytes);
  EXPECT_EQ(encode_evaluation(d), bytes);
  EXPECT_EQ(triangles_of(d.mesh, 0x1p-10F), triangles_of(e.mesh, 0x1p-10F));
  EXPECT_EQ(d.floor.walks, e.floor.walks);
  EXPECT_EQ(d.floor.coarseness, e.floor.coarseness);
  for (size_t i = 0; i < e.floor.size(); ++i) {
    ASSERT_LT(distance(d.floor.points[i], e.floor.points[i]), 0.003F);
    ASSERT_NEAR(d.floor.areas[i], e.floor.areas[i], 0.002F);
    for (size_t layer = 0; layer < 2; ++layer) {
      ASSERT_THAT(d.layers[layer].values[i], ::testing::NanSensitiveFloatNear(e.layers[layer].values[i], 2.0F / 8192));
    }
  }
  EXPECT_EQ(d.layers[2].values, e.layers[2].values);
  EXPECT_EQ(d.reasons.codes, e.reasons.codes);
  EXPECT_EQ(d.paths, e.paths);
  EXPECT_EQ(d.markers, e.markers);
  EXPECT_EQ(to_bytes(d.view), to_bytes(e.view));
  EXPECT_EQ(d.notes[0].text, e.notes[0].text);
}

/// As a level too large for any link is written.
Bytes encode_quickly(const Evaluation& e) {
  return seal(kEvaluationFormat, write_payload(e, {.most_points_mixed = 0}));
}

TEST(EvaluationFile, LosesNothingMoreWhenCodedQuickly) {
  const Evaluation e = furnished(galleried_yard());
  const Bytes quick = encode_quickly(e), mixed = encode_evaluation(e);
  EXPECT_NE(quick, mixed);
  EXPECT_EQ(encode_evaluation(decode_evaluation(quick)), mixed);
}

Evaluation frozen_evaluation(const std::string& name) {
  std::ifstream file(PLAYHEAT_FROZEN_DIR "/" + name, std::ios::binary);
  Evaluation e = decode_evaluation(Bytes(std::istreambuf_iterator<char>(file), {}));
  for (size_t i = 0; i < e.floor.size(); ++i) {
    const Vec3d place = e.frame.to_file(e.floor.points[i]);
    EXPECT_NEAR(e.layers[0].values[i], ripples(place), 0.002);
    EXPECT_EQ(std::isnan(e.layers[1].values[i]), place.z < 4);
  }
  return e;
}

TEST(EvaluationFile, FrozenQuickSampleKeepsItsMeaning) {
  const Evaluation e = frozen_evaluation("version-5.playheat");
  EXPECT_EQ(triangles_of(e.mesh, 0x1p-10F), triangles_of(furnished(galleried_yard()).mesh, 0x1p-10F));
  EXPECT_EQ(e.paths.at(0).back(), 7U);
}

/// Written by format 1 from furnished(), with a slope of open ground. Never write it again: links last for ever.
TEST(EvaluationFile, FrozenSampleKeepsItsMeaning) {
  const Evaluation e = frozen_evaluation("made-up.playheat");
  EXPECT_EQ(e.notes.at(0).text, "<b>Too dark</b>");
  EXPECT_EQ(e.markers.at(1).team, "red");
  EXPECT_EQ(e.regions.at(0).kind, RegionKind::trap);
  EXPECT_EQ(e.figures.at(0).value, 0.75);
  EXPECT_EQ(e.card.method, Method::wsl);
  EXPECT_EQ(e.view->slice_height, 2.0F);
  const auto sum = [](const auto& items) { return crc32(to_bytes(items)); };
  EXPECT_THAT((std::array{sum(e.mesh.vertices), sum(e.mesh.indices), sum(e.floor.points), sum(e.floor.areas),
                          sum(e.floor.walks), sum(e.layers[2].values), sum(e.reasons.codes), sum(e.paths)}),
              ::testing::ElementsAre(0x22711bcU, 0xe0967948U, 0x25b7cea9U, 0x39e1ac62U, 0x83782839U, 0x23f5d7b9U,
                                     0xe9b65c44U, 0x316daf1dU));
}

TEST(EvaluationFile, KeepsAnySoupOfTrianglesAndAnyFloor) {
  for (uint64_t seed = 0; seed < 30; ++seed) {
    Random random(seed);
    const auto anywhere = [&] { return static_cast<float>(random.uniform(-3, 3) * (seed % 3 == 0 ? 300 : 1)); };
    Evaluation e{.floor = {.spacing = 0.75F}, .layers = {{}}};
    const uint32_t count = 2 + random.below(60);
    for (uint32_t i = 0; i < count; ++i) {
      e.mesh.vertices.push_back({std::round(anywhere()), anywhere(), std::round(anywhere())});
      e.floor.points.push_back({anywhere(), anywhere(), anywhere()});
      e.floor.areas.push_back(0.3F);
      e.floor.coarseness.push_back(static_cast<uint8_t>(random.below(3)));
      e.layers[0].values.push_back(anywhere());
      for (uint32_t other = i + 1; other < count; other += 1 + random.below(20)) {
        e.floor.walks.insert(e.floor.walks.end(), {i, other});
      }
    }
    for (uint32_t i = 3 * random.below(300); i > 0; --i) e.mesh.indices.push_back(random.below(count));
    const Bytes bytes = encode_evaluation(e);
    const Evaluation d = decode_evaluation(bytes);
    ASSERT_EQ(triangles_of(d.mesh, 0x1p-10F), triangles_of(e.mesh, 0x1p-10F)) << seed;
    ASSERT_EQ(d.floor.walks, e.floor.walks) << seed;
    for (uint32_t i = 0; i < count; ++i) ASSERT_LT(distance(d.floor.points[i], e.floor.points[i]), 0.02F) << seed;
    ASSERT_EQ(encode_evaluation(d), bytes) << seed;
    ASSERT_EQ(encode_evaluation(decode_evaluation(encode_quickly(e))), bytes) << seed;
  }
}

TEST(EvaluationFile, RefusesEveryPrefixAndTrailingBytes) {
  const Bytes bytes = encode_evaluation(furnished(Blockout().yard(6, 6).spawn({1, 0, 1})));
  const auto payload = unseal(kEvaluationFormat, bytes).payload;
  for (size_t size = 0; size < bytes.size(); ++size) {
    ASSERT_EQ(fault_of([&] { decode_evaluation(std::span(bytes).first(size)); }), Fault::cut_off) << size;
    if (size >= payload.size()) continue;
    ASSERT_EQ(fault_of([&] { decode_evaluation(seal(kEvaluationFormat, payload.first(size))); }), Fault::damaged);
  }
  Bytes longer(payload.begin(), payload.end());
  longer.push_back(0);
  EXPECT_EQ(fault_of([&] { decode_evaluation(seal(kEvaluationFormat, longer)); }), Fault::damaged);
}

void expect_mutations_are_refused_or_safe(const Bytes& bytes) {
  const auto payload = unseal(kEvaluationFormat, bytes).payload;
  Random random(1);
  size_t refused = 0;
  for (size_t at = 0; at < payload.size(); ++at) {
    Bytes changed(payload.begin(), payload.end());
    changed[at] ^= 1U << random.below(8);
    refused += fault_of([&] { heat_glb(decode_evaluation(seal(kEvaluationFormat, changed)), "", ""); }).has_value();
  }
  EXPECT_GT(refused, payload.size() * 9 / 10);
}

TEST(EvaluationFile, RefusesOrSafelyReadsResealedMutations) {
  const Evaluation e = furnished(Blockout().yard(6, 6).spawn({1, 0, 1}));
  expect_mutations_are_refused_or_safe(encode_evaluation(e));
  expect_mutations_are_refused_or_safe(encode_quickly(e));
}

TEST(EvaluationFile, RefusesAHugeCountBeforeMakingRoomForIt) {
  RangeCoder coder;
  Bytes description = to_bytes(Evaluation{});
  code_description(coder, description);
  coder.code_quick(false);
  coder.code_bits(4'000'000'000, 32);
  EXPECT_THAT(message_of([&] { decode_evaluation(seal(kEvaluationFormat, coder.finish_writing())); }),
              HasSubstr("4,000,000,000 triangles"));
}

TEST(EvaluationFile, WritesNothingThatItCouldNotRead) {
  const Evaluation sound = furnished(galleried_yard());
  const std::vector<void (*)(Evaluation&)> harms{
      [](Evaluation& e) { e.mesh.indices[0] = 1 << 20; },
      [](Evaluation& e) { e.floor.walks[1] = 1 << 20; },
      [](Evaluation& e) { e.layers[1].values.pop_back(); },
      [](Evaluation& e) { e.reasons.codes[0] = 4; },
      [](Evaluation& e) { e.paths[0][0] = 1 << 20; },
      [](Evaluation& e) { e.view->eye.x = NAN; },
      [](Evaluation& e) { e.frame.metres_per_unit = 0; },
      [](Evaluation& e) { e.review = Review{.findings = {{.evidence = {{EvidenceKind::sight, {{1, 2, 3}}}}}}}; }};
  for (const auto harm : harms) {
    Evaluation e = sound;
    harm(e);
    EXPECT_EQ(fault_of([&] { encode_evaluation(e); }), Fault::damaged);
  }
}

/// The yard before and after its far end got better, with enough noise in other layers to overflow a link if asked.
EvaluationFile compared(double size, int noisy_layers) {
  Evaluation before = furnished(Blockout().yard(size, size).spawn({1, 0, 1}));
  Random random(1);
  for (int i = 0; i < noisy_layers; ++i)
    before.layers.push_back(layer_of(before, text(i), [&](Vec3d) { return random.normal(); }));
  Evaluation after = before;
  after.layers[0] = layer_of(after, "enjoyment", [&](Vec3d p) { return ripples(p) + (p.x > size / 2); });
  after.card.seed = 2;
  return {after, before, compare(before, after)};
}

TEST(EvaluationFile, CarriesAComparisonWhole) {
  const EvaluationFile sent = compared(12, 0);
  ASSERT_TRUE(sent.comparison->changed);
  const Bytes bytes = encode_file(sent);
  const EvaluationFile got = decode_file(bytes);
  EXPECT_EQ(encode_evaluation(got.evaluation), encode_evaluation(sent.evaluation));
  EXPECT_EQ(encode_evaluation(got.earlier.value()), encode_evaluation(*sent.earlier));
  EXPECT_EQ(got.comparison.value().layer, "enjoyment");
  EXPECT_EQ(got.comparison->summary, sent.comparison->summary);
  EXPECT_EQ(to_bytes(got.comparison->regions), to_bytes(sent.comparison->regions));
  EXPECT_THAT(got.comparison->difference.values,
              ::testing::Pointwise(::testing::FloatNear(0.001F), sent.comparison->difference.values));
  EXPECT_EQ(encode_file(got), bytes);
  EXPECT_EQ(decode_evaluation(bytes).layers.back().id, "difference");

  EvaluationFile harmed = sent;
  harmed.comparison->layer = "fun";
  EXPECT_EQ(fault_of([&] { decode_file(encode_file(harmed)); }), Fault::damaged);
  harmed.comparison->aligned.heading = NAN;
  EXPECT_EQ(fault_of([&] { encode_file(harmed); }), Fault::damaged);
}

TEST(EvaluationFile, ANewDifferenceIsNeverTakenForAReceivedOne) {
  const EvaluationFile first = compared(12, 0);
  const Evaluation received = with_difference(first);
  const Evaluation again = with_difference({received, received, compare(received, received, "gaps")});
  EXPECT_EQ(again.layer("difference")->title, "Change in gaps");
  const Evaluation twice = with_difference({received, received, compare(received, received, "difference")});
  EXPECT_EQ(twice.layer("difference")->title, "Change in enjoyment");
  EXPECT_EQ(twice.layer("difference_2")->title, "Change in change in enjoyment");
}

TEST(EvaluationLink, SharesItsRoomBetweenTwoVersions) {
  const EvaluationFile sent = compared(48, 12);
  ASSERT_GT(encode_file(sent).size(), 150'000U);
  const Bytes bytes = encode_file(sent, true);
  EXPECT_LT(bytes.size(), 149'800U);
  EXPECT_EQ(decode_file(bytes).comparison.value().summary, sent.comparison->summary);
}

constexpr size_t kRoom = 16'000;

TEST(EvaluationLink, IsTheFileWhenThatFits) {
  const Evaluation e = furnished(galleried_yard());
  EXPECT_EQ(encode_for_link(e), encode_evaluation(e));
}

TEST(EvaluationLink, SimplifiesClutterAndKeepsTheArchitecture) {
  Evaluation e = furnished(galleried_yard());
  const auto architecture = triangles_of(e.mesh, 0x1p-7F);
  Random random(1);
  const auto within = [&](double size) {
    return Vec3{static_cast<float>(random.uniform(-size, size)), static_cast<float>(random.uniform(-size, size)),
                static_cast<float>(random.uniform(-size, size))};
  };
  for (int leaf = 0; leaf < 4000; ++leaf) {
    const Vec3 stalk = within(20);
    for (int corner = 0; corner < 3; ++corner) {
      e.mesh.indices.push_back(static_cast<uint32_t>(e.mesh.vertices.size()));
      e.mesh.vertices.push_back(stalk + within(0.1));
    }
  }
  const Bytes bytes = encode_to_fit(e, kRoom);
  const Evaluation d = decode_evaluation(bytes);
  EXPECT_LE(bytes.size(), kRoom + 200);
  EXPECT_THAT(d.notices, ::testing::Contains(HasSubstr("triangles were simplified")));
  EXPECT_EQ(d.floor.size(), e.floor.size());
  size_t kept = 0;
  for (const Corners& corners : triangles_of(d.mesh, 0x1p-7F)) kept += architecture.count(corners);
  EXPECT_GT(kept, architecture.size() / 2);
  EXPECT_EQ(encode_to_fit(d, kRoom + 200), bytes);
}

TEST(EvaluationLink, ThinsAFloorThatIsTooLargeAndKeepsItsArea) {
  Evaluation e = furnished(Blockout().yard(50, 50).spawn({1, 0, 1}));
  Random random(1);
  for (int i = 0; i < 12; ++i) e.layers.push_back(layer_of(e, text(i), [&](Vec3d) { return random.normal(); }));
  const Bytes bytes = encode_to_fit(e, kRoom);
  const Evaluation d = decode_evaluation(bytes);
  EXPECT_LE(bytes.size(), kRoom + 200);
  EXPECT_THAT(d.notices, ::testing::Contains(HasSubstr("points were kept")));
  double area = 0;
  for (size_t i = 0; i < d.floor.size(); ++i) {
    area += d.floor.areas[i];
    ASSERT_NEAR(d.layers[0].values[i], ripples(d.frame.to_file(d.floor.points[i])), 0.05);
  }
  EXPECT_NEAR(area / std::accumulate(e.floor.areas.begin(), e.floor.areas.end(), 0.0), 1, 0.01);
  EXPECT_EQ(encode_to_fit(decode_evaluation(encode_evaluation(e)), kRoom), bytes);
}

}  // namespace
}  // namespace playheat::testing
