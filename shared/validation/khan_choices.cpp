#include "validation/khan_choices.h"

#include "base/error.h"

namespace playheat {

KhanSettings KhanChoices::settings(Method method, const TrainingSet& set,
                                   std::span<const uint32_t> playthroughs) const {
  KhanSettings chosen = thesis ? thesis_khan_settings(method) : default_khan_settings(method, set, playthroughs);
  chosen.encoding = encoding.value_or(chosen.encoding);
  chosen.period = period.value_or(chosen.period);
  if (!windows.empty()) {
    if (windows.size() != 3) fail(Fault::bad_input, "--windows takes three numbers, such as 2,4,8.");
    chosen.motion_window = windows[0];
    chosen.behaviour_window = windows[1];
    chosen.moment_window = windows[2];
  }
  if (!clusters.empty()) {
    if (clusters.size() < 2 || clusters.size() > 3) {
      fail(Fault::bad_input, "--clusters takes two or three numbers, such as 12,8.");
    }
    chosen.motion_clusters = clusters[0];
    chosen.behaviour_clusters = clusters[1];
    if (clusters.size() == 3) chosen.moment_clusters = clusters[2];
  }
  if (const std::string objection = objection_to(chosen); !objection.empty()) fail(Fault::bad_input, objection);
  return chosen;
}

}  // namespace playheat
