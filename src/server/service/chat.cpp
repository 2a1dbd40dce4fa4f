#include "server/service/chat.hpp"

#include "server/protocol/messages.hpp"
#include "site/community/remark.hpp"
#include "site/match/timers.hpp"

namespace crownhead::service {
namespace {

using community::Room;

constexpr Rate chat_rate{5, 15s};

Room room_of(const Table& table, const Player* player) {
  return table.seat_of(player) ? Room::players : Room::spectators;
}

}  // namespace

Chat::Chat(Node& node, Cluster* cluster) : node_(node), cluster_(cluster) {
  if (cluster_) cluster_->listeners.add(*this);
}

void Chat::say(const Table& table, const Player& player, const protocol::Say& say,
               const Callback<>& done) {
  if (const auto admitted = admit(table, player); !admitted) return done(admitted);
  auto text = text_of(player, say);
  if (!text) return done(text.error());
  if (node_.settings.limits.rate &&
      !lines_.take(std::to_string(number_of(player.id())), chat_rate, node_.now())) {
    return done(
        Error{"rate_limited", "You are writing too fast. Wait a few seconds.", because("chat")});
  }

  protocol::ChatLine line{.match = table.match.id,
                          .room = room_of(table, &player),
                          .from = player.id(),
                          .name = player.profile.name,
                          .text = *std::move(text),
                          .phrase = say.phrase,
                          .at = node_.now()};
  node_.store.add_chat_line(std::move(line),
                            [this, done](const Result<protocol::ChatLine>& stored) {
                              if (!stored) return done(stored.error());
                              done(Done{});
                              show(*stored);
                              if (cluster_) cluster_->messenger.send_to_others(*stored);
                            });
}

Result<> Chat::admit(const Table& table, const Player& player) const {
  if (match::is_closed(table.match, node_.now())) {
    return Error{"wrong_phase", "This match's chat has closed.", because("chat_closed")};
  }
  if (player.profile.muted_until > node_.now()) {
    return Error{"muted", "A moderator has muted you for now."};
  }
  return Done{};
}

Result<std::string> Chat::text_of(const Player& player, const protocol::Say& say) const {
  if (!say.phrase.empty()) return std::string(community::find_phrase(say.phrase)->english);
  if (!node_.settings.chat.has_free_text) {
    return Error{"bad_text", "Chat on this site has only its phrases.", because("phrases_only")};
  }
  if (player.profile.guest) {
    return Error{"account_required", "Guests can send only the phrases. Sign up to write freely.",
                 because("free_text")};
  }
  return community::tidy_remark(say.text, community::longest_chat_line);
}

void Chat::show(const protocol::ChatLine& line) const {
  const Table* table = node_.directory.find(line.match);
  if (!table) return;
  const Message message = message_of(protocol::chat_push(line));
  for (const Socket* socket : table->audience.attentive()) {
    const Player* reader = socket->player.get();
    if (reader && reader->has_blocked(line.from)) continue;
    if (may_read(line.room, room_of(*table, reader), table->match.is_over())) {
      socket->link->send(message);
    }
  }
}

void Chat::receive(NodeId /*from*/, const NodeMessage& message) {
  if (const auto* line = std::get_if<protocol::ChatLine>(&message)) show(*line);
}

}  // namespace crownhead::service
