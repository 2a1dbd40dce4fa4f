// What several nodes need from the store that they share. These requests keep their order with
// those of the node's Store.
#pragma once

#include <cstdint>
#include <vector>

#include "server/service/store.hpp"

namespace crownhead::service {

// A node, and the last round that it made. The number rises for as long as it lives.
struct Member {
  NodeId id{};
  std::int64_t round = 0;
  bool deaf = false;  // what it sends itself on the bus does not come back

  bool operator==(const Member&) const = default;
};

// What a node tells the store, several times a second.
struct Round {
  Member from;
  std::int64_t last_answered = 0;  // the mail of that round has arrived, and can go
  std::vector<PlayerId> arrivals;
  std::vector<PlayerId> departures;
};

struct OwnedPool {
  PoolOwnership ownership;
  std::vector<StoredSeek> seeks;  // the longest waiter first
};

struct RoundAnswer {
  bool expelled = false;  // then nothing was written, and the rest is empty
  std::vector<Member> members;
  std::vector<PlayerId> changed_players;
  std::vector<MatchId> inherited_matches;
  std::vector<OwnedPool> pools;
  Blocks blocks;  // within those pools
};

class SharedStore {
 public:
  virtual ~SharedStore() = default;

  // Each of these three leaves every live real-time match and every pool with an owner that is a
  // member, if there is one. Whatever changes hands gets a new epoch.
  virtual void enrol(Member member, Callback<> done) = 0;
  virtual void expel(Member member, Callback<> done) = 0;  // unless it has made a round since
  virtual void adopt_orphans(Callback<> done) = 0;

  virtual void make_round(Round round, Callback<RoundAnswer> done) = 0;

  // As Store::load_match, but with no more than the owner, epoch and plan if the match is not past
  // `known`. `heir` becomes the owner of a match that has none.
  virtual void follow_match(MatchId id, match::Seq known, std::optional<NodeId> heir,
                            Callback<StoredMatch> done) = 0;

  // Gives the seek in force, which is an older one if that is for the same pool. Fails with
  // "in_match" or "already_seeking".
  virtual void add_seek(StoredSeek seek, Callback<StoredSeek> done) = 0;

  // With `since`, only the seek that began then.
  virtual void remove_seek(PlayerId player, std::optional<Instant> since, Callback<> done) = 0;
};

}  // namespace crownhead::service
