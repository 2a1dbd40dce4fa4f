// What nodes tell each other. A batch is a line with its sender's id, and a line of JSON for each
// message. Nodes of two versions meet in an upgrade, so what is unknown is passed over.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "server/protocol/people.hpp"
#include "server/service/matches/table.hpp"

namespace crownhead::service {

// From a mirror to the owner: who follows the match here. Sent on a change, and now and then.
struct MirrorReport {
  MatchId match;
  Connected connected;
  bool last = false;  // the mirror is closing
};

// The owner's answer: how far the match is, and who follows it everywhere else.
struct OwnerReport {
  MatchId match;
  match::Seq seq = 0;
  Connected connected;
};

// The other answer: ask the store who the owner is.
struct NotOwner {
  MatchId match;
};

struct ForwardedCommand {
  std::int64_t number = 0;
  MatchId match;
  std::optional<PlayerId> player;
  match::Command command;
};

struct CommandResult {
  std::int64_t number = 0;
  match::Seq seq = 0;  // a mirror that has come this far shows the command's effect
  std::string code;    // empty if it was carried out
  std::string message;
  Params params;  // older nodes send none
};

// Events that are in the store.
struct NewEvents {
  MatchId match;
  match::Seq after = 0;
  match::Events events;
};

// To every other node: the sender has begun to stop, so its players can't move.
struct Stopping {};

using NodeMessage = std::variant<MirrorReport, OwnerReport, NotOwner, ForwardedCommand,
                                 CommandResult, NewEvents, Stopping, protocol::ChatLine>;

std::string write_message(NodeMessage message);

// Fails with "bad_message" or "bad_json".
Result<NodeMessage> read_message(std::string_view line);

}  // namespace crownhead::service
