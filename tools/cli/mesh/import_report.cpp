#include "mesh/import_report.h"

#include <map>

#include "base/text.h"
#include "table/cells.h"

namespace playheat::cli {

std::vector<std::string> import_summary(const Level& level) {
  constexpr size_t kMostNamed = 3, kMostReasons = 3;
  std::map<std::string, std::map<std::string, std::vector<std::string>>> kinds;
  for (const ImportedPart& part : level.parts) {
    if (part.why.empty()) continue;
    std::vector<std::string>& nodes = kinds[part.taken_as][part.why];
    const std::string name = part.node.empty() ? part.material : part.node.substr(part.node.rfind('/') + 1);
    if (nodes.empty() || nodes.back() != name) nodes.push_back(name);
  }
  const auto few = [](std::span<const std::string> all, size_t most, std::string_view separator) {
    return joined(all.first(std::min(all.size(), most)), separator) +
           (all.size() > most ? text(separator, "and ", all.size() - most, " more") : "");
  };
  std::vector<std::string> lines;
  for (const auto& [kind, reasons] : kinds) {
    std::vector<std::string> groups;
    for (const auto& [why, nodes] : reasons) groups.push_back(text(few(nodes, kMostNamed, ", "), " (", why, ')'));
    lines.push_back(
        text(kind == "ignore" ? "Ignored" : "Taken as " + kind, ": ", few(groups, kMostReasons, "; "), '.'));
  }
  return lines;
}

std::string import_csv(const Level& level) {
  std::string csv = "node,material,triangles,taken_as,why\n";
  for (const auto& [node, material, taken_as, why, triangles] : level.parts) {
    csv += text(text_cell(node), ',', text_cell(material), ',', triangles, ',', taken_as, ',', text_cell(why), '\n');
  }
  return csv;
}

}  // namespace playheat::cli
