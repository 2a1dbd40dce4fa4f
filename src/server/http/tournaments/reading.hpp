// Reading a tournament from a handler, and what its caller is to it.
#pragma once

#include "server/http/caller.hpp"
#include "server/store/clubs.hpp"
#include "server/store/tournaments/listing.hpp"

namespace crownhead::http {

using store::not_a_member;

struct Attendee {
  store::TournamentRow tournament;
  std::optional<protocol::Profile> caller;
  std::optional<tournament::Number> entrant;
  bool may_organise = false;  // its organiser, its club's officers, and the site's moderators
  Result<> admission = Done{};
};

// Of the tournament in the call's path. Fails with "unknown_tournament" or, if the call has
// `needs`, as `identify` does.
Result<Attendee> find_attendee(const Call& call, std::optional<Needs> needs = {});

struct TournamentReading {
  Attendee attendee;
  service::SharedTournament state;
  std::vector<store::PlayerRow> names;  // by entrant
};

Result<TournamentReading> read_tournament(const Call& call);

Error unknown_club();
Error too_low_a_rank();

// These read the fields "name" and "about" of a tournament or a club.
std::string title_in(protocol::Fields& fields);
std::string about_in(protocol::Fields& fields);

}  // namespace crownhead::http
