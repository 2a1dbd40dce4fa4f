// Works out what moves between two pictures of the board. animation.ts then moves it.
import {
  endOf,
  pathOf,
  takenBy,
  type Piece,
  type Pieces,
  type Route,
  type Square,
} from '../rules/types';

export interface Scene {
  pieces: Pieces;
  /** The move that led here. */
  lastMove?: Route | null;
  /** A move that is being entered from here. */
  entered?: Route | null;
}

export interface Casualty {
  square: Square;
  piece: Piece;
  /** The step of the path that jumps it, from 0; negative if it was jumped before. */
  step: number;
}

export interface Motion {
  kind: 'step' | 'jump' | 'undo';
  /** The way of the piece that now stands on its last square. */
  path: Square[];
  /** The men between its ends, in its direction. Each of them then takes one step, as does it. */
  line: readonly Square[];
  /** The pieces that leave the board when it has arrived. */
  casualties: Casualty[];
  /** The step on which it is crowned, or -1. */
  crowningStep: number;
}

/** The pieces as they are drawn: one that is under way stands where it has got to. */
export function piecesShown({ pieces, entered }: Scene): Pieces {
  const piece = entered && pieces.get(entered.from);
  if (!piece || entered.hops.length === 0) return pieces;
  const shown = new Map(pieces);
  shown.delete(entered.from);
  const crowned = entered.hops.some((hop) => hop.crowns);
  return shown.set(endOf(entered), crowned ? { ...piece, kind: 'king' } : piece);
}

function samePieces(left: Pieces, right: Pieces): boolean {
  const isOnRight = ([square, { side, kind }]: [Square, Piece]) =>
    right.get(square)?.side === side && right.get(square)?.kind === kind;
  return left === right || (left.size === right.size && [...left].every(isOnRight));
}

function leadsTo(before: Pieces, move: Route, after: Pieces): boolean {
  const rest = new Map(before);
  for (const square of takenBy(move)) rest.delete(square);
  return before.has(move.from) && samePieces(piecesShown({ pieces: rest, entered: move }), after);
}

function hopsMade({ entered }: Scene): number {
  return entered?.hops.length ?? 0;
}

function forward(route: Route, made: number): Motion {
  const hops = route.hops.slice(made);
  return {
    kind: takenBy(route).length > 0 ? 'jump' : 'step',
    path: pathOf(route).slice(made),
    line: route.line ?? [],
    casualties: [],
    crowningStep: hops.findIndex((hop) => hop.crowns),
  };
}

function backward(route: Route, kept: number): Motion {
  const path = pathOf(route).slice(kept).reverse();
  const line = [...(route.line ?? [])].reverse();
  return { kind: 'undo', path, line, casualties: [], crowningStep: -1 };
}

function played(before: Scene, move: Route): Motion {
  const made = before.entered?.from === move.from ? hopsMade(before) : 0;
  const casualties = takenBy(move).flatMap((square, hop) => {
    const piece = before.pieces.get(square);
    return piece ? { square, piece, step: hop - made } : [];
  });
  return { ...forward(move, made), casualties };
}

/** 'none' if the two look alike, and null if no one move joins them. */
export function motionBetween(before: Scene, after: Scene): Motion | 'none' | null {
  if (samePieces(before.pieces, after.pieces)) {
    const [was, is] = [hopsMade(before), hopsMade(after)];
    if (after.entered && is > was) return forward(after.entered, was);
    if (before.entered && is < was) return backward(before.entered, is);
    return 'none';
  }
  if (after.lastMove && leadsTo(before.pieces, after.lastMove, after.pieces)) {
    return played(before, after.lastMove);
  }
  if (before.lastMove && leadsTo(after.pieces, before.lastMove, before.pieces)) {
    return backward(before.lastMove, 0);
  }
  return null;
}

/** The way of each piece that travels, which ends where it now stands. */
export function waysOf({ path, line }: Motion): Square[][] {
  if (line.length === 0) return [path];
  const squares = [...path.slice(0, 1), ...line, ...path.slice(1)];
  return squares.slice(1).map((_, index) => squares.slice(index, index + 2));
}

/** How long each step takes: a long capture hurries, so that nobody waits for it. */
export function stepMs({ kind, path }: Motion): number {
  return Math.min(kind === 'jump' ? 210 : 160, 1000 / (path.length - 1));
}
