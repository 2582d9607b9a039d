#include "gather/answer.h"

#include <numeric>

#include "formats/codec/detail_codec.h"
#include "level/saved_level.h"

namespace playheat {
namespace {

constexpr Format kAnswerFormat{"PHAN", "answer", 1, 4'000'000};
constexpr float kStepsPerMetre = 64;

/// It may become a file's name.
bool is_plain(std::string_view name) {
  return !name.empty() && name.size() <= 40 && name[0] != '-' &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

void check_answer(const Answer& answer) {
  const auto require = [](bool sound, std::string_view part) {
    if (!sound) fail(Fault::damaged, "this answer is damaged: something is wrong with its ", part, '.');
  };
  require(is_plain(answer.id) && is_plain(answer.tester), "name");
  require(answer.sent >= 0 && answer.sent < 1e15, "date");
  require(answer.rating.value_or(1) >= 1 && answer.rating.value_or(1) <= 5, "rating");
  for (const auto* places : {&answer.track, &answer.good, &answer.bad})
    require(std::ranges::all_of(*places, is_placeable), "places");
  const double seconds = kTrackSeconds * static_cast<double>(answer.track.size());
  for (const Mark& mark : answer.marks) {
    require(is_placeable(mark.at) && mark.feeling >= -1 && mark.feeling <= 1 && mark.time >= 0 && mark.time <= seconds,
            "marks");
  }
}

}  // namespace

Bytes encode_answer(Answer answer) {
  check_answer(answer);
  // Steps between rounded places repeat, and so take a quarter of the room.
  for (auto* places : {&answer.track, &answer.good, &answer.bad}) {
    for (Vec3& place : *places) {
      for (int axis = 0; axis < 3; ++axis) place[axis] = std::round(place[axis] * kStepsPerMetre) / kStepsPerMetre;
    }
    std::adjacent_difference(places->begin(), places->end(), places->begin());
  }
  Bytes record = to_bytes(answer);
  RangeCoder coder;
  code_description(coder, record);
  return seal(kAnswerFormat, coder.finish_writing());
}

Answer decode_answer(std::span<const uint8_t> bytes) {
  const Opened stored = unseal(kAnswerFormat, bytes);
  RangeCoder coder(stored.payload);
  Bytes record;
  code_description(coder, record);
  auto answer = from_stored<Answer>({stored.version, record});
  for (auto* places : {&answer.track, &answer.good, &answer.bad})
    std::partial_sum(places->begin(), places->end(), places->begin());
  check_answer(answer);
  return answer;
}

}  // namespace playheat
