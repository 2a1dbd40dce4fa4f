// Tournaments and clubs as JSON.
#pragma once

#include "server/http/tournaments/reading.hpp"

namespace crownhead::http {

json::object tournament_summary_view(store::Connection& db, const store::TournamentRow& row);

// With that page of the standings.
json::object tournament_view(json::object summary, const TournamentReading& reading, Page page,
                             Instant now);

// Of one round from its top board, or else of all from the newest.
json::object boards_view(const TournamentReading& reading, std::optional<int> round, Page page);

json::object club_summary_view(const store::Club& club, std::optional<store::Rank> rank);

}  // namespace crownhead::http
