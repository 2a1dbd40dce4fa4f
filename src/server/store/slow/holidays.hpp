// The holidays that players have taken from their slow matches.
#pragma once

#include "server/store/sql.hpp"
#include "site/match/holiday.hpp"

namespace crownhead::store {

// In order. They go back far enough for any deadline and for the year's count.
Rows ask_holidays(Connection& db, PlayerId player);
match::Stoppages read_holidays(Rows rows);

// The player is locked, and is not on holiday.
void add_holiday(Connection& db, PlayerId player, match::Stoppage holiday);

void end_holiday(Connection& db, PlayerId player, Instant now);

}  // namespace crownhead::store
