// People's dealings with each other as JSON: for the pages, the moderators and the data download.
#pragma once

#include <span>
#include <vector>

#include "server/http/call.hpp"
#include "server/store/people/letters.hpp"
#include "server/store/people/moderation.hpp"
#include "server/store/people/reports.hpp"

namespace crownhead::http {

// Those of them who have a socket on any node.
Result<std::vector<PlayerId>> online_among(const Call& call, const std::vector<PlayerId>& players);

// Adds `online`, `playing` and, for a quick match, `match` to each of these views of a player.
Result<> add_whereabouts(const Call& call, json::array& players);

json::array chat_lines_view(std::span<const protocol::ChatLine> lines);
json::array letters_view(store::Connection& db, PlayerId reader,
                         std::span<const store::Letter> letters);
json::object report_view(store::Connection& db, const store::Report& report);

// Without who acted.
json::object log_entry_view(store::Connection& db, const store::LogEntry& entry);

// Null for nobody, or for a guest who has been forgotten.
json::value name_or_null(store::Connection& db, std::optional<PlayerId> player);

}  // namespace crownhead::http
