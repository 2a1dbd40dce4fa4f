// Arrows and marks as a record's comments hold them: `[%csl Gd4][%cal Ge2e4,Rg1f3]`. Numbered
// squares have two digits each, as in `[%cal G0914]`.
import { colours, type Shape } from '../../shared/board/shapes';
import type { Layout } from '../../shared/chequered/view';

const command = /\[%(cal|csl)\s([^\]]*)\]/g;
const entry = /^([grby])(?:([a-z]\d\d?)-?([a-z]\d\d?)?|(\d\d?)-?(\d\d?)?)$/;

const spelt = (name: string) => name.padStart(2, '0');
const entriesIn = (list: string) => list.split(/[\s,]+/).filter(Boolean);

/** Null if it has another colour, or names a square that this board lacks. */
function shapeOf(written: string, { names }: Layout): Shape | null {
  const [, letter = '-', ...squares]: (string | undefined)[] =
    entry.exec(written.toLowerCase()) ?? [];
  const cells = squares
    .filter((square) => square !== undefined)
    .map((square) => [...names].find(([, name]) => spelt(name) === spelt(square))?.[0]);
  const [colour, from, to] = [
    colours.find((one) => one.startsWith(letter)),
    cells[0],
    cells.at(-1),
  ];
  return colour && from !== undefined && to !== undefined ? { colour, from, to } : null;
}

export function shapesIn(commands: string, layout: Layout): Shape[] {
  const entries = [...commands.matchAll(command)].flatMap(([, , list = '']) => entriesIn(list));
  return entries.flatMap((written) => shapeOf(written, layout) ?? []);
}

/** Other commands stay, and so do entries that can't be drawn. */
export function withShapes(commands: string, shapes: readonly Shape[], layout: Layout): string {
  const lists = { csl: [] as string[], cal: [] as string[] };
  const others = commands.replace(command, (_, name: keyof typeof lists, list: string) => {
    lists[name].push(...entriesIn(list).filter((written) => !shapeOf(written, layout)));
    return '';
  });
  for (const { colour, from, to } of shapes) {
    const squares = [...new Set([from, to])].map((cell) => spelt(layout.names.get(cell) ?? ''));
    lists[from === to ? 'csl' : 'cal'].push(colour.charAt(0).toUpperCase() + squares.join(''));
  }
  const drawn = Object.entries(lists).map(([name, list]) =>
    list.length > 0 ? `[%${name} ${list.join()}]` : '',
  );
  return [others.trim(), ...drawn].filter(Boolean).join(' ');
}
