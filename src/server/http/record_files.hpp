// Downloads of many games, which are sent as they are written.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "games/game/record.hpp"
#include "server/http/call.hpp"

namespace crownhead::http {

struct FileKind {
  const game::RecordFormat* format = nullptr;  // null for plain transcripts
};

// By a name's ending, such as ".pdn" or ".txt".
std::optional<FileKind> file_kind(game::Catalogue games, std::string_view ending);

bool is_of_kind(game::Catalogue games, std::string_view game, const FileKind& kind);

// Gives the record at an index, or an empty text to leave it out. It outlives the call.
using RecordWriter = std::function<Result<std::string>(std::size_t index)>;

// `name` has no ending.
net::Response streamed_records(const std::string& name, const FileKind& kind, std::size_t count,
                               RecordWriter write);

// The record of a finished match, or its transcript if its game has none. Empty for any other
// match, and for a damaged one. `amend` may change the scoresheet.
Result<std::string> finished_record(Context& context, MatchId id,
                                    const std::function<void(game::Scoresheet&)>& amend = {});

}  // namespace crownhead::http
