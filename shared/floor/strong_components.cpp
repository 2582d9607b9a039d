#include "floor/strong_components.h"

namespace playheat {
namespace {

std::vector<uint32_t> finishing_order(const Graph& graph) {
  std::vector<uint32_t> order;
  std::vector<bool> seen(graph.size());
  std::vector<std::pair<uint32_t, uint32_t>> stack;
  for (uint32_t start = 0; start < graph.size(); ++start) {
    if (seen[start]) continue;
    seen[start] = true;
    for (stack.emplace_back(start, 0); !stack.empty();) {
      auto& [point, edges_done] = stack.back();
      if (edges_done == graph.from(point).size()) {
        order.push_back(point);
        stack.pop_back();
      } else if (const uint32_t next = graph.from(point)[edges_done++].to; !seen[next]) {
        seen[next] = true;
        stack.emplace_back(next, 0);
      }
    }
  }
  return order;
}

}  // namespace

std::vector<uint32_t> strong_components(const Graph& graph, const Graph& reversed) {
  const std::vector<uint32_t> order = finishing_order(graph);
  std::vector<uint32_t> component(graph.size(), kNoPoint), stack;
  for (auto start = order.rbegin(); start != order.rend(); ++start) {
    if (component[*start] != kNoPoint) continue;
    component[*start] = *start;
    for (stack.push_back(*start); !stack.empty();) {
      const uint32_t point = stack.back();
      stack.pop_back();
      for (const Edge& edge : reversed.from(point)) {
        if (component[edge.to] != kNoPoint) continue;
        component[edge.to] = *start;
        stack.push_back(edge.to);
      }
    }
  }
  return component;
}

}  // namespace playheat
