// The nouns of draughts, as the browser holds them.
import type { Side } from '../../../shared/chequered/view';

export { opponentOf, type Layout, type Side } from '../../../shared/chequered/view';

/** A cell of the board, counted row by row from the top left corner as White sees it. */
export type Square = number;

export interface Piece {
  side: Side;
  kind: 'man' | 'king';
}

export type Pieces = ReadonlyMap<Square, Piece>;

export interface Hop {
  to: Square;
  taken: Square | null;
  crowns: boolean;
}

/** The way of a piece: a whole move, or as much of one as has been entered. */
export interface Route {
  from: Square;
  hops: readonly Hop[];
  /** The men in front of it, the nearest first, when a whole line steps as in Dameo. */
  line?: readonly Square[];
}

/** How far a move has been entered, and how it can go on. */
export interface Progress {
  made: Hop[];
  /** Empty once the move is whole. */
  next: Hop[];
  /** Where it can end. `move` is null where two different moves do. */
  ends: { square: Square; move: string | null }[];
}

/** What the rules say of a game so far. */
export interface Standing {
  outcome: {
    winner: Side | null;
    reason: 'no_moves' | 'crowned' | 'repetition' | 'move_rule';
  } | null;
  /** Plies until a counting rule draws the game, once that is near. */
  drawIn: number | null;
}

/** The rule that an attempted move breaks. */
export interface Fault {
  rule:
    | 'already_crowned'
    | 'no_piece'
    | 'not_your_piece'
    | 'piece_is_stuck'
    | 'square_is_taken'
    | 'out_of_reach'
    | 'man_moves_backward'
    | 'man_steps_sideways'
    | 'broken_line'
    | 'captures_diagonally'
    | 'lands_too_far'
    | 'man_captures_backward'
    | 'man_takes_king'
    | 'jumps_twice'
    | 'turns_back'
    | 'king_move_limit'
    | 'must_capture'
    | 'must_go_on'
    | 'must_land_to_go_on'
    | 'most_pieces'
    | 'greatest_value'
    | 'king_captures_first'
    | 'most_kings'
    | 'earliest_kings';
  /** The pieces, kings or moves that the rule counts. */
  required: number;
}

export type Priority =
  'most_pieces' | 'greatest_value' | 'king_captures' | 'most_kings' | 'earliest_kings';

export type Material =
  | 'lone_king_against_one_or_two'
  | 'lone_king_against_three'
  | 'lone_king_on_long_diagonal'
  | 'lone_king_against_three_kings_or_more'
  | 'kings_among_four_or_five'
  | 'kings_among_six_or_seven'
  | 'two_kings_against_one'
  | 'king_against_king'
  | 'three_kings_against_one'
  | 'one_piece_each_and_no_capture';

/** Of the rules, as in src/games/game/edition.hpp. A game keeps the one that it began with. */
export const editions = [1, 2] as const;
export type Edition = (typeof editions)[number];
export const latestEdition: Edition = 2;

/** What sets a variant apart; `Variant` in src/games/draughts/rules/variant.hpp explains each. */
export interface Facts {
  id: string;
  first: Side;
  startFen: string;
  /** Those that a private match may add. */
  houseRules: string[];
  kingsFly: boolean;
  kingsLandRightBehind: boolean;
  menStepInLines: boolean;
  capturesOnEightLines: boolean;
  menCaptureBackward: boolean;
  menTakeKings: boolean;
  crownsInPassing: boolean;
  takenLeaveAtOnce: boolean;
  priorities: Priority[];
  kingMoveLimit: number;
  firstKingWins: boolean;
  noMoveWins: boolean;
  idlePlies: number;
  endings: { material: Material; plies: number }[];
}

export function pathOf({ from, hops }: Route): Square[] {
  return [from, ...hops.map((hop) => hop.to)];
}

export function endOf({ from, hops }: Route): Square {
  return hops.at(-1)?.to ?? from;
}

export function takenBy({ hops }: Route): Square[] {
  return hops.flatMap((hop) => hop.taken ?? []);
}
