// Reads a Chromium trace: what the page's main thread did for a move, and which frames were drawn.
import type { Page } from 'playwright-core';

/** Times are in microseconds. `dur` is by the clock, and `tdur` is the thread's own. */
export interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { hasPartialUpdate?: boolean; data?: { type?: string } };
}

export async function traceOf(page: Page, categories: string[], steps: () => Promise<unknown>) {
  const browser = page.context().browser();
  if (!browser) throw new Error('The window has no browser.');
  await browser.startTracing(page, { categories: [...categories, 'blink.user_timing'] });
  await steps();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return trace.traceEvents.sort((one, other) => one.ts - other.ts);
}

export const timeline = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];

const stages = {
  style: ['UpdateLayoutTree'],
  layout: ['Layout'],
  paint: ['PrePaint', 'Paint', 'Layerize', 'Commit'],
};

/** In milliseconds, from the touch or the message to the end of the frame that shows the move. */
export interface Cost {
  isInNextFrame: boolean;
  /** By the clock, less the time that the thread stood idle. */
  work: number;
  cpu: number;
  style: number;
  layout: number;
  paint: number;
  /** The work of the quarter second after that frame. */
  afterwards: number;
}

const endOf = ({ ts, dur = 0 }: TraceEvent) => ts + dur;

/** Leaves out those that lie within another. */
function total(events: TraceEvent[], time: 'dur' | 'tdur'): number {
  const isInner = (event: TraceEvent) =>
    events.some((outer) => outer.ts < event.ts && endOf(event) <= endOf(outer));
  return events.reduce((sum, event) => sum + (isInner(event) ? 0 : (event[time] ?? 0)), 0) / 1000;
}

const causes = {
  touch: ({ args }: TraceEvent) => args?.data?.type === 'pointerdown',
  message: ({ name }: TraceEvent) => name === 'WebSocketReceive',
};

export type Cause = keyof typeof causes;

function costOf(mark: TraceEvent, cause: Cause, trace: TraceEvent[]): Cost {
  const thread = trace.filter(({ pid, tid }) => pid === mark.pid && tid === mark.tid);
  const start = thread.findLast((event) => event.ts <= mark.ts && causes[cause](event));
  const frames = thread.filter(({ name, ts }) => name === 'Commit' && ts > (start?.ts ?? 0));
  const frame = frames.find(({ ts }) => ts > mark.ts);
  if (!start || !frame) throw new Error(`The trace lacks the ${cause} or the frame of a move.`);

  const during = (names: string[], from: number, to: number) =>
    thread.filter((event) => names.includes(event.name) && endOf(event) > from && event.ts <= to);
  const tasks = during(['RunTask'], start.ts, frame.ts);
  const end = Math.max(...tasks.map(endOf));
  const cpuOf = (names: string[]) => total(during(names, start.ts, end), 'tdur');
  return {
    isInNextFrame: frame === frames[0],
    work: total(tasks, 'dur'),
    cpu: total(tasks, 'tdur'),
    style: cpuOf(stages.style),
    layout: cpuOf(stages.layout),
    paint: cpuOf(stages.paint),
    afterwards: total(during(['RunTask'], end, end + 250_000), 'dur'),
  };
}

/** The page marks each move with the name of its cause, as the piece reaches the document. */
export function costsOf(cause: Cause, trace: TraceEvent[]): Cost[] {
  return trace.filter(({ name }) => name === cause).map((mark) => costOf(mark, cause, trace));
}

/** The compositor's frames between the marks `from` and `to`. */
export function framesIn(trace: TraceEvent[]): string {
  const [from = NaN, to = NaN] = ['from', 'to'].map(
    (mark) => trace.find(({ name }) => name === mark)?.ts,
  );
  const during = trace.filter(({ ts }) => ts >= from && ts <= to);
  const dropped = during.filter(({ name }) => name === 'DroppedFrame');
  const partial = dropped.filter(({ args }) => args?.hasPartialUpdate).length;
  const drawn = during.filter(({ name }) => name === 'DrawFrame').length;
  return (
    `${drawn} frames drawn in ${Math.round((to - from) / 1000)} ms, ` +
    `${dropped.length - partial} dropped, ${partial} without the main thread's part`
  );
}
