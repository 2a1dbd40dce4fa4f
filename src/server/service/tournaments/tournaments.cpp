#include "server/service/tournaments/tournaments.hpp"

#include <algorithm>

#include "server/logging/log.hpp"
#include "server/service/matches/appends.hpp"

namespace crownhead::service {
namespace {

constexpr Millis tournament_tick = 200ms;
constexpr Millis stay_after_use = 10s;
constexpr std::size_t most_waiting_orders = 1024;

bool is_due_by(const LiveTournament& live, Instant time) {
  const auto look = live.state && live.is_owner ? next_look(*live.state) : std::nullopt;
  return look && *look <= time;
}

// Whether they leave work that should not wait for the next tick.
bool lead_on(const tournament::Events& events) {
  using tournament::Event;
  return std::ranges::any_of(events, &Event::as<tournament::Started>) ||
         std::ranges::any_of(events, &Event::as<tournament::Closed>) ||
         std::ranges::any_of(events, &Event::as<tournament::Paired>) ||
         std::ranges::count_if(events, &Event::as<tournament::Opened>) ==
             tournament::most_matches_at_once;
}

}  // namespace

void Tournaments::with(TournamentId id, Callback<LiveTournament*> use) {
  LiveTournament& live = keep(id);
  const bool is_current = live.state && !live.is_in_doubt && !node_.in_cluster();
  if (is_current) return use(&live);
  live.readers.push_back(std::move(use));
  step(live);
}

LiveTournament* Tournaments::find(TournamentId id) const {
  const auto found = live_.find(id);
  return found != live_.end() && found->second->state ? found->second.get() : nullptr;
}

void Tournaments::submit(TournamentId id, const tournament::Command& command, Callback<> done) {
  LiveTournament& live = keep(id);
  if (live.orders.size() >= most_waiting_orders) {
    return done(Error{"busy", "This tournament has too many commands waiting. Try again."});
  }
  live.orders.push_back({command, std::move(done)});
  step(live);
}

void Tournaments::attend(TournamentId id) {
  LiveTournament& live = keep(id);
  live.wants_look = true;
  step(live);
}

LiveTournament& Tournaments::keep(TournamentId id) {
  auto& live = live_[id];
  if (!live) live = std::make_unique<LiveTournament>();
  live->id = id;
  live->used_at = node_.now();
  if (!std::exchange(is_ticking_, true)) {
    node_.alarms.set(node_.now() + tournament_tick, [this] { tick(); });
  }
  return *live;
}

void Tournaments::tick() {
  const Instant now = node_.now();
  std::erase_if(live_, [&](const auto& entry) {
    const LiveTournament& live = *entry.second;
    const bool is_wanted = !live.audience.empty() || is_due_by(live, now + foresight) ||
                           live.is_in_doubt || (live.state && now < live.used_at + stay_after_use);
    return !is_wanted && !live.is_busy;
  });
  for (const auto& [id, live] : live_) {
    live->announce(now);
    live->wants_look = live->wants_look || is_due_by(*live, now);
    const bool may_be_behind =
        live->is_in_doubt || (node_.in_cluster() && !live->audience.empty());
    if (live->wants_look || may_be_behind) step(*live);
  }
  is_ticking_ = !live_.empty();
  if (is_ticking_) node_.alarms.set(now + tournament_tick, [this] { tick(); });
}

void Tournaments::step(LiveTournament& live) {
  if (std::exchange(live.is_busy, true)) return;
  const bool looks = live.wants_look && (live.orders.empty() || !live.looked_last);
  // An order that comes during the read may follow a write that the read does not see.
  const bool has_an_order = !looks && !live.orders.empty();
  live.looked_last = looks;
  live.wants_look = live.wants_look && !looks;
  const auto answered = [this, &live, looks, has_an_order,
                         readers = std::exchange(live.readers, {})](Result<TournamentNews> news) {
    if (news) {
      live.is_owner = news->is_owner;
      live.is_in_doubt = false;
      adopt(live, news->state);
    }
    for (const auto& use : readers) use(news ? Result<LiveTournament*>(&live) : news.error());
    if (!news) return give_up(live, news.error());
    if (has_an_order) return carry_out(live);
    if (!looks || !live.is_owner || !can_write()) return rest(live);
    look(live, *std::move(news));
  };
  node_.store.follow_tournament({live.id, live.state, node_.id(), node_.now(), looks}, answered);
}

void Tournaments::give_up(LiveTournament& live, const Error& error) {
  if (error.code == failure::damaged) {
    logging::error("a tournament can't be read",
                   {{"tournament", live.id.text()}, {"cause", error.message}});
  }
  for (const auto& order : std::exchange(live.orders, {})) order.done(error);
  rest(live);
}

void Tournaments::carry_out(LiveTournament& live) {
  const auto answer = [this, &live](const Result<>& outcome) {
    if (outcome || outcome.error().code != failure::stale) {
      const Callback<> done = std::move(live.orders.front().done);
      live.orders.pop_front();
      done(outcome);
    }
    rest(live);
  };
  if (!can_write()) return answer(node_is_cut_off());
  auto decision = decide(*live.state, live.orders.front().command, node_.now());
  if (!decision) return answer(decision.error());
  if (decision->empty()) return answer(Done{});
  live.wants_look = true;
  // Copying a long arena takes milliseconds.
  const auto planned = std::make_shared<TournamentWrite>();
  node_.store.work_aside([planned, state = live.state,
                          events = *std::move(decision)] { *planned = write_for(*state, events); },
                         [this, &live, planned, answer](const Result<>& worked) {
                           worked ? write(live, std::move(*planned), answer) : answer(worked);
                         });
}

// Pairing and the standings behind it grow with the field, so they are kept off this thread.
void Tournaments::look(LiveTournament& live, TournamentNews news) {
  tournament::Findings& findings = news.findings;
  if (!node_.in_cluster()) {
    for (tournament::Whereabouts& one : findings.players) {
      const auto player = node_.roster.find(one.player);
      one.is_online = player && player->online();
    }
  }
  while (!findings.players.empty() &&
         findings.unused_ids.size() < tournament::most_matches_at_once) {
    findings.unused_ids.push_back(MatchId::draw(node_.entropy));
  }
  end_invitations(live, findings);

  const auto known = std::make_shared<const TournamentNews>(std::move(news));
  const auto planned = std::make_shared<TournamentWrite>();
  const auto plan = [known, planned, now = node_.now()] {
    auto events = advance(*known->state, known->findings, now);
    if (!events.empty()) *planned = write_for(*known->state, std::move(events));
  };
  node_.store.work_aside(plan, [this, &live, known, planned](const Result<>& worked) {
    // The game may be a newer version's.
    const bool is_known = static_cast<bool>(game::find(node_.games, live.state->terms->game));
    if (!worked || planned->events.empty() || !is_known || !can_write()) return rest(live);
    add_openings(*planned, *known);
    const bool has_more = lead_on(planned->events);
    write(live, std::move(*planned), [this, &live, has_more](const Result<>& written) {
      live.wants_look = live.wants_look || (written && has_more);
      rest(live);
    });
  });
}

void Tournaments::write(LiveTournament& live, TournamentWrite write, const Callback<>& done) {
  write.node = node_.id();
  const tournament::Terms& terms = *write.outcome->terms;
  if (terms.repeat > 0ms &&
      std::ranges::any_of(write.events, &tournament::Event::as<tournament::Started>)) {
    write.next_in_series = creation_of(TournamentId::draw(node_.entropy),
                                       next_in_series(terms, node_.now()), node_.now())
                               .outcome;
  }
  const auto written = [this, &live, done, outcome = write.outcome,
                        transfers = write.transfers](const Result<Receipt>& receipt) {
    if (receipt) {
      adopt(live, outcome);
      node_.take_receipt(*receipt);
      return done(Done{});
    }
    live.is_in_doubt = receipt.error().code == failure::unknown;
    for (const ledger::Transfer& transfer : transfers) {
      const auto player =
          owner_of(transfer.kind == ledger::Kind::entry_fee ? transfer.from : transfer.to);
      if (live.is_in_doubt) node_.refresh(*player, {});
    }
    done(receipt.error());
  };
  node_.store.write_tournament(std::move(write), written);
}

void Tournaments::rest(LiveTournament& live) {
  live.is_busy = false;
  if (live.wants_look || !live.orders.empty() || !live.readers.empty()) step(live);
}

// In a cluster a match goes to a player's node, as a quick match does.
void Tournaments::add_openings(TournamentWrite& write, const TournamentNews& news) const {
  const tournament::Tournament& state = *write.outcome;
  const game::Game& game = **game::find(node_.games, state.terms->game);
  for (const tournament::Event& event : write.events) {
    const auto* opened = event.as<tournament::Opened>();
    if (!opened) continue;
    const tournament::Board& board = state.boards[opened->board];
    Append& append = write.openings.emplace_back(
        opening_append(node_, opened->match,
                       opening_of(state, board, game, news.findings, node_.settings.match,
                                  node_.entropy, node_.now())));
    for (const Seat seat : game::first_seats(2)) {
      const tournament::Number player = board.players[index_of(seat)];
      if (append.slow || !news.findings.players[player].is_online) {
        append.absent.push_back(seat);
      } else if (node_.in_cluster()) {
        append.owner = news.nodes[player];
      }
    }
  }
}

// An invitation that nobody has taken would keep its maker from their board.
void Tournaments::end_invitations(LiveTournament& live, const tournament::Findings& findings) {
  if (findings.players.empty() || live.state->terms->clock.is_slow()) return;
  for (const tournament::BoardNumber number : live.state->open_boards) {
    const tournament::Board& board = live.state->boards[number];
    for (const tournament::Number entrant : board.players) {
      const auto& [player, may_play, is_online, match] = findings.players[entrant];
      if (board.match || board.leg > 0 || !match) continue;
      if (!live.asked_to_leave.insert(*match).second) continue;
      matches_.with_live_table(*match, [this, id = player](const Result<Table*>& table) {
        const auto seat = table ? (*table)->seat_of(node_.roster.find(id).get()) : std::nullopt;
        if (seat) matches_.submit(**table, match::MoveOn{*seat}, node_.now());
      });
    }
  }
}

// One that a crash spares counts for nothing all the same.
void Tournaments::void_matches(const tournament::Tournament& state) {
  for (const tournament::BoardNumber number : state.open_boards) {
    if (!state.boards[number].match) continue;
    voidings_.add([this, id = *state.boards[number].match](const auto& finished) {
      matches_.with_live_table(id, [this, finished](const Result<Table*>& table) {
        if (!table) return finished();
        matches_.submit(**table, match::Void{}, node_.now(),
                        [finished](const Result<>&) { finished(); });
      });
    });
  }
}

// A cluster's nodes hear of their new matches by mail.
void Tournaments::adopt(LiveTournament& live, SharedTournament state) {
  const SharedTournament before = std::exchange(live.state, std::move(state));
  if (!before) live.announced = live.seq();
  if (!before || before == live.state) return;
  if (live.state->phase == tournament::Phase::cancelled) void_matches(*before);
  if (node_.in_cluster()) return;
  for (const tournament::BoardNumber number : live.state->open_boards) {
    const auto& match = live.state->boards[number].match;
    if (!match || (number < before->boards.size() && before->boards[number].match)) continue;
    ++node_.counters.matches;
    matches_.take_up(*match, [this](const Table& table) {
      for (const auto& player : table.players) {
        if (player->seek && !table.match.is_slow()) pools_.cancel(*player, {});
      }
    });
  }
}

}  // namespace crownhead::service
