// Lets people draw on a board: with the right button, or with the pen in hand by any means.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CellGrid, type Cells } from './CellGrid';
import text from './drawing.en.json';
import { pointOn } from './geometry';
import type { Pen } from './pen';
import { ShapeLayer } from './ShapeLayer';
import type { Colour, Shape } from './shapes';

const rightButton = 2;

interface DrawableProps extends Omit<Cells, 'entry'> {
  /** Without it nothing can be drawn. */
  pen: Pen | null;
  shapes: readonly Shape[];
  /** The board. */
  children: ComponentChildren;
}

/** Firefox keeps Shift with the right button for its own menu, so Ctrl does the same. */
function colourFor({ shiftKey, ctrlKey, altKey }: PointerEvent): Colour | undefined {
  if (shiftKey || ctrlKey) return altKey ? 'yellow' : 'red';
  return altKey ? 'blue' : undefined;
}

function usePointer({ pen, geometry }: DrawableProps) {
  /** With `waits`, letting go in place leaves the shape's end to the next tap. */
  const press = useRef<{ waits: boolean } | null>(null);
  const cellUnder = (event: PointerEvent) =>
    geometry.cellAt(
      pointOn(event.currentTarget as Element, event, geometry),
      geometry.rows.flat(),
    );
  const drop = () => {
    press.current = null;
    pen?.lift();
  };
  return {
    onPointerDown(event: PointerEvent) {
      const isRight = event.button === rightButton;
      if (!pen || !event.isPrimary || !(isRight || pen.isInHand.peek())) return;
      const cell = cellUnder(event);
      if (cell === null) return;
      const isFirst = isRight || !pen.sketch.peek();
      if (isFirst) pen.begin(cell, colourFor(event));
      else pen.extend(cell);
      press.current = { waits: isFirst && !isRight };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const cell = pen?.sketch.peek() && event.isPrimary ? cellUnder(event) : null;
      if (cell !== null) pen?.extend(cell);
    },
    onPointerUp(event: PointerEvent) {
      const [pressed, sketch] = [press.current, pen?.sketch.peek()];
      if (!pressed || !event.isPrimary) return;
      press.current = null;
      if (cellUnder(event) === null) drop();
      else if (!pressed.waits || sketch?.from !== sketch?.to) pen?.finish();
    },
    onPointerCancel: drop,
    onContextMenu: (event: Event) => pen && event.preventDefault(),
  };
}

export function Drawable(props: DrawableProps) {
  const { pen, shapes, geometry, pieces, describe } = props;
  const isInHand = pen?.isInHand.value ?? false;
  const sketch = pen?.sketch.value;
  useLayoutEffect(() => pen?.lift(), [pieces]);
  const onKeyDown = ({ key }: KeyboardEvent) => {
    if (key === 'Escape' && isInHand) pen?.lift();
  };
  return (
    <div class="drawable" {...usePointer(props)} onKeyDown={onKeyDown}>
      <div class="drawable" inert={isInHand}>
        {props.children}
      </div>
      <ShapeLayer {...{ shapes, geometry, sketch }} />
      {isInHand && (
        <div class="drawing-pad">
          <CellGrid
            {...{ geometry, pieces, describe }}
            help={text.keys}
            onChoose={(cell) => pen?.choose(cell)}
            onVisit={(cell) => pen?.extend(cell)}
          />
          <p class="visually-hidden" aria-live="polite">
            {sketch && text.begun({ square: geometry.nameOf(sketch.from) })}
          </p>
        </div>
      )}
    </div>
  );
}
