// What goes to the store with a match's events: the coins that move, who must be told, and for a
// slow match what it then waits for.
#pragma once

#include "server/service/node.hpp"

namespace crownhead::service {

Append opening_append(const Node& node, MatchId id, const match::Events& events);

// For the events of one decision. In a slow match it adds the reply that the table's plan has.
Append append_for(const Node& node, const Table& table, const match::Events& events,
                  std::optional<Seat> giver = {});

// It has no events.
Append plan_append(const Node& node, const Table& table, match::PlanLines plan);

}  // namespace crownhead::service
