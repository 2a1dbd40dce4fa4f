// Something live that sockets follow, such as a match: a snapshot, and then numbered events. A
// socket that has missed some catches up by `seq`.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "server/protocol/messages.hpp"
#include "server/service/socket.hpp"

namespace crownhead::service {

struct Node;

enum class Interest { player, watcher, preview };

// A kind of viewer, numbered by the topic. All of one kind are sent the same bytes.
using ViewerKind = std::size_t;

inline constexpr ViewerKind public_viewer = 0;

// The sockets on this node that follow one topic.
class Audience {
 public:
  explicit Audience(Topic& topic) : topic_(topic) {}

  // The socket gets the events after `seen`.
  void add(Socket& socket, Interest interest, match::Seq seen);

  // A player who was watching before they sat down goes on from where they were.
  void add_player(Socket& socket);

  void remove(Socket& socket);
  void dismiss();

  // The event of that `seq`, to all who have not seen it. There is one version for each kind of
  // viewer, or only the public one.
  void send(match::Seq seq, std::span<const Message> versions) const;

  // Without those that only show a thumbnail.
  std::vector<const Socket*> attentive() const;

  bool has(const Socket& socket) const { return members_.contains(socket.id); }
  bool has_as_player(const Socket& socket) const;
  bool empty() const { return members_.empty(); }
  std::size_t watchers() const { return watchers_; }

 private:
  struct Member {
    Socket* socket;
    Interest interest;
    match::Seq seen;
  };

  Topic& topic_;
  std::map<SocketId, Member> members_;
  std::size_t watchers_ = 0;
};

class Topic {
 public:
  Topic() = default;
  Topic(const Topic&) = delete;
  Topic& operator=(const Topic&) = delete;
  virtual ~Topic() = default;

  virtual match::Seq seq() const = 0;

  // What a heartbeat says of it.
  virtual std::optional<protocol::Pulse> pulse() const = 0;

  // Asked at each use, since a socket's player can change places.
  virtual ViewerKind kind_of(const Socket& socket) const = 0;

  virtual json::object snapshot(const Node& node, ViewerKind kind) const = 0;

  // Nothing if a snapshot is cheaper, or they come to more than `most_bytes`.
  virtual std::optional<std::vector<Message>> events_after(const Node& node, match::Seq since,
                                                           ViewerKind kind,
                                                           std::ptrdiff_t most_bytes) const = 0;

  Audience audience{*this};
};

}  // namespace crownhead::service
