#pragma once

#include "review/subject.h"

namespace playheat::review {

/// How much sooner one team gets to some markers than another does.
struct Lead {
  size_t ahead = 0, behind = 0;  ///< Parties.
  float seconds = 0;             ///< The mean over the group.
  float allowed = 1;
  size_t group = 0;

  float excess() const { return seconds / allowed; }
  bool is_unfair() const { return excess() > 1; }
};

/// Compares teams by their times to the objectives, and to the strong items. A level whose teams each have a prize near
/// home is fair. In `attack`, only attackers who get to an objective first have a lead.
class Fairness {
 public:
  /// From a party's spawns to a marker.
  using Seconds = std::function<float(size_t party, size_t marker)>;

  explicit Fairness(const Subject& subject);

  /// The lead that most exceeds what is allowed, or comes nearest to. One in objectives goes before one in items.
  Lead greatest() const;
  Lead greatest_in(size_t group, const Seconds& seconds) const;

  std::vector<std::vector<size_t>> groups;  ///< The markers that are weighed together.

 private:
  Lead lead(size_t a, size_t b, std::span<const size_t> prizes, const Seconds& seconds) const;

  const Subject& subject_;
  std::vector<size_t> owners_;  ///< For each marker, a party or none.
};

void find_unfairness(const Subject& subject, Flaws& flaws);

}  // namespace playheat::review
