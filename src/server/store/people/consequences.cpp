#include "server/store/people/consequences.hpp"

#include <algorithm>

#include "server/store/matches.hpp"
#include "server/store/people/challenges.hpp"
#include "server/store/people/letters.hpp"
#include "server/store/players.hpp"

namespace crownhead::store {
namespace {

using match::Reason;

// A guest may have signed in since.
PlayerId invitee_of(Connection& db, const service::Append& append) {
  const auto invitee = follow_player(db, *append.invitee);
  return invitee ? invitee->id : *append.invitee;
}

// If nobody is named for a missed ready check, everybody missed it.
void count_no_shows(Connection& db, MatchId id, const match::Cancelled& cancelled, Instant now,
                    Affected& affected) {
  const Reason reason = cancelled.reason;
  if (reason != Reason::not_ready && reason != Reason::no_first_move && reason != Reason::aborted)
    return;
  if (!db.exists("SELECT 1 FROM matches WHERE id = $1 AND listed = 1 AND days = 0", {id})) return;
  const Seats seats = load_seats(db, id);
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat] || cancelled.by.value_or(seat_at(seat)) != seat_at(seat)) continue;
    const auto [count, last] = with_one_more(find_player(db, *seats[seat])->no_shows, now);
    db.send("UPDATE players SET no_shows = $2, no_show_at = $3 WHERE id = $1",
            {seats[seat], count, last});
    affected.profiles.push_back(*seats[seat]);
  }
}

void tell_the_absent(Connection& db, const service::Append& append, Affected& affected) {
  const match::Event& last = append.events.back();
  const char* start = append.after == 0 ? "paired" : "accepted";
  const Seats seats = load_seats(db, append.match);
  for (const Seat seat : append.absent) {
    const PlayerId player = seats.at(index_of(seat)).value();
    send_letter(
        db, player,
        {.kind = ends_match(last) ? "result" : start, .at = last.at, .match = append.match});
    affected.inboxes.push_back(player);
  }
}

// Quick match keeps blocked players apart itself, and the last to ask for a rematch was checked.
Result<> note_opening(Connection& db, const service::Append& append) {
  const match::Terms& terms = *append.events.front().as<match::Created>()->terms;
  if (!terms.invitee && !terms.is_open) return Done{};
  const match::Event& first_seat = append.events.at(1);
  return announce_challenge(db, append.match, terms, first_seat.as<match::Seated>()->player,
                            first_seat.at);
}

Result<> note_event(Connection& db, const service::Append& append, const match::Event& event,
                    Affected& affected) {
  const auto* seated = event.as<match::Seated>();
  const auto* cancelled = event.as<match::Cancelled>();
  if (append.invitee && (seated || (cancelled && cancelled->reason == Reason::declined))) {
    forget_challenge_letter(db, invitee_of(db, append), append.match);
  }
  if (cancelled && !append.score) count_no_shows(db, append.match, *cancelled, event.at, affected);
  if (seated) return check_welcome(db, append.match, seated->player);
  if (const auto* asked = event.as<match::RematchAsked>()) {
    return check_welcome(db, append.match,
                         load_seats(db, append.match).at(index_of(asked->seat)).value());
  }
  return Done{};
}

}  // namespace

Result<> draw_consequences(Connection& db, const service::Append& append, Affected& affected) {
  const auto changes_seats = [](const match::Event& event) {
    return event.as<match::Seated>() || event.as<match::Unseated>() ||
           event.as<match::Cancelled>();
  };
  if (append.invitee && std::ranges::any_of(append.events, changes_seats))
    affected.inboxes.push_back(invitee_of(db, append));
  if (!append.absent.empty()) tell_the_absent(db, append, affected);
  if (append.after == 0) return note_opening(db, append);
  for (const match::Event& event : append.events) {
    if (auto noted = note_event(db, append, event, affected); !noted) return noted;
  }
  return Done{};
}

}  // namespace crownhead::store
