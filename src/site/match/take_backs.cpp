#include "site/match/take_backs.hpp"

#include <algorithm>

#include "site/match/refusals.hpp"

namespace crownhead::match {
namespace {

// Each replays the match, and without them every game comes to an end.
constexpr int most_take_backs = 50;

// The ply of that seat's last move.
std::optional<int> last_ply_of(const Match& match, Seat seat) {
  const auto last = std::find_if(match.moves.rbegin(), match.moves.rend(),
                                 [&](const PlayedMove& move) { return move.seat == seat; });
  if (last == match.moves.rend()) return std::nullopt;
  return static_cast<int>(match.moves.rend() - last) - 1;
}

}  // namespace

bool allows_take_backs(const Match& match) {
  const Terms& terms = *match.terms;
  return !terms.listed && !terms.tournament && terms.is_duel() && !match.game->is_dealt() &&
         terms.stake == ledger::no_coins && match.backings.empty() &&
         match.take_backs < most_take_backs;
}

Decision decide(const Match& match, const TakeBack& take_back, Instant now) {
  if (match.phase != Phase::playing) return error_of(refusal_outside_play(match.is_over()));
  if (!allows_take_backs(match)) return error_of(refusal::no_take_backs);
  if (match.take_back_offer == take_back.seat) return Events{};
  if (const auto asker = match.take_back_offer) {
    return Events{{now, TookBack{take_back.seat, *last_ply_of(match, *asker)}}};
  }
  if (!match.is_binding() || !last_ply_of(match, take_back.seat)) {
    return error_of(refusal::nothing_to_take_back);
  }
  if (match.state_of(take_back.seat).was_refused_take_back) {
    return error_of(refusal::take_back_refused);
  }
  return Events{{now, TakeBackAsked{take_back.seat}}};
}

Decision decide(const Match& match, const DeclineTakeBack& decline, Instant now) {
  if (match.take_back_offer != opponent_of(decline.seat)) {
    return error_of(refusal::no_take_back_asked);
  }
  return Events{{now, TakeBackDeclined{decline.seat}}};
}

}  // namespace crownhead::match
