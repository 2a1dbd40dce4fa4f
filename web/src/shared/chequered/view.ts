// A board of squares for White and Black, as someone sees it.
import type { Cell, Geometry, Point } from '../board/geometry';
import { squareGeometry, type Squares } from '../board/squares';

export type Side = 'white' | 'black';

export const opponentOf = (side: Side): Side => (side === 'white' ? 'black' : 'white');

/** Its cells are counted row by row from the top left corner as White sees it. */
export interface Layout extends Squares {
  /** The last two are played on all over: a plain board, and a chessboard. */
  pattern: 'dark_squares' | 'mirrored' | 'all_squares' | 'both_colours';
  /** Whether squares are called `11` or `c3`. */
  numbered: boolean;
}

export interface View {
  layout: Layout;
  bottom: Side;
}

const known = { white: new WeakMap<Layout, Geometry>(), black: new WeakMap<Layout, Geometry>() };

export function geometryOf({ layout, bottom }: View): Geometry {
  const geometry = known[bottom].get(layout) ?? squareGeometry(layout, bottom === 'black');
  known[bottom].set(layout, geometry);
  return geometry;
}

export const centreOf = (square: Cell, view: View) => geometryOf(view).centreOf(square);

export function cornerOf(square: Cell, view: View): Point {
  const { x, y } = centreOf(square, view);
  return { x: x - 0.5, y: y - 0.5 };
}

/** Of an element that is one square wide, and lies in the board's top left corner. */
export function transformTo({ x, y }: Point, scale = 1): string {
  return `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%) scale(${scale})`;
}
