#include "server/service/cluster/cluster.hpp"

namespace crownhead::service {
namespace {

// New at each start, so that nothing meant for an earlier life reaches this one.
NodeId draw_node_id(const Entropy& entropy) {
  return NodeId{static_cast<std::int64_t>(entropy() >> 12) + 1};
}

}  // namespace

Cluster::Cluster(Node& node, SharedStore& its_store, Bus& bus, std::function<void()> close_sockets)
    : store(its_store),
      messenger(node, bus, draw_node_id(node.entropy), listeners),
      membership(node, store, messenger, listeners),
      node_(node),
      close_sockets_(std::move(close_sockets)) {
  node.lease = &membership;
  listeners.add(*this);
}

void Cluster::join(Callback<> done) {
  messenger.expect(node_.id());
  membership.join(std::move(done));
  start_tick();
}

void Cluster::note_presence(PlayerId player, bool present) {
  membership.note_presence(player, present);
  // As in a reload: the seek would end with their socket on another node, were this one unknown.
  if (present && node_.roster.find(player)->seek) membership.hurry();
}

void Cluster::start_tick() {
  node_.alarms.set(node_.now() + interval::tick, [this] { start_tick(); });
  membership.tick(messenger.is_silent(node_.id()));
  if (membership.stands_aside()) close_sockets_();
  messenger.greet_all();
  if (membership.is_held()) messenger.note_silences();
  listeners.tell(&ClusterListener::tick);
}

void Cluster::round_answered(const RoundAnswer& answer) {
  stale_players_.insert(answer.changed_players.begin(), answer.changed_players.end());
  for (const PlayerId player : std::exchange(stale_players_, {})) refresh(player);
}

void Cluster::refresh(PlayerId player) {
  if (!node_.roster.find(player)) return;
  refreshes_.add([this, player](const auto& finished) {
    node_.refresh(player, [this, player, finished](const Result<>& refreshed) {
      if (!refreshed) refresh_after_round(player);
      finished();
    });
  });
}

}  // namespace crownhead::service
