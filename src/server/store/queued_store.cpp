#include "server/store/queued_store.hpp"

#include "server/store/annulment.hpp"
#include "server/store/appends.hpp"
#include "server/store/people/chat_lines.hpp"
#include "server/store/people/letters.hpp"
#include "server/store/service_request.hpp"
#include "server/store/sessions.hpp"
#include "server/store/shared/leases.hpp"
#include "server/store/shared/listings.hpp"
#include "server/store/shared/seeks.hpp"
#include "server/store/slow/seeks.hpp"
#include "server/store/slow/sweep.hpp"
#include "server/store/stored_matches.hpp"
#include "server/store/tournaments/following.hpp"
#include "server/store/tournaments/log.hpp"

namespace crownhead::store {
namespace {

using service::Callback;
using service::StoredMatch;
using Kind = Request::Kind;

class Commit final : public Request {
 public:
  Commit(const rating::Policy& policy, std::vector<service::Append> appends,
         Callback<service::Receipt> done)
      : Request(is_plain(appends) ? Kind::checked_write : Kind::write,
                Answered::on_service_thread),
        policy_(policy),
        appends_(std::move(appends)),
        done_(std::move(done)) {}

  Locks locks() const override { return locks_for(appends_); }

  const service::Append* plain_append() const override {
    return kind == Kind::checked_write ? appends_.data() : nullptr;
  }

  Result<> run(Connection& db) override {
    auto receipt = write_appends(db, policy_, appends_);
    if (!receipt) return receipt.error();
    receipt_ = *std::move(receipt);
    return Done{};
  }

  void answer() override {
    if (failure) return done_(*failure);
    receipt_.scoring.resize(appends_.size());
    done_(std::move(receipt_));
  }

 private:
  const rating::Policy& policy_;
  std::vector<service::Append> appends_;
  Callback<service::Receipt> done_;
  service::Receipt receipt_;
};

}  // namespace

void QueuedStore::commit(std::vector<service::Append> appends, Callback<service::Receipt> done) {
  submit(std::make_unique<Commit>(policy(), std::move(appends), std::move(done)));
}

void QueuedStore::load_match(MatchId id, Callback<StoredMatch> done) {
  submit(asked(Kind::read, std::move(done),
               [id](Connection& db) { return store::load_match(db, id); }));
}

void QueuedStore::load_live_matches(Callback<std::vector<StoredMatch>> done) {
  submit(asked(Kind::read, std::move(done), store::load_live_matches));
}

void QueuedStore::load_closed_match(MatchId id, game::Catalogue games, Instant now,
                                    Callback<std::optional<service::ClosedMatch>> done) {
  submit_aside(asked(Kind::read, std::move(done), [=](Connection& db) {
    return store::load_closed_match(db, id, games, now);
  }));
}

void QueuedStore::annul_match(MatchId id, service::NodeId node, Instant now,
                              Callback<service::Receipt> done) {
  const auto annul = [&policy = policy(), id, node, now](Connection& db) {
    return store::annul_match(db, policy, id, node, now);
  };
  submit(asked(Kind::write, std::move(done), annul, {.matches = {id}, .seated_in = {id}}));
}

void QueuedStore::authenticate(std::string token, Callback<service::Identity> done) {
  submit(asked(Kind::read, std::move(done), [token = std::move(token)](Connection& db) {
    auto identity = store::authenticate(db, token);
    if (!identity) return identity;
    identity->activity = load_activity(db, identity->profile.id);
    identity->contacts = load_contacts(db, identity->profile.id);
    return identity;
  }));
}

void QueuedStore::note_use(SessionId session, Instant now) {
  change([](const Result<>&) {}, [=](Connection& db) { store::note_use(db, session, now); });
}

void QueuedStore::load_player_state(PlayerId player, Callback<service::PlayerState> done) {
  submit(asked(Kind::read, std::move(done),
               [player](Connection& db) { return store::load_player_state(db, player); }));
}

void QueuedStore::add_chat_line(protocol::ChatLine line, Callback<protocol::ChatLine> done) {
  Locks locks{.players = {line.from}};
  auto add = [line = std::move(line)](Connection& db) { return store::add_chat_line(db, line); };
  submit(asked(Kind::write, std::move(done), std::move(add), std::move(locks)));
}

void QueuedStore::find_code(std::string code, Callback<MatchId> done) {
  submit_aside(asked(Kind::read, std::move(done), [code = std::move(code)](Connection& db) {
    return store::find_code(db, code);
  }));
}

void QueuedStore::add_slow_seek(PlayerId player, lobby::Pool pool, Instant now, Callback<> done) {
  const auto add = [=](Connection& db) { return store::add_slow_seek(db, player, pool, now); };
  submit(asked(Kind::write, std::move(done), add, {.players = {player}}));
}

void QueuedStore::remove_slow_seek(PlayerId player, lobby::Pool pool, Callback<> done) {
  change(std::move(done), [=](Connection& db) { store::remove_slow_seek(db, player, pool); },
         {.players = {player}});
}

void QueuedStore::sweep(service::Sweep sweep, Callback<service::SweepAnswer> done) {
  submit(asked(Kind::write, std::move(done),
               [sweep](Connection& db) { return store::sweep(db, sweep); }));
}

void QueuedStore::write_tournament(service::TournamentWrite write,
                                   Callback<service::Receipt> done) {
  Locks locks = locks_for(write);
  auto add = [&policy = policy(), write = std::move(write)](Connection& db) {
    return store::write_tournament(db, policy, write);
  };
  submit(asked(Kind::write, std::move(done), std::move(add), std::move(locks)));
}

void QueuedStore::follow_tournament(service::TournamentQuestion question,
                                    Callback<service::TournamentNews> done) {
  submit_aside(
      asked(Kind::read, std::move(done), [question = std::move(question)](Connection& db) {
        return store::follow_tournament(db, question);
      }));
}

void QueuedStore::work_aside(std::function<void()> work, Callback<> done) {
  submit_aside(asked(Kind::read, std::move(done), [work = std::move(work)](Connection&) {
    work();
    return Done{};
  }));
}

void QueuedStore::enrol(service::Member member, Callback<> done) {
  change(std::move(done), [member](Connection& db) { store::enrol(db, member); });
}

void QueuedStore::expel(service::Member member, Callback<> done) {
  change(std::move(done), [member](Connection& db) { store::expel(db, member); });
}

void QueuedStore::adopt_orphans(Callback<> done) { change(std::move(done), store::adopt_orphans); }

void QueuedStore::make_round(service::Round round, Callback<service::RoundAnswer> done) {
  Locks locks = locks_for(round);
  auto make = [round = std::move(round)](Connection& db) { return store::make_round(db, round); };
  submit(asked(Kind::write, std::move(done), std::move(make), std::move(locks)));
}

void QueuedStore::follow_match(MatchId id, match::Seq known, std::optional<service::NodeId> heir,
                               Callback<StoredMatch> done) {
  submit(asked(heir ? Kind::write : Kind::read, std::move(done),
               [=](Connection& db) { return store::follow_match(db, id, known, heir); }));
}

void QueuedStore::add_seek(service::StoredSeek seek, Callback<service::StoredSeek> done) {
  Locks locks{.players = {seek.entrant.player}};
  auto add = [seek = std::move(seek)](Connection& db) { return store::add_seek(db, seek); };
  submit(asked(Kind::write, std::move(done), std::move(add), std::move(locks)));
}

void QueuedStore::remove_seek(PlayerId player, std::optional<Instant> since, Callback<> done) {
  change(std::move(done), [=](Connection& db) { store::remove_seek(db, player, since); },
         {.players = {player}});
}

void QueuedStore::change(Callback<> done, std::function<void(Connection&)> write, Locks locks) {
  auto write_and_succeed = [write = std::move(write)](Connection& db) {
    write(db);
    return Done{};
  };
  submit(asked(Kind::write, std::move(done), std::move(write_and_succeed), std::move(locks)));
}

}  // namespace crownhead::store
