// The two ways to an opponent: a seek for a quick match, and a challenge with its join code.
#pragma once

#include "protocol/commands.hpp"
#include "protocol/messages.hpp"
#include "service/referee.hpp"

namespace crownhead::service {

using Reply = Callback<json::object>;

class Matchmaker {
 public:
  Matchmaker(Node& node, Referee& referee)
      : node_(node), referee_(referee), lobby_(node.settings.patience) {}

  void seek(Player& player, lobby::Pool pool, const Reply& reply);
  void end_seek(Player& player, protocol::SeekEnd end);

  void challenge(Player& player, const protocol::Challenge& challenge, const Reply& reply);
  void join(const std::shared_ptr<Player>& player, const std::string& code, const Reply& reply);

  // The table that waits under this code. Fails with "unknown_code" or "match_full".
  Result<Table*> waiting_under(const std::string& code) const;

  std::optional<protocol::SeekView> seek_of(PlayerId player) const;
  const lobby::Lobby& lobby() const { return lobby_; }

 private:
  Result<> admit(const Player& player, const lobby::Pool& pool) const;
  Result<match::Terms> terms_of(const Player& maker, const protocol::Challenge& challenge) const;
  std::string unused_code() const;
  void plan_pass();
  void pass();
  void start(const lobby::Pairing& pairing);

  Node& node_;
  Referee& referee_;
  lobby::Lobby lobby_;
  Instant last_pass_;
  bool pass_planned_ = false;
};

}  // namespace crownhead::service
