#include "arena/player.hpp"

#include "arena/players/dxp_player.hpp"
#include "arena/players/hub_player.hpp"
#include "arena/players/own_player.hpp"

namespace crownhead::arena {

Result<Player> read_player(std::string_view text) {
  const std::string_view after_prefix = text.substr(text.find(':') + 1);
  auto player = text.starts_with("hub:")   ? read_hub_player(after_prefix)
                : text.starts_with("dxp:") ? read_dxp_player(after_prefix)
                                           : read_own_player(text);
  if (player) player->name = text;
  return player;
}

}  // namespace crownhead::arena
