// Runs while building, not in the browser: its answer becomes the module `virtual:starts`.
import { variantSummaries } from '../messages/variants';
import { instantiate } from '../rules/module';
import type { Side } from '../rules/types';
import { rulesFrom, type Variant } from '../rules/variant';
import { openStarRules } from '../star/rules';

function describeStart({ name, layout, first, position }: Variant) {
  const pieces = [...position().pieces];
  const menOf = (side: Side) =>
    pieces.flatMap(([square, man]) => (man.side === side ? square : []));
  const [squares, names] = [[...layout.names.keys()], [...layout.names.values()]];
  return { ...layout, name, first, squares, names, white: menOf('white'), black: menOf('black') };
}

export type Starts = Partial<Record<string, ReturnType<typeof describeStart>>>;

export async function readStarts(rulesModule: BufferSource): Promise<Starts> {
  const rules = rulesFrom(await instantiate(rulesModule));
  const games = Object.keys(variantSummaries);
  return Object.fromEntries(games.map((game) => [game, describeStart(rules(game))]));
}

/** With every point taken, which shows the game best. */
export async function readStarStart(chineseModule: BufferSource) {
  const { star, start } = await openStarRules(chineseModule);
  return { star, sides: start(Math.max(...star.seatCounts)).facts.sides };
}
