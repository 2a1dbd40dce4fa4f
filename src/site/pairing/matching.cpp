#include "site/pairing/matching.hpp"

#include <limits>
#include <type_traits>

#include <lemon/bits/default_map.h>

// For these values LEMON 1.3 picks a map that calls std::allocator::construct, which C++20
// removed.
template <typename Graph, typename Item, typename Value>
  requires std::is_class_v<Value> || std::is_enum_v<Value> ||
           std::is_same_v<Value, crownhead::pairing::Cost>
struct lemon::DefaultMapSelector<Graph, Item, Value> {
  using Map = VectorMap<Graph, Item, Value>;
};

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace crownhead::pairing {

static_assert(std::numeric_limits<Cost>::is_integer, "LEMON would halve weights inexactly");

std::optional<std::vector<std::size_t>> cheapest_matching(std::size_t nodes,
                                                          std::span<const Edge> edges) {
  using Graph = lemon::SmartGraph;
  const auto node = [](std::size_t index) { return Graph::nodeFromId(static_cast<int>(index)); };
  Graph graph;
  graph.reserveEdge(static_cast<int>(edges.size()));
  for (std::size_t added = 0; added < nodes; ++added) graph.addNode();
  for (const Edge& edge : edges) graph.addEdge(node(edge.one), node(edge.other));
  Graph::EdgeMap<Cost> weights(graph);
  for (int id = 0; const Edge& edge : edges) weights[Graph::edgeFromId(id++)] = -edge.cost;

  lemon::MaxWeightedPerfectMatching<Graph, Graph::EdgeMap<Cost>> matching(graph, weights);
  if (!matching.run()) return std::nullopt;
  std::vector<std::size_t> mates(nodes);
  for (std::size_t at = 0; at < nodes; ++at) mates[at] = Graph::id(matching.mate(node(at)));
  return mates;
}

}  // namespace crownhead::pairing
