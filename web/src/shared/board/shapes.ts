// The arrows and marks that people draw on a board.
import type { Cell } from './geometry';

export const colours = ['green', 'red', 'blue', 'yellow'] as const;
export type Colour = (typeof colours)[number];

/** A mark begins and ends on one cell. */
export interface Shape {
  colour: Colour;
  from: Cell;
  to: Cell;
}

/** Drawing a shape again rubs it out, or gives it the new colour. */
export function toggled(shapes: readonly Shape[], drawn: Shape): Shape[] {
  const isThere = ({ from, to }: Shape) => from === drawn.from && to === drawn.to;
  const others = shapes.filter((shape) => !isThere(shape));
  return shapes.find(isThere)?.colour === drawn.colour ? others : [...others, drawn];
}
