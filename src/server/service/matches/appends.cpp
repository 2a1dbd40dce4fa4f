#include "server/service/matches/appends.hpp"

#include <algorithm>
#include <iterator>

#include "site/match/plans.hpp"
#include "site/match/pots.hpp"

namespace crownhead::service {
namespace {

using namespace match;

// Applies them to a copy of the match.
void add_events(Append& append, Match& copy, std::span<const Event> events) {
  for (const Event& event : events) {
    std::ranges::move(transfers_for(copy, event), std::back_inserter(append.transfers));
    apply(copy, event);
    append.events.push_back(event);
  }
}

// An end, or an invitation's acceptance. An invitation that nobody took is no news.
bool is_news(const Match& match, const Events& events) {
  if (events.front().as<Seated>()) {
    return std::ranges::count_if(match.seats, &SeatState::takes_part) + 1 ==
           std::ssize(match.seats);
  }
  const auto* cancelled = events.back().as<Cancelled>();
  return cancelled ? !match.empty_seat() || cancelled->reason == Reason::declined
                   : events.back().as<Finished>() != nullptr;
}

// A slow match may be open in a tab that nobody has looked at for days.
std::vector<Seat> seats_that_miss(const Match& match, const Events& events,
                                  std::optional<Seat> giver) {
  std::vector<Seat> seats;
  for (const Seat seat : is_news(match, events) ? match.all_seats() : std::span<const Seat>()) {
    const bool is_there = match.is_slow() ? seat == giver : match.state_of(seat).connected;
    if (match.state_of(seat).takes_part() && !is_there) seats.push_back(seat);
  }
  return seats;
}

Append next_append(const Node& node, const Table& table) {
  Append append{table.match.id, table.match.seq, table.ownership.epoch};
  if (table.match.is_invitation()) append.invitee = table.match.terms->invitee;
  append.owner = node.id();
  return append;
}

// The reply is in the same write as the move, so no fault can come between them.
void add_slow_events(Append& append, const Node& node, const Table& table, const Events& events) {
  Match copy = *replay(table.match.id, table.events, node.games);
  add_events(append, copy, events);
  PlanLines plan = table.plan;
  if (const auto* moved = events.back().as<Moved>()) {
    auto [reply, rest] = follow_plan(plan, moved->move);
    const Move planned{copy.state->turn(), copy.plies(), reply.value_or("")};
    const Decision decision = reply ? decide(copy, planned, events.back().at) : Events{};
    if (decision) add_events(append, copy, *decision);
    plan = decision ? std::move(rest) : PlanLines{};
  }
  if (events.back().as<TookBack>() || copy.is_over()) plan.clear();
  append.slow = {wait_of(copy), std::move(plan)};
}

}  // namespace

Append opening_append(const Node& node, MatchId id, const Events& events) {
  Append append{.match = id, .events = {events.front()}, .owner = node.id()};
  Match match = *create(id, events.front(), node.games);
  add_events(append, match, std::span(events).subspan(1));
  append.invitee = match.terms->invitee;
  if (match.is_slow()) append.slow = {wait_of(match)};
  return append;
}

Append append_for(const Node& node, const Table& table, const Events& events,
                  std::optional<Seat> giver) {
  Append append = next_append(node, table);
  if (table.match.is_slow() && !table.match.is_over()) {
    add_slow_events(append, node, table, events);
  } else {
    append.events = events;
    // In real time only a decision's last event moves coins.
    append.transfers = transfers_for(table.match, events.back());
  }
  append.absent = seats_that_miss(table.match, append.events, giver);
  if (table.match.terms->tournament) {
    append.score = tournament::score_of(table.match, append.events.back());
  }
  return append;
}

Append plan_append(const Node& node, const Table& table, PlanLines plan) {
  Append append = next_append(node, table);
  append.slow = {wait_of(table.match), std::move(plan)};
  return append;
}

}  // namespace crownhead::service
