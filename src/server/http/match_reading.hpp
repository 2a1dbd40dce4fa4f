// Reading a match, live or finished, from a handler.
#pragma once

#include <algorithm>

#include "server/http/call.hpp"
#include "server/protocol/commands.hpp"
#include "site/lobby/join_code.hpp"

namespace crownhead::http {

template <typename Value, typename Read>
auto reading(const service::Service& service, Read read, const service::Callback<Value>& answer) {
  return [&service, read, answer](const Result<service::Table*>& table) {
    if (!table) return answer(table.error());
    answer(read(service, std::as_const(**table)));
  };
}

inline game::Viewer seat_at_table(const service::Table& table, PlayerId id) {
  const auto own = std::ranges::find_if(
      table.players, [&](const auto& player) { return player && player->profile.id == id; });
  return table.seat_of(own == table.players.end() ? nullptr : own->get());
}

// Runs `read(service, table)` on the service's thread. Fails with "unknown_match".
template <typename Value, typename Read>
Result<Value> read_table(const Call& call, std::string_view match, Read read) {
  const auto id = MatchId::parse(match);
  if (!id) return protocol::unknown_match();
  return call.ask<Value>([id = *id, read](service::Service& service, const auto& answer) {
    service.with_table(id, reading<Value>(service, read, answer));
  });
}

// The same for the match that waits under a join code. Fails with "unknown_code" or "match_full".
template <typename Value, typename Read>
Result<Value> read_challenge(const Call& call, std::string_view typed_code, Read read) {
  return call.ask<Value>([code = lobby::tidy_join_code(typed_code), read](
                             service::Service& service, const auto& answer) {
    service.with_challenge(code, reading<Value>(service, read, answer));
  });
}

}  // namespace crownhead::http
