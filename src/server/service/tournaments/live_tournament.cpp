#include "server/service/tournaments/live_tournament.hpp"

namespace crownhead::service {

void LiveTournament::announce(Instant now) {
  constexpr Millis wait_for_each_watcher = 5ms;
  const Millis wait = wait_for_each_watcher * static_cast<std::int64_t>(audience.watchers());
  if (!state || announced == seq() || now < announced_at + wait) return;
  announced = seq();
  announced_at = now;
  const Message push = message_of(
      protocol::to_text({{"type", "tournament"}, {"tournament", id.text()}, {"seq", seq()}}));
  audience.send(seq(), {&push, 1});
}

json::object LiveTournament::snapshot(const Node& /*node*/, ViewerKind /*kind*/) const {
  return {{"tournament", id.text()}, {"seq", seq()}};
}

}  // namespace crownhead::service
