#include "service/service.hpp"

#include <algorithm>

namespace crownhead::service {

Service::Service(const Settings& settings, game::Catalogue games, Store& store, Host& host,
                 Entropy entropy)
    : node_{settings, games, store, std::move(entropy), Alarms(host)} {}

void Service::stop() {
  stopping_ = true;
  while (!sockets_.empty()) dismiss(sockets_.begin()->second, Farewell::stopping);
}

SocketId Service::open(Link& link, const std::optional<Identity>& identity) {
  const SocketId id{++sockets_opened_};
  Socket& socket = sockets_[id] = {.id = id, .link = &link, .last_heard = node_.now()};
  protocol::Welcome welcome{.now = node_.now()};
  if (identity) {
    socket.session = identity->session;
    attach(socket, node_.roster.enter(identity->profile));
    welcome.player = node_.roster.view_of(*socket.player);
    welcome.seek = matchmaker_.seek_of(socket.player->id());
    if (live_table_of(*socket.player)) welcome.match = socket.player->match;
  }
  link.send(message_of(protocol::welcome_push(welcome)));
  ping(socket);
  if (identity) greet(socket);
  return id;
}

// The socket follows the match only from after its own arrival, so that a client which catches up
// by `since` gets that event in its place.
void Service::greet(Socket& socket) {
  Table* table = live_table_of(*socket.player);
  if (!table) return;
  const Seat seat = *table->seat_of(socket.player.get());
  referee_.note_presence(*table, seat, [this, table, id = socket.id](const Result<>&) {
    if (const auto open = sockets_.find(id); open != sockets_.end()) {
      referee_.show_to(*table, open->second);
    }
  });
}

void Service::receive(SocketId id, std::string_view frame) {
  if (taking_commands_) desk_.receive(sockets_.at(id), frame);
}

void Service::pong(SocketId id, std::uint64_t nonce) {
  Socket& socket = sockets_.at(id);
  socket.last_heard = node_.now();
  socket.round_trips.answered(nonce, socket.last_heard);
}

void Service::ping(Socket& socket) {
  const std::uint64_t nonce = node_.entropy();
  socket.round_trips.pinged(nonce, node_.now());
  socket.link->ping(nonce);
  node_.alarms.set(node_.now() + node_.settings.heartbeat, [this, id = socket.id] { beat(id); });
}

void Service::beat(SocketId id) {
  const auto open = sockets_.find(id);
  if (open == sockets_.end()) return;
  Socket& socket = open->second;
  const Instant now = node_.now();
  if (now - socket.last_heard >= node_.settings.silence) return dismiss(socket, Farewell::silent);

  std::vector<protocol::Pulse> pulses;
  pulses.reserve(socket.follows.size());
  for (const Table* table : socket.follows) {
    pulses.push_back({table->match.id, table->match.seq, table->audience.watchers()});
  }
  socket.link->send(message_of(protocol::heartbeat_push(now, pulses)));
  ping(socket);
}

void Service::dismiss(Socket& socket, Farewell farewell) {
  Link& link = *socket.link;
  closed(socket.id);
  link.close(farewell);
}

void Service::closed(SocketId id) {
  Socket& socket = sockets_.at(id);
  while (!socket.follows.empty()) {
    Table& table = *socket.follows.back();
    table.audience.remove(table, socket);
  }
  const auto player = socket.player;
  if (player) detach(socket);
  sockets_.erase(id);
  if (!player || stopping_) return;
  if (Table* table = live_table_of(*player)) {
    referee_.note_presence(*table, *table->seat_of(player.get()));
  }
}

void Service::attach(Socket& socket, const std::shared_ptr<Player>& player) {
  if (!player->online()) ++players_online_;
  player->sockets.push_back(&socket);
  socket.player = player;
}

void Service::detach(Socket& socket) {
  const auto player = std::exchange(socket.player, nullptr);
  std::erase(player->sockets, &socket);
  if (player->online()) return;
  --players_online_;
  matchmaker_.end_seek(*player, protocol::SeekEnd::cancelled);
}

// Null too while the player's seat is still being written.
Table* Service::live_table_of(const Player& player) const {
  Table* table = player.match ? node_.directory.find(*player.match) : nullptr;
  return table && table->seat_of(&player) ? table : nullptr;
}

void Service::refresh(PlayerId player, Callback<> done) {
  if (!done) done = [](const Result<>&) {};
  if (!node_.roster.find(player)) return done(Done{});
  node_.store.load_standing(player, [this, player, done](const Result<Standing>& standing) {
    if (!standing) return done(standing.error());
    settle_standing(player, *standing, done);
  });
}

void Service::settle_standing(PlayerId id, const Standing& standing, const Callback<>& done) {
  const auto known = node_.roster.find(id);
  if (!known) return done(Done{});
  for (Socket* socket : std::vector(known->sockets)) {
    if (standing.closed || std::ranges::count(standing.sessions, socket->session) == 0) {
      dismiss(*socket, Farewell::signed_out);
    }
  }
  const auto player = node_.roster.enter(standing.profile);
  if (player != known) merge(known, player);

  Table* table = live_table_of(*player);
  if (!standing.closed || !table) return done(Done{});
  referee_.submit(*table, match::Forfeit{*table->seat_of(player.get())}, node_.now(),
                  [done](const Result<>&) { done(Done{}); });
}

void Service::merge(const std::shared_ptr<Player>& guest, const std::shared_ptr<Player>& account) {
  matchmaker_.end_seek(*guest, protocol::SeekEnd::cancelled);
  if (live_table_of(*guest)) {
    matchmaker_.end_seek(*account, protocol::SeekEnd::cancelled);
    account->match = std::exchange(guest->match, std::nullopt);
  }
  for (Table* table : node_.directory.tables_of(*guest)) {
    table->players[index_of(*table->seat_of(guest.get()))] = account;
  }
  for (Socket* socket : std::vector(guest->sockets)) {
    detach(*socket);
    attach(*socket, account);
  }
  account->send(message_of(protocol::player_push(node_.roster.view_of(*account))));
  for (Socket* socket : std::vector(account->sockets)) greet(*socket);
}

Census Service::census() const {
  return {sockets_.size(), players_online_, node_.directory.live(), node_.counters};
}

}  // namespace crownhead::service
