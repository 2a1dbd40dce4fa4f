// The two ways to an opponent: a seek for a quick match, and a challenge with its join code.
#pragma once

#include "server/protocol/commands.hpp"
#include "server/service/slow_games.hpp"
#include "server/service/throttle.hpp"

namespace crownhead::service {

using Reply = Callback<json::object>;

// Answers `ok` with no fields, or with the refusal.
Callback<> plainly(Reply reply);

class Matchmaker {
 public:
  Matchmaker(Node& node, Matches& matches, Pools& pools, SlowGames& slow_games)
      : node_(node), matches_(matches), pools_(pools), slow_games_(slow_games) {}

  void seek(Player& player, const protocol::Seek& seek, const Reply& reply);
  void unseek(Player& player, const protocol::Unseek& unseek, const Reply& reply);

  void challenge(Player& player, const protocol::Challenge& challenge, const Reply& reply);

  // For a real-time match, gives up an invitation of the player's that is still unanswered.
  void join(const std::shared_ptr<Player>& player, const protocol::Join& join, const Reply& reply);

  // A request for a rematch ends with its player's last socket, as a seek does.
  void note_departure(const Player& player, Table& followed);

  // The table that waits under this code. Fails with "unknown_code" or "match_full".
  void with_challenge(const std::string& code, const Callback<Table*>& use);

 private:
  Result<> admit(const Player& player, const lobby::Pool& pool) const;
  Result<match::Terms> terms_of(const Player& maker, const protocol::Challenge& challenge) const;
  std::string unused_code() const;
  Result<> admit(const Player& player, const Table& table, const protocol::Join& join) const;
  void seat(Table& table, const std::shared_ptr<Player>& player, const protocol::Join& join,
            const Reply& reply);
  void decline_rematches(const Player& player);

  Node& node_;
  Matches& matches_;
  Pools& pools_;
  SlowGames& slow_games_;
  Throttle challenges_;
};

}  // namespace crownhead::service
