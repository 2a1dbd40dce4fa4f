// One node of the site. It runs on one thread and touches the world only through its Host, its
// Store and the Links of its sockets, so a test can drive it with simulated ones.
#pragma once

#include <optional>
#include <string_view>

#include "service/desk.hpp"

namespace crownhead::service {

struct Census {
  std::size_t sockets = 0;
  std::size_t players_online = 0;
  std::size_t live_matches = 0;
  Counters counters;
};

class Service {
 public:
  Service(const Settings& settings, game::Catalogue games, Store& store, Host& host,
          Entropy entropy);

  // Takes up the live matches. Sockets may be opened once this is done.
  void start(const Callback<>& done) { referee_.recover(done); }

  // Commands from now on are dropped unread, like those that a closing socket still has on its
  // way.
  void stop_taking_commands() { taking_commands_ = false; }
  bool owes_answers() const { return node_.counters.answers < node_.counters.commands; }

  // Closes every socket, without counting anyone as gone: the next start pauses their matches.
  void stop();

  void wake() { node_.alarms.ring_all_due(); }

  // Call it from the callback of Store::authenticate, so that the identity is not stale.
  SocketId open(Link& link, const std::optional<Identity>& identity);
  void receive(SocketId id, std::string_view frame);
  void pong(SocketId id, std::uint64_t nonce);
  void closed(SocketId id);

  // After a change to a player that was made outside the service: a new name or grant, an ended
  // session, a merge, a ban or a deletion.
  void refresh(PlayerId player, Callback<> done = {});

  // For reading. A table may be gone once the callback has returned.
  void with_table(MatchId id, Callback<Table*> read) { referee_.with_table(id, std::move(read)); }
  const Node& node() const { return node_; }
  const Matchmaker& matchmaker() const { return matchmaker_; }
  Census census() const;

 private:
  void greet(Socket& socket);
  void beat(SocketId id);
  void ping(Socket& socket);
  void dismiss(Socket& socket, Farewell farewell);
  void attach(Socket& socket, const std::shared_ptr<Player>& player);
  void detach(Socket& socket);
  void merge(const std::shared_ptr<Player>& guest, const std::shared_ptr<Player>& account);
  void settle_standing(PlayerId id, const Standing& standing, const Callback<>& done);
  Table* live_table_of(const Player& player) const;

  Node node_;
  Referee referee_{node_};
  Matchmaker matchmaker_{node_, referee_};
  Sockets sockets_;
  Desk desk_{node_, referee_, matchmaker_, sockets_};
  std::uint64_t sockets_opened_ = 0;
  std::size_t players_online_ = 0;
  bool taking_commands_ = true;
  bool stopping_ = false;
};

}  // namespace crownhead::service
