// Arrows and marks over a board's pieces, and the same in words.
import './drawing.css';
import { formatList } from '../messages/format';
import text from './drawing.en.json';
import { distance, type Geometry } from './geometry';
import type { Shape } from './shapes';

function Figure({ shape: { colour, from, to }, geometry }: { shape: Shape; geometry: Geometry }) {
  const [start, end] = [geometry.centreOf(from), geometry.centreOf(to)];
  const look = { 'data-colour': colour, class: 'shape' };
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const ring = 'M.48 0A.48.48 0 1 0 .48.001ZM.38 0A.38.38 0 1 0 .38.001Z';
  const arrow = `M.2 -.08H${distance(start, end) - 0.4}v-.17l.4 .25l-.4 .25v-.17H.2Z`;
  const transform = `translate(${start.x} ${start.y}) rotate(${degrees})`;
  return <path {...look} d={from === to ? ring : arrow} transform={transform} />;
}

function inWords({ colour, from, to }: Shape, { nameOf }: Geometry): string {
  if (from === to) return text.mark({ colour, square: nameOf(from) });
  return text.arrow({ colour, from: nameOf(from), to: nameOf(to) });
}

interface ShapeLayerProps {
  shapes: readonly Shape[];
  geometry: Geometry;
  /** One that is still being drawn. */
  sketch?: Shape | null;
}

export function ShapeLayer({ shapes, geometry, sketch }: ShapeLayerProps) {
  const spoken = formatList(shapes.map((shape) => inWords(shape, geometry)));
  return (
    <>
      <svg class="shapes" viewBox={`0 0 ${geometry.size} ${geometry.size}`} aria-hidden="true">
        {shapes.map((shape, index) => (
          <Figure key={index} {...{ shape, geometry }} />
        ))}
        <g class="shape-sketch">{sketch && <Figure shape={sketch} geometry={geometry} />}</g>
      </svg>
      <p class="visually-hidden" aria-live="polite" data-testid="shapes">
        {spoken && text.drawn({ shapes: spoken })}
      </p>
    </>
  );
}
