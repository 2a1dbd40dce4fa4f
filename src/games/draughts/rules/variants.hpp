// The sixteen variants. Each says only how it differs from the defaults in Variant.
#pragma once

#include <array>
#include <string_view>

#include "base/result.hpp"
#include "games/draughts/rules/variant.hpp"

namespace crownhead::draughts {

inline constexpr Board eight_by_eight{8, Pattern::dark_squares};
inline constexpr Board ten_by_ten{10, Pattern::dark_squares};

// docs/using/rules.md gives the source of each article. To change a draw rule, add an edition to
// editions.cpp.

// FMJD, Annex 1.
inline constexpr DrawRules international_draws{
    .idle_plies = 50,  // 6.2
    .endings = {{
        {Material::lone_king_against_three, 32},       // 6.3
        {Material::lone_king_on_long_diagonal, 10},    // 6.3
        {Material::lone_king_against_one_or_two, 10},  // 6.4
    }},
};

// The rules of draughts-64, at fmjd64.org.
inline constexpr DrawRules russian_draws{
    .idle_plies = 30,  // 7.2.5
    .endings = {{
        {Material::lone_king_against_three_kings_or_more, 30},  // 7.2.4
        {Material::lone_king_against_one_or_two, 10},           // 7.2.8
        {Material::lone_king_on_long_diagonal, 10},             // 7.2.7
        {Material::kings_among_four_or_five, 60},               // 7.2.6
        {Material::kings_among_six_or_seven, 120},              // 7.2.6
    }},
};

inline constexpr DrawRules pool_draws{
    .idle_plies = 30,  // draughts-64, 7.2.5
    .endings = {{
        {Material::three_kings_against_one, 26},       // APCA, rule 27
        {Material::lone_king_against_one_or_two, 10},  // draughts-64, 7.2.8
        {Material::lone_king_on_long_diagonal, 10},    // draughts-64, 7.2.7
        {Material::kings_among_four_or_five, 60},      // draughts-64, 7.2.6
        {Material::kings_among_six_or_seven, 120},     // draughts-64, 7.2.6
    }},
};

inline constexpr Variant english{
    .id = "english",
    .name = "English draughts",
    .alias = "american",
    .board = eight_by_eight,
    .first = Side::black,
    .draws = {.idle_plies = 80},  // WCDF, 1.32.2
};

inline constexpr Variant international{
    .id = "international",
    .name = "International draughts",
    .board = ten_by_ten,
    .kings = Kings::flying,
    .men_capture = MenCapture::backward_too,
    .priorities = {Priority::most_pieces},
    .draws = international_draws,
};

inline constexpr Variant russian{
    .id = "russian",
    .name = "Russian draughts",
    .board = eight_by_eight,
    .notation = Notation::letters,
    .kings = Kings::flying,
    .men_capture = MenCapture::backward_too,
    .crowning = Crowning::in_passing,
    .draws = russian_draws,
};

inline constexpr Variant brazilian{
    .id = "brazilian",
    .name = "Brazilian draughts",
    .board = eight_by_eight,
    .notation = Notation::letters,
    .kings = Kings::flying,
    .men_capture = MenCapture::backward_too,
    .priorities = {Priority::most_pieces},
    .draws = russian_draws,
};

inline constexpr Variant pool{
    .id = "pool",
    .name = "Pool checkers",
    .board = eight_by_eight,
    .first = Side::black,
    .kings = Kings::flying,
    .men_capture = MenCapture::backward_too,
    .draws = pool_draws,
};

inline constexpr Variant italian{
    .id = "italian",
    .name = "Italian draughts",
    .board = {8, Pattern::mirrored},
    .men_take = MenTake::only_men,
    .priorities = {Priority::most_pieces, Priority::king_captures, Priority::most_kings,
                   Priority::earliest_kings},
    .draws = {.idle_plies = 80},  // FID, 10.4
};

inline constexpr Variant spanish{
    .id = "spanish",
    .name = "Spanish draughts",
    .alias = "portuguese",
    .board = {8, Pattern::mirrored, Numbering::from_white},
    .kings = Kings::flying,
    .priorities = {Priority::most_pieces, Priority::most_kings},
    .draws = {.idle_plies = 40},  // our own
};

inline constexpr Variant czech{
    .id = "czech",
    .name = "Czech draughts",
    .board = eight_by_eight,
    .notation = Notation::letters,
    .kings = Kings::flying,
    .priorities = {Priority::king_captures},
    .draws = {.idle_plies = 30},  // FMJD, Brief Rules of Czech Draughts
};

inline constexpr Variant turkish{
    .id = "turkish",
    .name = "Turkish draughts",
    .board = {8, Pattern::all_squares},
    .notation = Notation::letters,
    .lineup = Lineup::second_and_third_rows,
    .kings = Kings::flying,
    .taken_pieces = TakenPieces::leave_at_once,
    .priorities = {Priority::most_pieces},
    .draws = {.idle_plies = 100,  // our own
              .endings = {{
                  {Material::one_piece_each_and_no_capture, 0},  // TÜDAF's rules, page 9
              }}},
};

inline constexpr Variant frisian{
    .id = "frisian",
    .name = "Frisian draughts",
    .board = ten_by_ten,
    .kings = Kings::flying,
    .capture_lines = CaptureLines::all_eight,
    .men_capture = MenCapture::backward_too,
    .priorities = {Priority::greatest_value, Priority::king_captures},
    .king_move_limit = 3,         // Official Rules for Frisian Draughts, article 17
    .draws = {.idle_plies = 100,  // our own
              .endings = {{
                  {Material::two_kings_against_one, 14},  // article 18
                  {Material::king_against_king, 4},       // article 21, as lidraughts applies it
              }}},
};

inline constexpr Variant canadian{
    .id = "canadian",
    .name = "Canadian draughts",
    .board = {12, Pattern::dark_squares},
    .kings = Kings::flying,
    .men_capture = MenCapture::backward_too,
    .priorities = {Priority::most_pieces},
    .draws = international_draws,
};

inline constexpr Variant antidraughts{
    .id = "antidraughts",
    .name = "Antidraughts",
    .board = ten_by_ten,
    .kings = Kings::flying,
    .men_capture = MenCapture::backward_too,
    .priorities = {Priority::most_pieces},
    .no_move = NoMove::wins,
    .draws = {.idle_plies = 100},  // our own
};

inline constexpr Variant frysk{
    .id = "frysk",
    .name = "Frysk!",
    .board = ten_by_ten,
    .lineup = Lineup::back_row,
    .kings = Kings::flying,
    .capture_lines = CaptureLines::all_eight,
    .men_capture = MenCapture::backward_too,
    .priorities = frisian.priorities,
    .king_move_limit = frisian.king_move_limit,
    .draws = frisian.draws,
};

inline constexpr Variant breakthrough{
    .id = "breakthrough",
    .name = "Breakthrough",
    .board = ten_by_ten,
    .kings = Kings::flying,  // though none ever moves
    .men_capture = MenCapture::backward_too,
    .priorities = {Priority::most_pieces},
    .first_king = FirstKing::wins,
    .draws = {.idle_plies = 50},  // never reached, since no move is idle
};

inline constexpr Variant thai{
    .id = "thai",
    .name = "Thai draughts",
    .board = eight_by_eight,
    .first = Side::black,
    .lineup = Lineup::two_back_rows,
    .kings = Kings::flying,
    .kings_land = KingsLand::right_behind,
    .taken_pieces = TakenPieces::leave_at_once,
    .turning_back = TurningBack::allowed,
    .draws = {.idle_plies = 50},  // our own
};

inline constexpr Variant dameo{
    .id = "dameo",
    .name = "Dameo",
    .board = {8, Pattern::all_squares},
    .notation = Notation::letters,
    .lineup = Lineup::trapezium,
    .kings = Kings::flying,
    .step_lines = StepLines::all_eight,
    .men_step = MenStep::in_lines_too,
    .men_capture = MenCapture::backward_too,
    .priorities = {Priority::most_pieces},
    .draws = {.idle_plies = 50, .endings = {{{Material::king_against_king, 4}}}},
};

inline constexpr std::array variants{
    &english, &international, &russian,  &brazilian,    &pool,  &italian,      &spanish, &czech,
    &turkish, &frisian,       &canadian, &antidraughts, &frysk, &breakthrough, &thai,    &dameo,
};

// By id or alias, in any letter case. Fails with "unknown_game", and lists the ids.
Result<const Variant*> find_variant(std::string_view id);

}  // namespace crownhead::draughts
