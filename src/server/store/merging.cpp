#include "server/store/merging.hpp"

#include "server/store/locks.hpp"
#include "server/store/matches.hpp"
#include "server/store/people/leaving.hpp"
#include "server/store/puzzles/solvers.hpp"
#include "server/store/ratings.hpp"
#include "server/store/sessions.hpp"
#include "server/store/slow/leaving.hpp"
#include "server/store/tournaments/listing.hpp"

namespace crownhead::store {
namespace {

Result<> check_seats(Connection& db, PlayerId guest, PlayerId account) {
  const auto match = live_match_of(db, guest);
  if (!match) return Done{};
  if (live_match_of(db, account)) {
    return Error{"in_match", "You and that account are both in a match. Finish one first.",
                 because("both_playing")};
  }
  if (db.exists("SELECT 1 FROM coins_in_play WHERE match = $1 AND player = $2",
                {match, account})) {
    return Error{"in_match", "That account has backed your match. Finish the match first.",
                 because("account_backed")};
  }
  return Done{};
}

}  // namespace

Result<> merge_guest(Connection& db, const rating::Policy& policy, PlayerId guest,
                     PlayerId account, Instant now) {
  take_locks(db, {.players = {guest, account}});
  if (auto seats = check_seats(db, guest, account); !seats) return seats;
  if (auto handed = hand_slow_games_over(db, guest, account); !handed) return handed;
  if (auto handed = hand_entries_over(db, guest, account); !handed) return handed;
  const auto merged = db.run(
      "UPDATE players SET status = 'merged', merged_into = $2 WHERE id = $1 AND status = 'guest'",
      {guest, account});
  if (merged == 0) return unauthorized();
  db.run("UPDATE seats SET player = $2 WHERE player = $1", {guest, account});
  hand_dealings_over(db, guest, account);
  hand_puzzles_over(db, policy, guest, account);
  adopt_ratings(db, hold_policy(db, policy), guest, account, now);
  return Done{};
}

}  // namespace crownhead::store
