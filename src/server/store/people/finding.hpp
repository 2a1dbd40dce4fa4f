// Finding players, and what one of them sees on another's profile.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "server/store/past_matches.hpp"
#include "server/store/players.hpp"

namespace crownhead::store {

enum class Banned { left_out, included };

// The accounts whose names begin with the text in any spelling, in order of name.
std::vector<PlayerRow> search_accounts(Connection& db, std::string_view text, Banned banned,
                                       int most);

// Within a transaction, oldest first. Each row has only its id, name, status, date and role.
void for_each_account(Connection& db, const std::function<void(const PlayerRow&)>& visit);

struct Playing {
  MatchId match;
  bool is_listed = false;
};

// By player, in real time. An invitation with an empty seat is not being played.
std::vector<std::optional<Playing>> load_playing(Connection& db,
                                                 const std::vector<PlayerId>& players);

// For the first, of all their finished matches against the second. At a larger table, one that
// neither won is left out.
Tally score_between(Connection& db, PlayerId player, PlayerId other);

}  // namespace crownhead::store
