// The chances of a game as an area, in the colour of the side whose chances they are.
import 'uplot/dist/uPlot.min.css';
import uPlot from 'uplot';
import type { Side } from '../../../shared/chequered/view';

export interface Plot {
  /** In thousandths, for each position; null where they are not known. */
  draw(chances: (number | null)[]): void;
  remove(): void;
}

/** It fills `element`, and follows its size. */
export function plotIn(element: HTMLElement, side: Side): Plot {
  const size = () => ({ width: element.clientWidth, height: element.clientHeight });
  const fill = getComputedStyle(element).getPropertyValue(`--color-${side}-side`);
  const chart = new uPlot(
    {
      ...size(),
      padding: [0, 0, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false }, y: { range: [0, 1000] } },
      axes: [{ show: false }, { show: false }],
      series: [{}, { fill, stroke: fill, width: 1, points: { show: false } }],
    },
    [[], []],
    element,
  );
  const sizes = new ResizeObserver(() => chart.setSize(size()));
  sizes.observe(element);
  return {
    draw: (chances) => chart.setData([chances.map((_, index) => index), chances]),
    remove() {
      sizes.disconnect();
      chart.destroy();
    },
  };
}
