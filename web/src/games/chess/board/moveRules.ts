// The moves of chess, as the input layer enters them: in turn, or ahead of it.
import type { Table } from '../../../shared/board/entry';
import type { Cell } from '../../../shared/board/geometry';
import {
  premoveRules,
  type MoveRules,
  type Path,
  type Step,
} from '../../../shared/board/moveRules';
import type { Side } from '../../../shared/chequered/view';
import { RulesError } from '../../../shared/wasm/exchange';
import { wordRefusal } from '../rules/errors';
import type { Move, Position } from '../rules/position';
import { nameOf } from '../rules/types';
import text from './board.en.json';

const piecesOf = (side: Side, { pieces }: Position) =>
  [...pieces].flatMap(([square, piece]) => (piece.side === side ? square : []));

const offersFrom = ({ offers }: Position, [square]: Path) =>
  offers.filter(({ from }) => from === square);

function attempt(position: Position, typed: string): Move | RulesError {
  try {
    return position.play(typed);
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
}

function follow(position: Position, path: Path, square: Cell): Step | null {
  const fitting = offersFrom(position, path).filter(({ targets }) => targets.includes(square));
  const [move, ...others] = fitting.map((offer) => offer.text);
  if (move === undefined) return null;
  const whole = [...path, square];
  return others.length > 0 ? { path: whole, choices: [move, ...others] } : { path: whole, move };
}

function read(position: Position, typed: string): Step {
  const move = attempt(position, typed);
  if (move instanceof RulesError) return { note: wordRefusal(move) ?? move.message };
  const [journey] = move.journeys;
  return journey ? { path: [journey.from, journey.to], move: move.text } : { note: text.noPass };
}

/** A tap on a square that the piece could never reach only puts it down. */
function objection(position: Position, [from]: Path, square: Cell): string | null {
  const move = from === undefined ? null : attempt(position, nameOf(from) + nameOf(square));
  if (!(move instanceof RulesError) || move.params?.reason === 'cannot_reach') return null;
  return wordRefusal(move) ?? null;
}

/** Any piece can be picked up, so that a pinned one can be told why it has to stay. */
function inTurn(position: Position): MoveRules {
  const reach = (path: Path) => offersFrom(position, path).flatMap(({ targets }) => targets);
  return {
    movable: piecesOf(position.turn, position),
    targets: (path) => ({ next: [...new Set(reach(path))], ends: [] }),
    follow: (path, square) => follow(position, path, square),
    read: (typed) => read(position, typed),
    objection: (path, square) => objection(position, path, square),
  };
}

export const seatOf = (side: Side) => Number(side === 'black');
export const sideOf = (seat: number): Side => (seat === 0 ? 'white' : 'black');

/** `side` is whose pieces may be moved, and `ply` the number of moves that led here. */
export function tableAt(position: Position, ply: number, side: Side | null): Table {
  const ahead = (seat: number) =>
    premoveRules(piecesOf(sideOf(seat), position), (from) => position.premoves(from));
  return {
    fen: position.fen,
    ply,
    turn: seatOf(position.turn),
    seat: side && seatOf(side),
    rules: (seat) => (side === position.turn ? inTurn(position) : ahead(seat)),
  };
}
