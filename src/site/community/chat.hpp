// Chat: a match's two rooms and a tournament's one, who may read them, and the phrases that anyone
// may send.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace crownhead::community {

enum class Room { players, spectators, tournament };

inline constexpr auto room_names =
    std::to_array<std::string_view>({"players", "spectators", "tournament"});

constexpr std::string_view name_of(Room room) { return room_names[static_cast<int>(room)]; }

// Spectators could give hints, and what players say to each other is not for a crowd.
constexpr bool may_read(Room room, Room readers_own, bool is_over) {
  return room == readers_own || (readers_own == Room::players && is_over);
}

// A client words it by its id, in its reader's language.
struct Phrase {
  std::string_view id;
  std::string_view english;
};

inline constexpr auto phrases = std::to_array<Phrase>({
    {"hello", "Hello!"},
    {"good_luck", "Good luck!"},
    {"nice_move", "Nice move!"},
    {"oops", "Oops!"},
    {"good_game", "Good game!"},
    {"thanks", "Thanks!"},
    {"must_go", "I have to go!"},
    {"thumbs_up", "👍"},
    {"applause", "👏"},
    {"smile", "🙂"},
    {"surprise", "😮"},
    {"thinking", "🤔"},
});

// Null if there is none.
constexpr const Phrase* find_phrase(std::string_view id) {
  const auto found = std::ranges::find(phrases, id, &Phrase::id);
  return found == phrases.end() ? nullptr : &*found;
}

}  // namespace crownhead::community
