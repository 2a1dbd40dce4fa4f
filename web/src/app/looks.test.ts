// Every board, in light and dark, against every set of pieces and every mark, by the colours that
// the style sheets and pictures give them. Contrast is WCAG 2's; distance is in OKLab.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardThemes } from '../shared/preferences/preferences';
import { loadFamilies } from './BoardLooks';

type Colour = [number, number, number];

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

function found(text: string, pattern: RegExp): string {
  const match = pattern.exec(text)?.[1];
  if (match === undefined) throw new Error(`Nothing fits ${String(pattern)}.`);
  return match;
}

function colour(hex: string): Colour {
  const digits = found(hex, /^#([\da-f]{6})$/);
  return [0, 2, 4].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255) as Colour;
}

const linear = (rgb: number[]) =>
  rgb.map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
const dot = (weights: number[], parts: number[]) =>
  weights.reduce((sum, weight, at) => sum + weight * (parts[at] ?? 0), 0);

function contrast(one: Colour, other: Colour): number {
  const shines = [one, other].map((rgb) => dot([0.2126, 0.7152, 0.0722], linear(rgb)) + 0.05);
  return Math.max(...shines) / Math.min(...shines);
}

function oklab(rgb: Colour): number[] {
  const cones = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
  ].map((weights) => Math.cbrt(dot(weights, linear(rgb))));
  return [
    [0.2104542553, 0.793617785, -0.0040720468],
    [1.9779984951, -2.428592205, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.808675766],
  ].map((weights) => dot(weights, cones));
}

function distance(one: Colour, other: Colour): number {
  const from = oklab(one);
  return Math.hypot(...oklab(other).map((part, at) => part - (from[at] ?? 0)));
}

/** Three times the least difference that can be seen, which CSS Color 4 puts at 0.02. */
const plainToSee = 0.06;

/** What the rules of a style sheet with any of these selectors declare, the last one winning. */
function declared(sheet: string, ...selectors: string[]): (property: string) => string {
  const rules = [...sheet.replace(/\/\*[^]*?\*\//g, '').matchAll(/([^{};]+)\{([^{}]*)\}/g)];
  const bodies = rules
    .filter(([, list = '']) => list.split(',').some((one) => selectors.includes(one.trim())))
    .map(([, , body]) => body);
  return (property) => found(bodies.join(''), new RegExp(`^[^]*\\s${property}: ([^;]+);`));
}

const marks = ['shared/chequered/board.css', 'shared/chequered/marks.css'].map(read).join('');
const mark = (selector: string, property: string) => declared(marks, selector)(property);

function boardOf(name: string, theme: string) {
  const selectors = [':root', `[data-board='${name}']`];
  if (theme === 'dark') selectors.push(`[data-theme='dark'] [data-board='${name}']`);
  const sheet = read('shared/chequered/themes.css');
  expect(sheet).toContain(selectors.at(-1));
  const of = (part: string) => colour(declared(sheet, ...selectors)(`--board-${part}`));
  const tinted = (square: Colour, part: string, kind: string) => {
    const opacity = Number(mark(kind, 'opacity'));
    return of(part).map((tint, at) => dot([opacity, 1 - opacity], [tint, square[at] ?? 0]));
  };
  const squares = ['light', 'dark', 'plain'].map((part) => ({
    bare: of(part),
    last: tinted(of(part), 'last', '.mark-last') as Colour,
    held: tinted(of(part), 'held', '.mark-held') as Colour,
    ahead: tinted(of(part), 'ahead', '.mark-held') as Colour,
    forced: of('forced'),
  }));
  return { of, squares };
}

/** A piece's body and its outline. */
function paintOf(family: string, set: string, side: string): [Colour, Colour] {
  const folder = `games/${family}/board`;
  if (set !== 'classic') {
    expect(read(`${folder}/pieces.css`)).toContain(`[data-pieces~='${family}-${set}']`);
    const group = found(read(`${folder}/pieces/${set}.svg`), new RegExp(`<g id="${side}"(.*)>`));
    return [colour(found(group, /fill="(.*?)"/)), colour(found(group, /stroke="(.*?)"/))];
  }
  if (family === 'chess') {
    const style = declared(read(`${folder}/pieces.css`), '.chess-piece', `.chess-${side}`);
    return [colour(style('fill')), colour(style('stroke'))];
  }
  const man = read(`${folder}/pieces/${side}-man.svg`);
  return [colour(found(man, /stop-color="(.*?)"/)), colour(found(man, /#face\)" stroke="(.*?)"/))];
}

const sets = (await loadFamilies()).flatMap(({ family, names }) =>
  Object.keys(names).map((set) => ({
    name: `${family} ${set}`,
    white: paintOf(family, set, 'white'),
    black: paintOf(family, set, 'black'),
  })),
);

test('the measures give their published values', () => {
  expect(contrast(colour('#767676'), colour('#ffffff'))).toBeCloseTo(4.54, 2);
  expect(oklab(colour('#ff0000')).map((part) => part.toFixed(3))).toEqual([
    '0.628',
    '0.225',
    '0.126',
  ]);
});

test.for(sets)('the two sides of $name are far apart', ({ white, black }) => {
  expect(contrast(white[0], black[0])).toBeGreaterThan(7);
});

describe.for(
  boardThemes.flatMap((name) => ['light', 'dark'].map((theme) => [name, theme] as const)),
)('%s in %s', ([name, theme]) => {
  const { of, squares } = boardOf(name, theme);

  test('every piece stands out on every square, marked or not, by its body or its outline', () => {
    for (const set of sets) {
      for (const [state, ground] of squares.flatMap((square) => Object.entries(square))) {
        for (const side of ['white', 'black'] as const) {
          const best = Math.max(...set[side].map((paint) => contrast(paint, ground)));
          expect.soft(best, `${set.name}, ${side}, ${state}`).toBeGreaterThan(3);
        }
      }
    }
  });

  test('the squares differ, and so does each mark from the bare square and the other marks', () => {
    expect(contrast(of('light'), of('dark'))).toBeGreaterThan(2.5);
    for (const states of squares.map((square) => Object.entries(square))) {
      for (const [at, [state, one]] of states.entries()) {
        for (const [otherState, other] of states.slice(at + 1)) {
          expect.soft(distance(one, other), `${state}, ${otherState}`).toBeGreaterThan(plainToSee);
        }
      }
    }
  });

  test('a move’s dot shows by its middle or its rim, and the names of squares can be read', () => {
    for (const group of ['.marks-now', '.marks-ahead']) {
      const paints = ['--mark-dark', '--mark-light'].map((part) => colour(mark(group, part)));
      for (const { bare } of squares) {
        const best = Math.max(...paints.map((paint) => contrast(paint, bare)));
        expect.soft(best, group).toBeGreaterThan(3);
      }
    }
    expect(contrast(colour(mark('.label-on-dark', 'fill')), of('edge'))).toBeGreaterThan(4.5);
    expect(contrast(of('ink'), of('light'))).toBeGreaterThan(4.5);
    expect(contrast(of('ink'), of('plain'))).toBeGreaterThan(4);
  });
});
