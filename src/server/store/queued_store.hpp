// All that the service asks of a store, as requests for whoever writes the database in order.
#pragma once

#include "server/service/cluster/shared_store.hpp"
#include "server/store/request.hpp"

namespace crownhead::store {

class QueuedStore : public service::Store, public service::SharedStore {
 public:
  template <typename Value = Done>
  using Callback = service::Callback<Value>;

  virtual const rating::Policy& policy() const = 0;

  void commit(std::vector<service::Append> appends, Callback<service::Receipt> done) final;
  void load_match(MatchId id, Callback<service::StoredMatch> done) final;
  void load_closed_match(MatchId id, game::Catalogue games, Instant now,
                         Callback<std::optional<service::ClosedMatch>> done) final;
  void annul_match(MatchId id, service::NodeId node, Instant now,
                   Callback<service::Receipt> done) final;
  void load_live_matches(Callback<std::vector<service::StoredMatch>> done) override;
  void authenticate(std::string token, Callback<service::Identity> done) final;
  void load_player_state(PlayerId player, Callback<service::PlayerState> done) final;
  void add_chat_line(protocol::ChatLine line, Callback<protocol::ChatLine> done) final;
  void find_code(std::string code, Callback<MatchId> done) final;
  void add_slow_seek(PlayerId player, lobby::Pool pool, Instant now, Callback<> done) final;
  void remove_slow_seek(PlayerId player, lobby::Pool pool, Callback<> done) final;
  void sweep(service::Sweep sweep, Callback<service::SweepAnswer> done) final;
  void write_tournament(service::TournamentWrite write, Callback<service::Receipt> done) final;
  void follow_tournament(service::TournamentQuestion question,
                         Callback<service::TournamentNews> done) final;
  void work_aside(std::function<void()> work, Callback<> done) final;

  void enrol(service::Member member, Callback<> done) final;
  void expel(service::Member member, Callback<> done) final;
  void adopt_orphans(Callback<> done) final;
  void make_round(service::Round round, Callback<service::RoundAnswer> done) final;
  void follow_match(MatchId id, match::Seq known, std::optional<service::NodeId> heir,
                    Callback<service::StoredMatch> done) final;
  void add_seek(service::StoredSeek seek, Callback<service::StoredSeek> done) final;
  void remove_seek(PlayerId player, std::optional<Instant> since, Callback<> done) final;

  // From any thread, which does not wait for it.
  void note_use(service::SessionId session, Instant now);

 private:
  virtual void submit(std::unique_ptr<Request> request) = 0;

  // For a read that may take long, and need not keep its place.
  virtual void submit_aside(std::unique_ptr<Request> request) = 0;

  void change(Callback<> done, std::function<void(Connection&)> write, Locks locks = {});
};

}  // namespace crownhead::store
