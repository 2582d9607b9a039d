#pragma once

#include "routes/stops.h"

namespace playheat {

struct CampaignOrder {
  std::vector<Stop> goals;  ///< With their turns, and with fields that respect the locks still shut by then.
  EffortGraph at_start;     ///< With every lock shut.
  std::vector<std::string> notices;
};

/// A player fetches each key and visits each objective, the nearest first unless it would cut them off from others,
/// and then makes for an exit. Also gives `starts` their turn and their fields. Markers of one kind are joined past
/// `most`. `open` is the site's graph, with every lock open.
CampaignOrder order_campaign(const Site& site, const EffortGraph& open, std::span<Stop> starts, size_t most);

}  // namespace playheat
