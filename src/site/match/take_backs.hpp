// Taking moves back by agreement.
#pragma once

#include "site/match/decide.hpp"

namespace crownhead::match {

// Only in a private match for two, with no cards, and no coins on it.
bool allows_take_backs(const Match& match);

Decision decide(const Match& match, const TakeBack& take_back, Instant now);
Decision decide(const Match& match, const DeclineTakeBack& decline, Instant now);

}  // namespace crownhead::match
