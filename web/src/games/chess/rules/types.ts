// The nouns of chess, as the browser holds them.
import type { Cell } from '../../../shared/board/geometry';
import { letteredSquares } from '../../../shared/board/squares';
import type { Layout, Side } from '../../../shared/chequered/view';

export type VariantId = 'chess' | 'chess960';

export const kinds = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'] as const;
export type Kind = (typeof kinds)[number];
const letters = 'pnbrqk';

export interface Piece {
  side: Side;
  kind: Kind;
}

export type Pieces = ReadonlyMap<Cell, Piece>;

export const layout: Layout = { ...letteredSquares(8), pattern: 'both_colours', numbered: false };

export const nameOf = (square: Cell) => layout.names.get(square) ?? '';

/** Of a FEN that the rules wrote. A picture needs no more of it. */
export function piecesIn(fen: string): Pieces {
  const cells = fen.replace(/\/| .*/g, '').replace(/\d/g, (gap) => '.'.repeat(Number(gap)));
  const pieces = new Map<Cell, Piece>();
  Array.from(cells).forEach((letter, cell) => {
    const kind = kinds[letters.indexOf(letter.toLowerCase())];
    if (kind) pieces.set(cell, { side: letters.includes(letter) ? 'black' : 'white', kind });
  });
  return pieces;
}

/** A FEN's letter for each cell, and a dot for an empty one. */
export function lettersOf(pieces: Pieces): string {
  const letterOn = (cell: Cell) => {
    const piece = pieces.get(cell);
    const letter = piece ? letters.charAt(kinds.indexOf(piece.kind)) : '.';
    return piece?.side === 'white' ? letter.toUpperCase() : letter;
  };
  return [...layout.names.keys()].map(letterOn).join('');
}
