// A shape being drawn, by a drag or by choosing its two ends. It knows no DOM.
import { signal } from '@preact/signals';
import type { Cell } from './geometry';
import type { Colour, Shape } from './shapes';

export class Pen {
  /** While it is in hand, taps and keys draw, and move no piece. */
  readonly isInHand = signal(false);
  readonly colour = signal<Colour>('green');
  readonly sketch = signal<Shape | null>(null);

  constructor(private readonly onDrawn: (shape: Shape) => void) {}

  take(isInHand: boolean): void {
    this.isInHand.value = isInHand;
    this.lift();
  }

  begin(cell: Cell, colour = this.colour.peek()): void {
    this.sketch.value = { colour, from: cell, to: cell };
  }

  extend(to: Cell): void {
    const sketch = this.sketch.peek();
    if (sketch && sketch.to !== to) this.sketch.value = { ...sketch, to };
  }

  finish(): void {
    const sketch = this.sketch.peek();
    this.lift();
    if (sketch) this.onDrawn(sketch);
  }

  /** A tap, or Enter: first on the start, then on the end. The same cell twice is a mark. */
  choose(cell: Cell): void {
    if (this.sketch.peek()) {
      this.extend(cell);
      this.finish();
    } else this.begin(cell);
  }

  lift(): void {
    this.sketch.value = null;
  }
}
