// The moves of draughts, as the input layer enters them: hop by hop, or ahead of the turn.
import type { Table } from '../../../shared/board/entry';
import {
  premoveRules,
  type MoveRules,
  type Path,
  type Step,
} from '../../../shared/board/moveRules';
import { RulesError } from '../../../shared/wasm/exchange';
import { explainRules } from '../rules/errors';
import type { Position } from '../rules/position';
import { opponentOf, pathOf, type Route, type Side, type Square } from '../rules/types';
import boardText from './board.en.json';
import { noteOn } from './notes';

/** Null if no piece is in hand. */
export function routeAlong(position: Position, path: Path): Route | null {
  const [from] = path;
  if (from === undefined) return null;
  return { from, hops: path.length > 1 ? (position.progress(path)?.made ?? []) : [] };
}

function targets(position: Position, path: Path) {
  const progress = path.length > 0 ? position.progress(path) : null;
  const next = progress?.next.map((hop) => hop.to) ?? [];
  const ends = progress?.ends.filter((end) => end.move && !next.includes(end.square)) ?? [];
  return { next, ends: ends.map((end) => end.square) };
}

/** A next hop outranks a far end. */
function follow(position: Position, path: Path, square: Square): Step | null {
  const before = path.length > 0 ? position.progress(path) : null;
  const further = [...path, square];
  const isNext = before?.next.some((hop) => hop.to === square);
  const progress = isNext ? position.progress(further) : before;
  if (isNext && progress?.next.length) return { path: further };
  const end = progress?.ends.find((candidate) => candidate.square === square);
  if (!end) return null;
  return end.move === null ? { note: boardText.sharedEnd } : { path: further, move: end.move };
}

function objection(position: Position, path: Path, square: Square): string | null {
  if (path.length === 0 && !position.pieces.has(square)) return null;
  let fault = position.fault([...path, square]);
  // While a capture is due, that is the more useful thing to say.
  const isVague = fault === null || fault.rule === 'out_of_reach';
  if (isVague && path.length > 1) fault = { rule: 'must_go_on', required: 0 };
  else if (isVague && position.mustCapture) fault = { rule: 'must_capture', required: 0 };
  return fault && noteOn(fault, position, routeAlong(position, path));
}

function read(position: Position, typed: string): Step {
  try {
    const move = position.play(typed);
    return { path: pathOf(move), move: move.text };
  } catch (error) {
    if (error instanceof RulesError) return { note: explainRules(error) };
    throw error;
  }
}

function inTurn(position: Position): MoveRules {
  const { movers, mustCapture, pieces, turn } = position;
  return {
    movable: movers,
    forced: mustCapture ? movers : [],
    keepsHold: mustCapture,
    targets: (path) => targets(position, path),
    follow: (path, square) => follow(position, path, square),
    read: (typed) => read(position, typed),
    owns: (square) => pieces.get(square)?.side === turn,
    objection: (path, square) => objection(position, path, square),
  };
}

/** A piece may go wherever some move of the opponent would let it. */
function aheadOfTurn(position: Position): MoveRules {
  const side = opponentOf(position.turn);
  const own = [...position.pieces].flatMap(([at, piece]) => (piece.side === side ? at : []));
  return premoveRules(own, (from) => position.premoves(from));
}

/** `side` is whose pieces may be moved, and `ply` the number of moves that led here. */
export function tableAt(position: Position, ply: number, side: Side | null): Table {
  const seatOf = (colour: Side) => Number(colour === 'black');
  return {
    fen: position.fen,
    ply,
    turn: seatOf(position.turn),
    seat: side && seatOf(side),
    rules: () => (side === position.turn ? inTurn(position) : aheadOfTurn(position)),
  };
}
