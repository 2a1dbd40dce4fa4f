#include "server/service/topic.hpp"

namespace crownhead::service {

void Audience::add(Socket& socket, Interest interest, match::Seq seen) {
  remove(socket);
  members_.emplace(socket.id, Member{&socket, interest, seen});
  socket.follows.push_back(&topic_);
  if (interest == Interest::watcher) ++watchers_;
}

void Audience::add_player(Socket& socket) {
  const auto member = members_.find(socket.id);
  add(socket, Interest::player, member == members_.end() ? topic_.seq() : member->second.seen);
}

void Audience::remove(Socket& socket) {
  const auto member = members_.find(socket.id);
  if (member == members_.end()) return;
  if (member->second.interest == Interest::watcher) --watchers_;
  members_.erase(member);
  std::erase(socket.follows, &topic_);
}

void Audience::dismiss() {
  while (!members_.empty()) remove(*members_.begin()->second.socket);
}

void Audience::send(match::Seq seq, std::span<const Message> versions) const {
  // Players first: their clocks are running, and a crowd takes a while.
  for (const bool to_players : {true, false}) {
    for (const auto& [id, member] : members_) {
      const bool plays = member.interest == Interest::player;
      if (plays != to_players || seq <= member.seen) continue;
      const Socket& socket = *member.socket;
      socket.link->send(versions[versions.size() == 1 ? public_viewer : topic_.kind_of(socket)]);
    }
  }
}

std::vector<const Socket*> Audience::attentive() const {
  std::vector<const Socket*> sockets;
  for (const auto& [id, member] : members_) {
    if (member.interest != Interest::preview) sockets.push_back(member.socket);
  }
  return sockets;
}

bool Audience::has_as_player(const Socket& socket) const {
  const auto member = members_.find(socket.id);
  return member != members_.end() && member->second.interest == Interest::player;
}

}  // namespace crownhead::service
