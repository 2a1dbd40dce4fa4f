// A match as clients see it: whole in a snapshot, and step by step in events.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "server/protocol/profile.hpp"
#include "site/match/match.hpp"

namespace crownhead::protocol {

// The part of a match that depends on its players' other games.
struct Scoring {
  int meetings = 0;  // as of the match's end, or of its creation while it is live
  std::array<rating::Changes, 2> changes;  // empty until a rated result
};

struct Occupant {
  const Profile* profile = nullptr;
  bool online = false;
};

// A match, with what is shown beside it but is not in its events.
struct MatchView {
  const match::Match& match;
  std::array<Occupant, game::most_seats> occupants;
  const Scoring& scoring;
  const rating::Policy& policy;
  std::span<const match::Stoppage> outages;
  game::Viewer viewer;  // matters only in a game that is dealt
};

json::object snapshot(const MatchView& view, std::size_t watchers, Instant now);

// For the event that the match has just applied.
std::string event_push(const MatchView& view, const match::Event& event);

json::value conclusion_view(const std::optional<match::Conclusion>& conclusion);

}  // namespace crownhead::protocol
