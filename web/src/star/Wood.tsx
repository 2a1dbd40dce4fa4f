// The empty board: a maple star inlaid in walnut, with its tinted points and its holes.
import { useId, useMemo } from 'preact/hooks';
import { centreOf, gap, halfWidth, holesOf, pointOnScreen, rowHeight, turned } from './geometry';
import type { Point, StarLook } from './geometry';
import { colours, opposite, type Hole } from './types';

const sixths = [0, 1, 2, 3, 4, 5];
const tip = { x: 0, y: 8 * rowHeight };
const notch = { x: -2 * gap, y: 4 * rowHeight };
const pointCorners = [tip, ...[-1.5, 1.5].map((x) => ({ x: x * gap, y: 5 * rowHeight }))];

const spell = (points: Point[]) => points.map(({ x, y }) => `${x} ${y}`).join(' ');
const outline = spell(sixths.flatMap((turn) => [turned(tip, turn), turned(notch, turn)]));

/** The lines from hole to hole of one large triangle, parallel to one of its sides. */
const ruling = Array.from({ length: 12 }, (_, row) => {
  const [half, y] = [((row + 1) * gap) / 2, (7 - row) * rowHeight];
  return [
    { x: -half, y },
    { x: half, y },
  ];
});
const lattice = sixths
  .flatMap((turn) => ruling.map((ends) => `M${spell(ends.map((end) => turned(end, turn)))}`))
  .join('');

/** A stroke of no length with round ends is a dot, so one path draws any number of them. */
export function dots(holes: Iterable<Hole>, look: StarLook): string {
  return [...holes].map((hole) => `M${spell([centreOf(hole, look)])}h0`).join('');
}

export function Wood({ star, bottom }: StarLook) {
  const grain = useId();
  const [all, goal] = useMemo(() => {
    const isGoal = (hole: Hole) => star.holes[hole - 1]?.point === opposite(bottom);
    const look = { star, bottom };
    return [dots(holesOf(star), look), dots(holesOf(star).filter(isGoal), look)];
  }, [star, bottom]);
  return (
    <>
      <radialGradient id={grain} cx=".42" cy=".36" r=".75">
        <stop offset="0" class="star-maple-lit" />
        <stop offset="1" class="star-maple" />
      </radialGradient>
      <circle class="star-dish" r={halfWidth - 130} />
      <circle class="star-ring" r={halfWidth - 100} />
      <polygon class="star-edge" points={outline} />
      <polygon
        class="star-inlay"
        points={outline}
        fill={`url(#${grain})`}
        stroke={`url(#${grain})`}
      />
      {colours.map((colour) => (
        <polygon
          key={colour}
          class={`star-point star-${colour}`}
          points={spell(pointCorners.map((at) => turned(at, pointOnScreen(colour, bottom))))}
        />
      ))}
      <path class="star-lattice" d={lattice} />
      <path class={`star-goal star-${bottom}`} d={goal} />
      <path class="star-hole-lips" d={all} />
      <path class="star-holes" d={all} />
    </>
  );
}
