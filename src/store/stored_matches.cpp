#include "store/stored_matches.hpp"

#include "store/event_log.hpp"
#include "store/matches.hpp"
#include "store/players.hpp"

namespace crownhead::store {
namespace {

using service::StoredMatch;

Result<StoredMatch> complete(Connection& db, const Head& head, Result<match::Events> events) {
  if (!events) return events.error();
  StoredMatch stored{
      .id = head.match,
      .epoch = head.epoch,
      .events = *std::move(events),
      .scoring = load_scoring(db, head.match).value_or(service::Scoring{}),
  };
  for (const auto& player : load_seats(db, head.match)) {
    stored.players.push_back(player ? std::optional(load_profile(db, *player)) : std::nullopt);
  }
  return stored;
}

}  // namespace

Result<StoredMatch> load_match(Connection& db, MatchId id) {
  const auto head = find_head(db, id);
  if (!head) return Error{"unknown_match", "There is no such match."};
  return complete(db, *head, std::move(load_events(db, {&*head, 1}).front()));
}

std::vector<Result<StoredMatch>> load_live_matches(Connection& db) {
  const std::vector<Head> heads = live_heads(db);
  auto events = load_events(db, heads);
  std::vector<Result<StoredMatch>> matches;
  matches.reserve(heads.size());
  for (std::size_t at = 0; at < heads.size(); ++at) {
    matches.push_back(complete(db, heads[at], std::move(events[at])));
  }
  return matches;
}

}  // namespace crownhead::store
