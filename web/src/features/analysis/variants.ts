// The games that have an analysis board.
import { allGames } from '../../games';
import type { Variant } from '../../shared/game/analysis';
import { load } from '../../shared/loading/lazy';
import type { Refusal } from '../../shared/messages/errors';
import { gameIn, noSuchRules, withRulesIn } from './houseRules';
import { explainRecord } from './records/errors';

export const analysedGames = allGames.filter((game) => game.analysis);

export interface Variants {
  /** By id or alias, and any house rules. Throws a RulesError if there is no such game. */
  rules: (game: string) => Variant;
  /** Words a fault in a record, a position or a move of any of them. */
  explain: (refusal: Refusal) => string;
}

export async function loadVariants(): Promise<Variants> {
  const all = await Promise.all(
    allGames.flatMap(({ analysis }) => (analysis ? load(analysis) : [])),
  );
  const rules = (text: string) => {
    const name = gameIn(text);
    const variant = all[analysedGames.findIndex(({ id, alias }) => id === name || alias === name)];
    if (!variant) throw noSuchRules(text);
    return withRulesIn(text, variant);
  };
  const wordRefusal = (refusal: Refusal) =>
    all.map((variant) => variant.wordRefusal(refusal)).find((words) => words !== undefined);
  return { rules, explain: (refusal) => explainRecord(refusal, wordRefusal) };
}
