#include "site/rating/policy.hpp"

namespace crownhead::rating {
namespace {

double points_for(Score score) { return static_cast<int>(score) / 2.0; }

Score opposite(Score score) { return static_cast<Score>(2 - static_cast<int>(score)); }

Change change_for(const Policy& policy, const Rating& own, const Rating& opponent, Score score,
                  int meetings, Instant now) {
  const Encounter game{current(policy, opponent, now), points_for(score)};
  const Glicko after = after_period(current(policy, own, now), {&game, 1}, constants_of(policy));
  if (forbids_gain(policy, meetings) && after.rating > own.glicko.rating) {
    return {.before = own, .after = own, .withheld = true};
  }
  return {.before = own, .after = {after, own.games + 1, now}};
}

Changes changes_for(const Policy& policy, const RatedGame& game, Score score, const Ratings& own,
                    const Ratings& opponent) {
  Changes changes;
  for (const std::string_view board : boards_of(game.game, game.family)) {
    changes.push_back(change_for(policy, stored(policy, own, board),
                                 stored(policy, opponent, board), score, game.meetings,
                                 game.ended));
    changes.back().board = board;
  }
  return changes;
}

}  // namespace

Rating stored(const Policy& policy, const Ratings& ratings, std::string_view board) {
  const auto found = ratings.find(board);
  return found == ratings.end() ? Rating{.glicko = policy.newcomer} : found->second;
}

Constants constants_of(const Policy& policy) {
  return {
      .tau = policy.tau,
      .max_deviation = policy.newcomer.deviation,
      .max_volatility = policy.max_volatility,
  };
}

Glicko current(const Policy& policy, const Rating& rating, Instant now) {
  const auto steps = (now - rating.last_played) / policy.idle_step;
  return after_idling(rating.glicko, steps, constants_of(policy));
}

bool is_provisional(const Policy& policy, const Rating& rating) {
  return rating.games < policy.provisional_games;
}

Instant meetings_after(const Policy& policy, Instant now) { return now - policy.farming_window; }

bool forbids_gain(const Policy& policy, int meetings) { return meetings > policy.farming_games; }

std::vector<std::string_view> boards_of(std::string_view game, std::string_view family) {
  if (family == game) return {game};
  return {game, family};
}

std::array<Changes, 2> rate(const Policy& policy, const RatedGame& game, const Ratings& first,
                            const Ratings& second) {
  return {changes_for(policy, game, game.first_players_score, first, second),
          changes_for(policy, game, opposite(game.first_players_score), second, first)};
}

void apply(const Changes& changes, Ratings& ratings) {
  for (const Change& change : changes) {
    if (!change.withheld) ratings[change.board] = change.after;
  }
}

Forecast forecast(const Policy& policy, const Rating& own, const Rating& opponent, int meetings,
                  Instant now) {
  const auto points = [&](Score score) {
    const Change change = change_for(policy, own, opponent, score, meetings, now);
    return change.after.glicko.rating - own.glicko.rating;
  };
  return {.win = points(Score::win), .draw = points(Score::draw), .loss = points(Score::loss)};
}

Ratings adoptable(const Ratings& account, const Ratings& guest) {
  Ratings adopted = guest;
  std::erase_if(adopted, [&](const auto& board) { return account.contains(board.first); });
  return adopted;
}

}  // namespace crownhead::rating
