// A tournament's coins: the entry fees in escrow, their return, and the prizes.
#pragma once

#include "site/ledger/transfer.hpp"
#include "site/tournament/standings.hpp"

namespace crownhead::tournament {

// For each of `standings`. They add up to the fees of those who have played a game. All others get
// their fees back, or an organiser could take those by starting while nobody is there.
std::vector<Coins> prizes_of(const Tournament& tournament, std::span<const Standing> standings);

// The coins that move with an event, which has not been applied yet.
std::vector<ledger::Transfer> transfers_for(const Tournament& tournament, const Event& event);

}  // namespace crownhead::tournament
