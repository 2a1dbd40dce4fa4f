// The reasons for which a match turns a command down.
#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace crownhead::match {

struct Refusal {
  std::string_view code;
  std::string_view message;
  std::string_view reason;  // if the code has several
};

inline Error error_of(const Refusal& refusal) {
  return {refusal.code, std::string(refusal.message),
          refusal.reason.empty() ? Params{} : because(refusal.reason)};
}

inline Error wrong_ply(int given, int reached) {
  return {"wrong_ply",
          "The move is for ply " + std::to_string(given) + ", but the match is at ply " +
              std::to_string(reached) + ".",
          {{"ply", reached}}};
}

namespace refusal {

inline constexpr Refusal over{"wrong_phase", "This match is over.", "over"};
inline constexpr Refusal not_over{"wrong_phase", "This match has no result.", "no_result"};
inline constexpr Refusal not_started{"wrong_phase", "Play has not started yet.", "not_started"};
inline constexpr Refusal no_opponent_yet{"wrong_phase", "A seat is still empty.", "empty_seat"};
inline constexpr Refusal match_full{"match_full", "Someone else has taken this seat."};
inline constexpr Refusal under_way{"in_match", "You are already in a match."};
inline constexpr Refusal not_your_turn{"not_your_turn", "It is your opponent's turn."};
inline constexpr Refusal tangled_start{
    "bad_position", "This position has too many ways to capture to be played online.",
    "tangled_start"};
inline constexpr Refusal always_dealt{
    "bad_position", "This game starts from a fresh deal, and never from a set position.", "dealt"};
inline constexpr Refusal tangling_move{
    "bad_position", "After this move there would be too many ways to capture to play on online.",
    "tangling_move"};
inline constexpr Refusal too_late_to_abort{
    "too_late_to_abort", "The match is under way, so it can no longer be aborted."};
inline constexpr Refusal no_abort_in_a_tournament{
    "too_late_to_abort", "A tournament's match can be resigned, but not aborted.", "tournament"};
inline constexpr Refusal no_rematch_in_a_tournament{
    "rematch_closed", "A tournament's match has no rematch.", "tournament"};
inline constexpr Refusal too_early_for_draw{"too_early_for_draw",
                                            "A draw can be offered once both players have moved."};
inline constexpr Refusal withdrawn{"not_a_player", "You have left this match.", "withdrawn"};
inline constexpr Refusal no_such_seat{"bad_command", "This match has no such seat."};
inline constexpr Refusal no_draws_at_a_table{"two_seats_only",
                                             "Draws are offered only in matches for two.", "draw"};
inline constexpr Refusal no_coins_at_a_table{"two_seats_only",
                                             "Coins are put only on matches for two.", "coins"};
inline constexpr Refusal no_draw_offer{"no_draw_offer", "Your opponent has not offered a draw."};
inline constexpr Refusal no_take_backs{
    "no_take_back",
    "Moves are taken back only in a friendly match for two, with no cards and no coins.",
    "not_here"};
inline constexpr Refusal nothing_to_take_back{"no_take_back", "There is no move to take back yet.",
                                              "too_early"};
inline constexpr Refusal take_back_refused{"no_take_back",
                                           "Your opponent has refused that already.", "refused"};
inline constexpr Refusal no_take_back_asked{
    "no_take_back", "Your opponent has not asked to take a move back.", "not_asked"};
inline constexpr Refusal not_invited{"not_invited", "This challenge is for someone else."};
inline constexpr Refusal no_invitee_at_a_table{
    "two_seats_only", "A challenge to one player is for two seats.", "invitee"};
inline constexpr Refusal slow_only_on_a_board{
    "bad_clock", "Only a board game for two can be played by the day.", "not_slow"};
inline constexpr Refusal plan_in_real_time{
    "bad_plan", "Conditional moves are for matches that are played by the day.", "not_slow"};
inline constexpr Refusal plan_in_own_turn{
    "bad_plan", "It is your turn. Move first, and then set conditional moves.", "own_turn"};
inline constexpr Refusal plan_without_reply{
    "bad_plan", "A line needs a reply of yours to each move of your opponent's.", "no_reply"};
inline constexpr Refusal rematch_closed{"rematch_closed", "The time for a rematch has passed."};
inline constexpr Refusal backing_not_open{"backing_closed", "Backing opens with the countdown.",
                                          "not_yet"};
inline constexpr Refusal backing_closed{"backing_closed", "Backing has closed for this match."};
inline constexpr Refusal key_reused{"bad_command", "This key was used for a different bet."};
inline constexpr Refusal other_side_backed{"other_side_backed",
                                           "You already back the other player."};

}  // namespace refusal
constexpr const Refusal& refusal_outside_play(bool is_over) {
  return is_over ? refusal::over : refusal::not_started;
}

}  // namespace crownhead::match
