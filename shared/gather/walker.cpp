#include "gather/walker.h"

#include <numbers>
#include <utility>

#include "gather/answer.h"

namespace playheat {
namespace {

constexpr float kTickSeconds = 1.0F / 60;
/// In player heights: how near sets off a link, and how near takes a key or reaches the exit.
constexpr float kTouch = 0.45F, kPickUp = 0.7F;
/// Of the player's speed. It stands for the steering of the whole flight.
constexpr float kPadSteering = 2;

Move move_of(MarkerKind link) {
  if (link == MarkerKind::teleporter) return Move::teleport;
  if (link == MarkerKind::jump_pad) return Move::launch;
  return link == MarkerKind::lift ? Move::lift : Move::ladder;
}

bool is_by(const Site& site, size_t marker, Vec3 feet) {
  const uint32_t point = site.marker_points[marker];
  return point != kNoPoint && distance(site.floor.points[point], feet) < kPickUp * site.player.height;
}

}  // namespace

Walker::Walker(const Site& site)
    : site_(site), obstacles_(site.level, Body(site.player), site.sight), mover_(obstacles_), locks_(find_locks(site)) {
  for (const Vec3 point : site.floor.points) lowest_ = std::min(lowest_, point.y);
  for (size_t i = 0; i < site.level.markers.size(); ++i) {
    if (is_link(site.level.markers[i].kind) && site.marker_points[i] != kNoPoint) add_passages(i);
  }
}

/// They lead where the floor's own edges do, so none ends in a wall or in mid-air.
void Walker::add_passages(size_t marker) {
  const Marker& link = site_.level.markers[marker];
  const Vec3 at = site_.level.frame.to_level(link.at), to = site_.level.frame.to_level(link.to);
  const std::vector<Vec3>& points = site_.floor.points;
  const uint32_t start = site_.marker_points[marker];
  std::vector<Edge> edges;
  std::ranges::copy_if(site_.graph.from(start), std::back_inserter(edges),
                       [&](const Edge& edge) { return edge.move == move_of(link.kind); });
  if (edges.empty()) return;
  // The edges of a link close by are among them.
  const bool pad = link.kind == MarkerKind::jump_pad;
  std::ranges::stable_sort(edges, {},
                           [&](const Edge& edge) { return pad ? edge.seconds : distance(points[edge.to], to); });
  std::vector<Vec3> arrivals(pad ? edges.size() : 1);
  for (size_t i = 0; i < arrivals.size(); ++i) arrivals[i] = points[edges[i].to];
  passages_.push_back({link.kind, points[start], at, to, arrivals});
  if (!pad && link.kind != MarkerKind::teleporter)
    passages_.push_back({link.kind, arrivals[0], to, at, {points[start]}});
}

void Walker::start(uint32_t spawn, std::span<const Vec3> track) {
  taken_.assign(site_.level.markers.size(), false);
  respawn(spawn);
  until_sample_ = track.empty() ? 0 : kTrackSeconds;
  uint32_t last = kNoPoint;
  const Player& player = site_.player;
  for (const Vec3 feet : track) {
    take_keys(feet);
    const uint32_t point = site_.index.nearest(feet, {site_.floor.spacing, player.height, player.step_height});
    if (point != kNoPoint) last = point;
  }
  if (last != kNoPoint) put(site_.floor.points[last]);
  stride_.event.reset();
}

void Walker::respawn(uint32_t spawn) {
  const std::vector<uint32_t> spawns = marked_points(site_, MarkerKind::spawn);
  put(safe_ = site_.floor.points[spawns.empty() ? main_point(site_) : spawns[spawn % spawns.size()]]);
}

void Walker::put(Vec3 feet) {
  mover_.place(feet);
  ride_.clear();
  arrived_ = feet;
  eye_ = feet.y + site_.player.eye_height;
  stride_.was_put = true;
}

Vec3 Walker::roomiest_way() const {
  const float height = site_.player.height;
  const auto way = [](int turn) {
    const float angle = std::numbers::pi_v<float> * static_cast<float>(turn) / 16;
    return Vec3{std::cos(angle), 0, std::sin(angle)};
  };
  std::array<float, 32> room{};
  for (int turn = 0; turn < 32; ++turn) {
    const float free = obstacles_.free_distance(raised(mover_.feet, obstacles_.body.top), way(turn), 20 * height);
    // Open sky is not room.
    if (site_.index.nearest(mover_.feet + way(turn) * (free / 2), {height, 3 * height, height}) == kNoPoint) continue;
    for (int aside = -3; aside <= 3; ++aside)
      room[(turn + aside + 32) % 32] += free / static_cast<float>(2 + std::abs(aside));
  }
  return way(static_cast<int>(std::ranges::max_element(room) - room.begin()));
}

Stride Walker::advance(const Controls& controls, float seconds) {
  Controls held = controls;
  if (const float size = length(held.way); !(size <= 1)) held.way = std::isfinite(size) ? held.way / size : Vec3{};
  for (float left = std::min(seconds, 1.0F); left > 1e-6F; left -= kTickSeconds) {
    if (until_sample_ <= 1e-4) {
      stride_.track.push_back(mover_.feet);
      until_sample_ += kTrackSeconds;
    }
    tick(held, std::min(left, kTickSeconds));
    until_sample_ -= std::min(left, kTickSeconds);
    held.use = false;
  }
  stride_.feet = mover_.feet;
  stride_.eye = {mover_.feet.x, eye_, mover_.feet.z};
  if (const Passage* passage = passage_at_hand()) {
    stride_.at_hand = passage->kind;
  } else if (mover_.on_door && !obstacles_.zones.by_lift_or_ladder(mover_.feet)) {
    stride_.at_hand = MarkerKind::door;
  }
  for (uint32_t i = 0; i < taken_.size(); ++i) {
    if (taken_[i]) stride_.gone.push_back(i);
  }
  for (const Lock& lock : locks_) {
    if (is_open(lock)) stride_.gone.push_back(static_cast<uint32_t>(lock.marker));
  }
  return std::exchange(stride_, {});
}

void Walker::tick(const Controls& controls, float seconds) {
  const Body& body = obstacles_.body;
  const Zones& zones = obstacles_.zones;
  const float height = site_.player.height;
  const Vec3 before = mover_.feet, &feet = mover_.feet;
  const Passage* passage = passage_at_hand();
  if (passage != nullptr && sets_off(*passage, controls)) return take(*passage);
  if (ride_.empty()) {
    mover_.advance(controls, seconds);
  } else {
    ride(controls, seconds);
  }
  const bool walking = mover_.grounded && ride_.empty();
  const float eye = std::min(site_.player.eye_height, mover_.headroom - 2 * body.skin);
  if (!walking) eye_ += feet.y - before.y;
  eye_ += (feet.y + eye - eye_) * (1 - std::exp(-16 * seconds));
  eye_ = std::min(eye_, feet.y + mover_.headroom - body.skin + (mover_.headroom < height ? 0 : height));
  if (!ride_.empty()) return;

  for (const Lock& lock : locks_) {
    const Box door = zones.box_of(site_.level.frame, site_.level.markers[lock.marker]).grown(0.5F * body.radius);
    const auto is_in = [&](Vec3 at) { return door.contains(zones.aligned(raised(at, body.knee))); };
    if (is_open(lock) || !is_in(feet) || is_in(before)) continue;
    mover_.feet = is_in({before.x, feet.y, before.z}) ? before : Vec3{before.x, feet.y, before.z};
    stride_.event = WalkEvent::locked_out;
  }
  take_keys(feet);
  if (arrived_ && distance(*arrived_, feet) > 2 * kTouch * height) arrived_.reset();

  const bool harmed = zones.harms(raised(feet, walking ? body.skin : body.knee), raised(feet, body.top));
  if ((harmed && !zones.rescues(feet)) || feet.y < lowest_ - 4 * height) {
    stride_.event = harmed ? WalkEvent::harmed : WalkEvent::fell;
    put(safe_);
  } else if (walking) {
    const uint32_t point = site_.index.nearest(feet, {site_.floor.spacing, body.step, body.step});
    if (point != kNoPoint && !site_.trapped[point]) safe_ = site_.floor.points[point];
  }
}

void Walker::take_keys(Vec3 feet) {
  for (size_t i = 0; i < taken_.size(); ++i) {
    const MarkerKind kind = site_.level.markers[i].kind;
    if (kind == MarkerKind::exit && is_by(site_, i, feet)) stride_.event = WalkEvent::reached_exit;
    if (kind != MarkerKind::key || taken_[i] || !is_by(site_, i, feet)) continue;
    taken_[i] = true;
    stride_.event = WalkEvent::took_key;
  }
}

/// One whose key no tester could get is left open, as it is on the floor.
bool Walker::is_open(const Lock& lock) const {
  return std::ranges::any_of(lock.keys, [&](size_t key) { return taken_[key]; }) ||
         std::ranges::all_of(lock.keys, [&](size_t key) { return site_.marker_points[key] == kNoPoint; });
}

const Walker::Passage* Walker::passage_at_hand() const {
  if (!ride_.empty()) return nullptr;
  const Passage* nearest = nullptr;
  float least = kInfinity;
  for (const Passage& passage : passages_) {
    for (const Vec3 place : {passage.entrance, passage.marker}) {
      const float gap = distance(place, mover_.feet);
      if (gap >= least || ground_distance(place, mover_.feet) > kLinkReach ||
          std::abs(place.y - mover_.feet.y) > site_.player.height)
        continue;
      least = gap;
      nearest = &passage;
    }
  }
  return nearest;
}

bool Walker::sets_off(const Passage& passage, const Controls& controls) const {
  if (controls.use) return true;
  const Vec3 feet = mover_.feet;
  const float touch = kTouch * site_.player.height;
  const bool under = ground_distance(passage.marker, feet) < touch;
  if (arrived_ || !(under || ground_distance(passage.entrance, feet) < touch)) return false;
  if (passage.kind == MarkerKind::teleporter) return under || mover_.grounded;
  if (passage.kind == MarkerKind::jump_pad) return mover_.grounded;
  // Walking into a ladder climbs it.
  return passage.kind == MarkerKind::ladder && passage.arrivals[0].y > feet.y && mover_.blocked &&
         length(controls.way) > 0;
}

Walker::Leg Walker::thrown(Vec3 from, Vec3 to) const {
  const float height = std::max(std::abs(to.y - from.y), obstacles_.body.step);
  return {from, to, std::sqrt(2 * height / site_.player.gravity), true};
}

void Walker::take(const Passage& passage) {
  const Vec3 from = mover_.feet, to = passage.arrivals[0];
  if (passage.kind == MarkerKind::teleporter) {
    stride_.event = WalkEvent::teleported;
    return put(to);
  }
  riding_ = &passage;
  ridden_ = 0;
  if (passage.kind == MarkerKind::jump_pad) {
    aim_ = to;
    ride_ = {thrown(from, passage.apex), thrown(passage.apex, to)};
    return;
  }
  // Up or down over the lower end, which is clear of the ledge.
  const bool rising = to.y > passage.entrance.y;
  const Vec3 low = rising ? passage.entrance : to, corner{low.x, std::max(to.y, passage.entrance.y), low.z};
  const std::array stops{from, rising ? low : corner, rising ? corner : low, to};
  for (size_t i = 1; i < stops.size(); ++i) {
    const float speed = site_.player.speed * (i == 2 ? 0.5F : 1);
    ride_.push_back({stops[i - 1], stops[i], distance(stops[i - 1], stops[i]) / speed});
  }
}

void Walker::ride(const Controls& controls, float seconds) {
  if (ride_.size() == 2 && ride_[0].thrown) {
    // Steering on the way up picks among the pad's landings.
    aim_ += controls.way * (kPadSteering * site_.player.speed * seconds);
    const auto miss = [&](Vec3 to) { return ground_distance(to, aim_); };
    ride_[1] = thrown(ride_[0].to, std::ranges::min(riding_->arrivals, {}, miss));
  }
  for (ridden_ += seconds; !ride_.empty() && ridden_ >= ride_[0].seconds; ride_.pop_front()) {
    ridden_ -= ride_[0].seconds;
    mover_.place(ride_[0].to);
    arrived_ = ride_[0].to;
  }
  if (ride_.empty()) return;
  const Leg& leg = ride_[0];
  const float share = ridden_ / leg.seconds;
  const float curved = leg.to.y > leg.from.y ? share * (2 - share) : share * share;
  mover_.feet = leg.from + (leg.to - leg.from) * share;
  if (leg.thrown) mover_.feet.y = std::lerp(leg.from.y, leg.to.y, curved);
}

}  // namespace playheat
