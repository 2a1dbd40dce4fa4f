// The real store, with a test's hand on it: commits can be held back, or made to fail.
#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "tests/server/store/site.hpp"

namespace crownhead::service {

class Disk final : public Store {
 public:
  enum class Fault { refused, unknown_and_lost, unknown_but_written };

  explicit Disk(store::Site& site) : site_(site) {}

  void commit(std::vector<Append> appends, Callback<Receipt> done) override;
  void load_match(MatchId id, Callback<StoredMatch> done) override;
  void load_closed_match(MatchId id, game::Catalogue games, Instant now,
                         Callback<std::optional<ClosedMatch>> done) override;
  void annul_match(MatchId id, NodeId node, Instant now, Callback<Receipt> done) override;
  void load_live_matches(Callback<std::vector<StoredMatch>> done) override;
  void authenticate(std::string token, Callback<Identity> done) override;
  void load_player_state(PlayerId player, Callback<PlayerState> done) override;
  void add_chat_line(protocol::ChatLine line, Callback<protocol::ChatLine> done) override;
  void find_code(std::string code, Callback<MatchId> done) override;
  void add_slow_seek(PlayerId player, lobby::Pool pool, Instant now, Callback<> done) override;
  void remove_slow_seek(PlayerId player, lobby::Pool pool, Callback<> done) override;
  void sweep(Sweep sweep, Callback<SweepAnswer> done) override;
  void write_tournament(TournamentWrite write, Callback<Receipt> done) override;
  void follow_tournament(TournamentQuestion question, Callback<TournamentNews> done) override;
  void work_aside(std::function<void()> work, Callback<> done) override;

  // Runs the callbacks of all that the store has been given. False if there were none.
  bool finish_all();

  // While held, requests wait here, as behind a slow write.
  void hold() { held_ = true; }
  void release();

  // Forgets the requests that wait and the callbacks that have not run.
  void crash();

  std::optional<Fault> fault;  // of every commit and sweep, for as long as it is set

 private:
  void ask(std::function<void()> request);

  template <typename Value>
  Callback<Value> counted(const Callback<Value>& done);

  store::Site& site_;
  std::deque<std::function<void()>> waiting_;
  bool held_ = false;
  int unanswered_ = 0;
  int crashes_ = 0;
};

}  // namespace crownhead::service
