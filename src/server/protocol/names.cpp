#include "server/protocol/names.hpp"

#include <algorithm>
#include <array>

#include <boost/mp11/algorithm.hpp>

namespace crownhead::protocol {
namespace {

// Each list is in the order of its type's declaration.
constexpr auto phases = std::to_array<std::string_view>(
    {"waiting", "ready_check", "countdown", "playing", "finished", "cancelled"});
static_assert(phases.size() == static_cast<std::size_t>(match::Phase::cancelled) + 1);

constexpr auto timer_kinds =
    std::to_array<std::string_view>({"challenge", "ready", "countdown", "first_move", "flag",
                                     "abandonment", "resume", "rematch", "idle"});
static_assert(timer_kinds.size() == static_cast<std::size_t>(match::TimerKind::idle) + 1);

constexpr auto kinds = std::to_array<std::string_view>({"created",
                                                        "seated",
                                                        "ready",
                                                        "countdown_started",
                                                        "play_started",
                                                        "moved",
                                                        "left",
                                                        "returned",
                                                        "paused",
                                                        "resumed",
                                                        "draw_offered",
                                                        "draw_declined",
                                                        "backed",
                                                        "finished",
                                                        "cancelled",
                                                        "rematch_asked",
                                                        "rematch_declined",
                                                        "rematch_started",
                                                        "unseated",
                                                        "withdrew",
                                                        "take_back_asked",
                                                        "take_back_declined",
                                                        "took_back"});
static_assert(kinds.size() == std::variant_size_v<match::Happening>);

}  // namespace

std::string_view name_of(match::Phase phase) { return phases[static_cast<int>(phase)]; }
std::string_view name_of(match::TimerKind kind) { return timer_kinds[static_cast<int>(kind)]; }
std::string_view kind_of(const match::Happening& what) { return kinds[what.index()]; }

std::optional<match::Happening> blank_of_kind(std::string_view kind) {
  const auto found = std::ranges::find(kinds, kind);
  if (found == kinds.end()) return std::nullopt;
  return boost::mp11::mp_with_index<kinds.size()>(found - kinds.begin(), [](auto index) {
    return match::Happening{std::in_place_index<decltype(index)::value>};
  });
}

}  // namespace crownhead::protocol
