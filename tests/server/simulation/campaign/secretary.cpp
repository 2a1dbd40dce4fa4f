#include "tests/server/simulation/campaign/secretary.hpp"

#include "server/store/tournaments/following.hpp"
#include "server/store/tournaments/log.hpp"

namespace crownhead::simulation {

Secretary::Secretary(World& world, Witness& witness) : world_(world), witness_(witness) {
  make(true);
  make(false);
  think();
}

void Secretary::make(bool has_a_fee) {
  tournament::Terms terms{
      .format = static_cast<tournament::Format>(timeline_.random.below(3)),
      .game = witness_.plays_cards ? "whot" : "english",
      .clock = {1500ms, 0s},
      .rounds = 3,
      .duration = 8s,
      .pause = timeline_.between(0ms, 500ms),
      .patience = 2s,
      .starts_at = timeline_.now() + timeline_.between(1s, 4s),
      .fee = {has_a_fee ? 70 : 0},
      .seed = timeline_.random.below(1000U),
  };
  if (!witness_.plays_cards && timeline_.chance(0.3)) terms.openings = {"11-15 23-19 8-11"};
  if (witness_.plays_slowly && !witness_.plays_cards &&
      terms.format != tournament::Format::arena) {
    terms.clock = {.days = 1};
  }
  Event& event = events_.emplace_back(Event{TournamentId::draw(std::ref(timeline_.random))});
  event.candidates =
      world_.database.direct()
          .query("SELECT id FROM players WHERE status = 'account' OR $1 = 0", {has_a_fee})
          .column<PlayerId>();
  service::TournamentWrite write = service::creation_of(event.id, terms, timeline_.now());
  write.billing = {.name = "Club night", .organiser = event.candidates.back()};
  event.newest = write.outcome;
  world_.change([&](store::Connection& db) {
    must(store::write_tournament(db, world_.settings.rating, write));
  });
}

tournament::Command Secretary::next_command(const Event& event) {
  using namespace tournament;
  if (is_going_home_) return Finish{};
  const Tournament& seen = *event.newest;
  const Number anyone = timeline_.random.below(seen.entrants.size() + 1);
  if (timeline_.chance(0.7)) return Enter{{timeline_.one_of(event.candidates), 1500}};
  if (timeline_.chance(0.15)) return Withdraw{anyone};
  if (timeline_.chance(0.15)) return AskBye{anyone, seen.round + 1};
  if (timeline_.chance(0.3)) return StartRound{seen.round + 1};
  if (timeline_.chance(0.4)) return Hold{timeline_.chance(0.3)};
  if (timeline_.chance(0.1)) return Remove{anyone};
  if (timeline_.chance(0.03)) return Cancel{};
  return Correct{timeline_.random.below(seen.boards.size() + 1), Score::draw};
}

void Secretary::read(Event& event, service::Service& service) {
  service.tournaments().with(event.id, [this, &event, before = event.newest->seq](
                                           const Result<service::LiveTournament*>& live) {
    if (!live) return;
    if ((*live)->seq() < before) witness_.object("A tournament shows less than it did before.");
    if ((*live)->seq() > event.newest->seq) event.newest = (*live)->state;
  });
}

void Secretary::think() {
  timeline_.after(timeline_.between(20ms, 200ms), [this] { think(); });
  const auto node = timeline_.one_of(world_.nodes);
  Event& event = events_[timeline_.random.below(events_.size())];
  if (!node || !node->is_serving() || event.newest->is_over()) return;
  node->run_at(timeline_.now(), [this, &event, &service = node->service()] {
    const tournament::Command command = next_command(event);
    service.tournaments().submit(event.id, command, [&event, command](const Result<>& done) {
      const auto* enter = std::get_if<tournament::Enter>(&command);
      if (done && enter) event.acknowledged.push_back(enter->who.player);
    });
    read(event, service);
  });
}

void Secretary::check_the_end() {
  for (const Event& event : events_) {
    const auto stored = must(store::follow_tournament(world_.database.direct(), {event.id})).state;
    if (!stored->is_over()) witness_.object("A tournament never ends.");
    for (const PlayerId player : event.acknowledged) {
      const auto is_theirs = [&](const auto& entrant) { return entrant.who.player == player; };
      if (std::ranges::count_if(stored->entrants, is_theirs) == 1) continue;
      witness_.object("An acknowledged entry is not in the tournament just once.");
    }
    const auto& shown = event.newest->boards;
    const auto is_kept = [](const tournament::Board& one, const tournament::Board& kept) {
      return one.players == kept.players && (!one.match || one.match == kept.match);
    };
    if (shown.size() > stored->boards.size() ||
        !std::equal(shown.begin(), shown.end(), stored->boards.begin(), is_kept)) {
      witness_.object("A pairing that was shown is not the stored one.");
    }
  }
}

}  // namespace crownhead::simulation
