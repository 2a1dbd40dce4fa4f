// Carries out each command that arrives on a socket, once it is known who may do what.
#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "server/service/chat.hpp"
#include "server/service/matchmaker.hpp"

namespace crownhead::service {

using Sockets = std::unordered_map<SocketId, Socket>;

class CommandDispatcher {
 public:
  CommandDispatcher(Node& node, Matches& matches, Matchmaker& matchmaker, Tournaments& tournaments,
                    Chat& chat, Sockets& sockets)
      : node_(node),
        matches_(matches),
        matchmaker_(matchmaker),
        tournaments_(tournaments),
        chat_(chat),
        sockets_(sockets) {}

  void receive(Socket& socket, std::string_view text);

 private:
  struct Call {
    SocketId socket;
    std::shared_ptr<Player> player;
    Instant stamp;
    Reply reply;
  };

  Result<> within_limits(Socket& socket, std::string_view frame);
  Socket* find(SocketId id);

  void serve(const Call& call, const protocol::Command& command);
  void serve(const Call& call, const protocol::Watch& watch);
  void serve(const Call& call, const protocol::Unwatch& unwatch);
  void serve(const Call& call, const protocol::WatchTournament& watch);
  void serve(const Call& call, const protocol::SayInTournament& say);

  // Calls `use` with the match's table and the request, or answers the call with why it can't.
  template <typename Request>
  void at_table(const Call& call, const Request& request);

  void use(Table& table, const Call& call, const protocol::Watch& watch);
  void use(Table& table, const Call& call, const protocol::Play& play);
  void use(Table& table, const Call& call, const protocol::Back& back);
  void use(Table& table, const Call& call, const protocol::Decline& decline);
  void use(Table& table, const Call& call, const protocol::Say& say);

  void follow(Topic& topic, Socket& socket, Interest interest, std::optional<match::Seq> since,
              const Reply& reply) const;
  void stop_following(const Call& call, MatchId match);
  void submit(Table& table, const Call& call, match::Command command);

  Node& node_;
  Matches& matches_;
  Matchmaker& matchmaker_;
  Tournaments& tournaments_;
  Chat& chat_;
  Sockets& sockets_;

  // Watches that wait for the store, and whether an `unwatch` has overtaken them.
  std::multimap<std::pair<SocketId, MatchId>, bool> slow_watches_;
};

}  // namespace crownhead::service
