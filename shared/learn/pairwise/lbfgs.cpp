#include "learn/pairwise/lbfgs.h"

#include <deque>

namespace playheat::pairwise {
namespace {

using Eigen::VectorXd;

constexpr int kMostSteps = 100, kMostHalvings = 40;
constexpr size_t kRemembered = 8;

struct Step {
  VectorXd move, turn;  ///< The changes in the point and in the gradient.
  double curvature = move.dot(turn);
};

/// The gradient times the inverse Hessian that the steps imply.
VectorXd uphill(const std::deque<Step>& steps, VectorXd direction) {
  std::array<double, kRemembered> shares{};
  for (size_t i = steps.size(); i-- > 0;) {
    shares[i] = steps[i].move.dot(direction) / steps[i].curvature;
    direction -= shares[i] * steps[i].turn;
  }
  direction *= steps.empty() ? 1 / (1 + direction.norm()) : steps.back().curvature / steps.back().turn.squaredNorm();
  for (size_t i = 0; i < steps.size(); ++i)
    direction += (shares[i] - steps[i].turn.dot(direction) / steps[i].curvature) * steps[i].move;
  return direction;
}

}  // namespace

VectorXd minimise(VectorXd point, const Objective& objective) {
  VectorXd gradient(point.size()), next, next_gradient(point.size());
  double value = objective(point, gradient);
  std::deque<Step> steps;
  for (int count = 0; count < kMostSteps; ++count) {
    const VectorXd direction = uphill(steps, gradient);
    double next_value = 0;
    for (int halvings = 0;; ++halvings) {
      if (halvings == kMostHalvings) return point;
      const double length = std::ldexp(1, -halvings);
      next = point - length * direction;
      next_value = objective(next, next_gradient);
      if (next_value <= value - 1e-4 * length * gradient.dot(direction)) break;
    }
    if (value - next_value <= 1e-6 * std::abs(value)) return next;

    if (Step step{next - point, next_gradient - gradient}; step.curvature > 0) steps.push_back(std::move(step));
    if (steps.size() > kRemembered) steps.pop_front();
    point.swap(next);
    gradient.swap(next_gradient);
    value = next_value;
  }
  return point;
}

}  // namespace playheat::pairwise
