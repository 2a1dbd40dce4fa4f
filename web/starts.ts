// A Vite plugin that asks the rules for each game's starting position while building, so that the
// lobby can draw boards without fetching the rules.
import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { variantSummaries } from './src/messages/variants.ts';
import { instantiate } from './src/rules/module.ts';
import { rulesFrom, type Variant } from './src/rules/variant.ts';

const moduleId = 'virtual:starts';

function describeStart({ layout: { size, pattern, names }, first, position }: Variant) {
  const pieces = [...position().pieces];
  const menOf = (side: string) =>
    pieces.flatMap(([square, man]) => (man.side === side ? square : []));
  return {
    size,
    pattern,
    first,
    squares: [...names.keys()],
    white: menOf('white'),
    black: menOf('black'),
  };
}

export function starts(): Plugin {
  return {
    name: 'starts',
    resolveId: (id) => (id === moduleId ? `\0${moduleId}` : null),
    async load(id) {
      if (id !== `\0${moduleId}`) return null;
      const rules = rulesFrom(
        await instantiate(await readFile(new URL('generated/rules.wasm', import.meta.url))),
      );
      const games = Object.keys(variantSummaries).map((game) => [
        game,
        describeStart(rules(game)),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(games))};`;
    },
  };
}
