// A tournament's coins: the entry fees in escrow, their return, and the prizes.
#pragma once

#include "site/ledger/transfer.hpp"
#include "site/tournament/standings.hpp"

namespace crownhead::tournament {

// For each of `standings`. They add up to the pot, unless nobody has played or scored.
std::vector<Coins> prizes_of(const Tournament& tournament, std::span<const Standing> standings);

// The coins that move with an event, which has not been applied yet.
std::vector<ledger::Transfer> transfers_for(const Tournament& tournament, const Event& event);

}  // namespace crownhead::tournament
