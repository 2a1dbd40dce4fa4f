#include "server/service/tournaments/writes.hpp"

#include <algorithm>

#include "site/tournament/prizes.hpp"

namespace crownhead::service {

TournamentWrite write_for(tournament::Tournament before, tournament::Events events) {
  TournamentWrite write{.events = std::move(events)};
  for (const tournament::Event& event : write.events) {
    std::ranges::move(transfers_for(before, event), std::back_inserter(write.transfers));
    apply(before, event);
  }
  write.outcome = std::make_shared<const tournament::Tournament>(std::move(before));
  return write;
}

TournamentWrite creation_of(TournamentId id, const tournament::Terms& terms, Instant now) {
  return write_for({.id = id},
                   {{now, tournament::Created{std::make_shared<const tournament::Terms>(terms)}}});
}

}  // namespace crownhead::service
