#include "tests/server/service/club/disk.hpp"

#include "server/service/tournaments/writes.hpp"

namespace crownhead::service {

template <typename Value>
Callback<Value> Disk::counted(const Callback<Value>& done) {
  return [this, done, crashes = crashes_](Result<Value> result) {
    --unanswered_;
    if (crashes == crashes_) done(std::move(result));
  };
}

void Disk::ask(std::function<void()> request) {
  if (held_) return waiting_.push_back(std::move(request));
  ++unanswered_;
  request();
}

void Disk::commit(std::vector<Append> appends, Callback<Receipt> done) {
  if (fault) {
    const Error error{fault == Fault::refused ? failure::storage : failure::unknown, "A fault."};
    if (fault != Fault::unknown_but_written) appends.clear();
    done = [done, error](const Result<Receipt>&) { done(error); };
  }
  ask([this, appends, done] { site_.store->commit(appends, counted(done)); });
}

void Disk::load_match(MatchId id, Callback<StoredMatch> done) {
  ask([this, id, done] { site_.store->load_match(id, counted(done)); });
}

// It waits behind no write.
void Disk::load_closed_match(MatchId id, game::Catalogue games, Instant now,
                             Callback<std::optional<ClosedMatch>> done) {
  ++unanswered_;
  site_.store->load_closed_match(id, games, now, counted(done));
}

void Disk::annul_match(MatchId id, NodeId node, Instant now, Callback<Receipt> done) {
  if (fault) return commit({}, done);
  ask([this, id, node, now, done] { site_.store->annul_match(id, node, now, counted(done)); });
}

void Disk::load_live_matches(Callback<std::vector<StoredMatch>> done) {
  ask([this, done] { site_.store->load_live_matches(counted(done)); });
}

void Disk::authenticate(std::string token, Callback<Identity> done) {
  ask([this, token, done] { site_.store->authenticate(token, counted(done)); });
}

void Disk::load_player_state(PlayerId player, Callback<PlayerState> done) {
  ask([this, player, done] { site_.store->load_player_state(player, counted(done)); });
}

void Disk::add_chat_line(protocol::ChatLine line, Callback<protocol::ChatLine> done) {
  ask([this, line, done] { site_.store->add_chat_line(line, counted(done)); });
}

void Disk::find_code(std::string code, Callback<MatchId> done) {
  ++unanswered_;
  site_.store->find_code(code, counted(done));
}

void Disk::add_slow_seek(PlayerId player, lobby::Pool pool, Instant now, Callback<> done) {
  ask([=, this] { site_.store->add_slow_seek(player, pool, now, counted(done)); });
}

void Disk::remove_slow_seek(PlayerId player, lobby::Pool pool, Callback<> done) {
  ask([=, this] { site_.store->remove_slow_seek(player, pool, counted(done)); });
}

void Disk::sweep(Sweep sweep, Callback<SweepAnswer> done) {
  if (fault) return commit({}, [done](const Result<Receipt>& failed) { done(failed.error()); });
  ask([=, this] { site_.store->sweep(sweep, counted(done)); });
}

void Disk::write_tournament(TournamentWrite write, Callback<Receipt> done) {
  if (fault && fault != Fault::unknown_but_written) return commit({}, done);
  if (fault) done = [done](const Result<Receipt>&) { done(Error{failure::unknown, "A fault."}); };
  ask([=, this] { site_.store->write_tournament(write, counted(done)); });
}

void Disk::follow_tournament(TournamentQuestion question, Callback<TournamentNews> done) {
  ++unanswered_;
  site_.store->follow_tournament(question, counted(done));
}

void Disk::work_aside(std::function<void()> work, Callback<> done) {
  ++unanswered_;
  site_.store->work_aside(work, counted(done));
}

bool Disk::finish_all() {
  const bool any = unanswered_ > 0;
  while (unanswered_ > 0) site_.run_posted();
  return any;
}

void Disk::release() {
  held_ = false;
  for (const auto& request : std::exchange(waiting_, {})) ask(request);
}

void Disk::crash() {
  ++crashes_;
  waiting_.clear();
  held_ = false;
  finish_all();
}

}  // namespace crownhead::service
