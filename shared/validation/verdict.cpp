#include "validation/verdict.h"

#include "base/text.h"

namespace playheat {
namespace {

std::string p_of(double p_value) { return p_value < 0.001 ? "p < 0.001" : "p = " + fixed(p_value, 3); }

std::string of_ratings_and_pairs(const Findings& findings) {
  const PredictorResult &majority = findings.predictors[0], &plain = findings.predictors[1],
                        &model = findings.predictors[2];
  std::string summary = text(" Log loss ", fixed(model.log_loss.value, 3), ", against ", fixed(plain.log_loss.value, 3),
                             " without geometry and ", fixed(plain.log_loss.value - findings.chance.permuted_gain, 3),
                             " with ratings permuted within each map.");
  if (model.accuracy) {
    summary += text(" It gets ", percentage(model.accuracy->value), " of ratings exactly right, against ",
                    percentage(plain.accuracy->value), " without geometry and ", percentage(majority.accuracy->value),
                    " for the commonest rating.");
  }
  if (model.pair_accuracy) {
    summary += text(" It orders ", percentage(model.pair_accuracy->value), " of pairs rightly, against ",
                    percentage(plain.pair_accuracy->value), " without geometry and 50% by chance.");
  }
  return summary;
}

std::string summary_of(const Findings& findings) {
  if (findings.scheme.empty())
    return "It is untested: the study has a single match or tester on a single map, so nothing could be held out.";
  const bool mixed = !findings.predictors.empty() && findings.marks + findings.painted > 0;
  std::string summary = text(
      findings.beats_chance ? "Better than chance, " : "No better than chance, ", findings.scheme,
      mixed ? ". For ratings or pairs, " + p_of(findings.chance.p_value) : " (" + p_of(findings.chance.p_value) + ')',
      '.');
  if (!findings.predictors.empty()) summary += of_ratings_and_pairs(findings);
  for (const KindResult& result : findings.kinds) {
    if (result.kind < OpinionKind::feelings) continue;
    summary += text(" It puts ", percentage(result.accuracy.value), " of ",
                    result.kind == OpinionKind::feelings ? "marked moments" : "patches of paint",
                    " on the right side of average, against ", percentage(result.chance), " by chance (",
                    p_of(result.p_value), ").");
  }
  return summary;
}

/// Evidence grows a little faster than the root of the count, since more opinions also improve the fit.
std::string advice_for(const Findings& findings) {
  constexpr double kSureEnough = 3, kHopeful = 1;
  const double spot = kEnoughRatings / static_cast<double>(kEnoughSpots);
  double count = findings.marks + (findings.rated + findings.pairs) / spot, z = 0;
  for (const KindResult& result : findings.kinds) {
    if (result.kind == OpinionKind::paintings) count += result.count;
    z = std::max(z, -normal_quantile(std::clamp(result.p_value, 0.01, 0.5)));
  }
  if (z < kHopeful && count > 4 * kEnoughSpots) {
    return "There are plenty of them, so more may not help: these players disagree, or their likes don't follow the "
           "level's shape.";
  }
  const double more =
      z < kHopeful ? std::max(kEnoughSpots - count, count) : count * (std::pow(kSureEnough / z, 1.5) - 1);
  const auto roughly = [](double number) { return grouped(static_cast<uint64_t>(std::ceil(number / 50)) * 50); };
  return text("Roughly ", roughly(more), " more marked moments, or ", roughly(more * spot),
              " more ratings, should be enough if these players share a taste. Spread them over two levels or more.");
}

std::string plainly(const Findings& findings) {
  if (!findings.beats_chance) return "These opinions are not yet enough to predict from. " + advice_for(findings);
  return findings.by_map
             ? "It has learnt something real: it predicts these players' opinions of levels that it was not shown."
             : "It predicts the opinions of testers that it was not shown. They were all on one level, so its heat on "
               "other levels is untested.";
}

std::string whole_levels_of(const Findings& findings) {
  const std::string advice =
      " Compare places within a level, and treat an order of whole levels as a rough filter at best.";
  if (!findings.beats_chance) return "The model is no better than chance, so its order of levels means nothing.";
  if (!findings.whole_level_correlation)
    return "Validation says nothing about comparing whole levels: that takes ratings on at least four maps." + advice;
  const double rho = *findings.whole_level_correlation;
  // Fisher's transformation, with Fieller's variance for ranks.
  const double z = std::atanh(std::min(rho, 0.999)) * std::sqrt(static_cast<double>(findings.maps.size() - 3) / 1.06);
  const bool supported = findings.maps.size() >= 6 && normal_below(-z) < 0.05;
  return text("Validation ", supported ? "gives some support to" : "does not support", " comparing whole levels: over ",
              findings.maps.size(), " held-out maps, predicted and real mean ratings have a rank correlation of ",
              fixed(rho, 2), ", where chance gives 0.",
              supported ? " That is few maps, and levels unlike them may differ." : advice);
}

}  // namespace

std::string percentage(double share) { return fixed(100 * share, 1) + '%'; }

HeldOut verdict_of(const Findings& findings) {
  return {findings.beats_chance, summary_of(findings), whole_levels_of(findings), plainly(findings)};
}

std::string opinions_counted(uint32_t ratings, uint32_t pairs, uint32_t marks, uint32_t paintings) {
  std::vector<std::string> parts;
  for (const auto& [count, noun] :
       {std::pair(ratings, "rating"), {pairs, "pair"}, {marks, "marked moment"}, {paintings, "painting"}}) {
    if (count > 0) parts.push_back(counted(count, noun));
  }
  if (parts.size() < 2) return joined(parts);
  return text(joined(std::vector(parts.begin(), parts.end() - 1)), " and ", parts.back());
}

}  // namespace playheat
