// Clubs, their members, and the games behind their ladders.
#pragma once

#include "server/store/page.hpp"
#include "server/store/players.hpp"
#include "site/community/club.hpp"
#include "site/tournament/ladder.hpp"

namespace crownhead::store {

using community::Rank;

struct Club {
  ClubId id;
  std::string name;
  std::string about;
  std::string invitation;
  Instant created_at;
  std::int64_t members = 0;  // without applicants
};

struct Membership {
  PlayerRow player;  // with its id and name
  Rank rank{};
  Instant since;
};

inline Error not_a_member() { return {"not_a_member", "That is for the club's members."}; }

// Every change to a club or its members takes this first.
void lock_club(Connection& db, ClubId id);

std::optional<Club> find_club(Connection& db, ClubId id);
std::optional<ClubId> find_own_club(Connection& db, PlayerId owner, std::string_view name);

// Those with `text` in their names, the largest first. With a player, only theirs.
Page<Club> load_clubs(Connection& db, std::string_view text, std::optional<PlayerId> player,
                      Window window);

// Adds it, or changes its texts and its invitation.
void save_club(Connection& db, const Club& club);

// Its tournaments stay, for those who have their links.
void delete_club(Connection& db, ClubId id);

std::optional<Rank> rank_in(Connection& db, ClubId id, PlayerId player);

// Those of that rank and above: the highest first, and then the longest-standing.
std::vector<Membership> load_members(Connection& db, ClubId id, Rank least);

// The player is locked. Fails with "too_many".
Result<> add_member(Connection& db, ClubId id, PlayerId player, Rank rank, Instant now);

void set_rank(Connection& db, ClubId id, PlayerId player, Rank rank);
void remove_member(Connection& db, ClubId id, PlayerId player);

// Each club that they own goes to the next in rank, or is deleted if it has no other member.
void leave_clubs(Connection& db, PlayerId player);

// The ids of the games that its tournaments have been played in, the most played first.
std::vector<std::string> load_ladder_names(Connection& db, ClubId id);

// In the order of their ends, and as they were corrected.
std::vector<tournament::LadderGame> load_ladder_games(Connection& db, ClubId id,
                                                      std::string_view game);

}  // namespace crownhead::store
