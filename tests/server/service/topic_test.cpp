// An audience, on a topic that is no match.
#include "server/service/topic.hpp"

#include <gmock/gmock.h>

namespace crownhead::service {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

using Log = std::vector<std::string>;

// Logs what it is sent, after its name.
struct Reader final : Link {
  Reader(std::string its_name, std::uint64_t id, Log& shared_log)
      : name(std::move(its_name)), log(shared_log), socket{.id = SocketId{id}, .link = this} {}

  void send(Message message) override { log.push_back(name + ": " + *message); }
  void ping(std::uint64_t /*nonce*/) override {}
  void close(CloseReason /*reason*/) override {}

  std::string name;
  Log& log;
  Socket socket;
};

// Its host is a kind of viewer apart from the public.
struct Room final : Topic {
  void say(std::vector<std::string> texts) {
    std::vector<Message> versions;
    std::ranges::transform(texts, std::back_inserter(versions), message_of);
    audience.send(++said, versions);
  }

  match::Seq seq() const override { return said; }
  std::optional<protocol::Pulse> pulse() const override { return protocol::Pulse{.seq = said}; }
  ViewerKind kind_of(const Socket& socket) const override { return &socket == host ? 1 : 0; }
  json::object snapshot(const Node& /*node*/, ViewerKind /*kind*/) const override { return {}; }
  std::optional<std::vector<Message>> events_after(const Node& /*node*/, match::Seq /*since*/,
                                                   ViewerKind /*kind*/,
                                                   std::ptrdiff_t /*most_bytes*/) const override {
    return std::nullopt;
  }

  match::Seq said = 0;
  const Socket* host = nullptr;
};

class Following : public testing::Test {
 protected:
  Log log;
  Room room;
  Reader ann{"Ann", 1, log};
  Reader bob{"Bob", 2, log};
};

TEST_F(Following, PlayersHearFirstAndNobodyHearsWhatTheyHaveSeen) {
  room.audience.add(ann.socket, Interest::watcher, 0);
  room.audience.add(bob.socket, Interest::player, 1);
  room.say({"one"});
  room.say({"two"});
  EXPECT_THAT(log, ElementsAre("Ann: one", "Bob: two", "Ann: two"));
}

TEST_F(Following, ASecretGoesToWhoeverIsThatKindOfViewerWhenItIsSent) {
  room.audience.add(ann.socket, Interest::watcher, 0);
  room.audience.add(bob.socket, Interest::watcher, 0);
  room.host = &ann.socket;
  room.say({"a card", "the ace"});
  room.host = &bob.socket;
  room.say({"a card", "the king"});
  room.say({"goodbye"});
  EXPECT_THAT(log, ElementsAre("Ann: the ace", "Bob: a card", "Ann: a card", "Bob: the king",
                               "Ann: goodbye", "Bob: goodbye"));
}

TEST_F(Following, ASocketKnowsItsTopicsUntilItIsDismissed) {
  room.audience.add(ann.socket, Interest::watcher, 0);
  room.audience.add_player(ann.socket);
  EXPECT_THAT(ann.socket.follows, ElementsAre(&room));
  EXPECT_EQ(room.audience.watchers(), 0U);

  room.audience.dismiss();
  room.say({"one"});
  EXPECT_THAT(ann.socket.follows, IsEmpty());
  EXPECT_THAT(log, IsEmpty());
}

}  // namespace
}  // namespace crownhead::service
