// Records and links name a game together with its house rules: `english+flying_kings`.
import type { Variant } from '../../shared/game/analysis';
import { RulesError } from '../../shared/wasm/exchange';

export const hasHouseRules = ({ houseRules = [] }: Variant) => houseRules.length > 0;

export const rulesName = ({ id, houseRules = [] }: Variant) => [id, ...houseRules].join('+');

/** Its id or alias. */
export const gameIn = (name: string) => name.toLowerCase().replace(/\+.*/s, '');

export function noSuchRules(name: string): RulesError {
  const params = { reason: 'no_board', text: name.slice(0, 40) };
  return new RulesError({ code: 'unknown_game', message: '', params });
}

/** Throws a RulesError for a rule that the game does not offer. */
export function withRulesIn(name: string, usual: Variant): Variant {
  const [, ...houseRules] = name.toLowerCase().split('+');
  if (houseRules.length === 0) return usual;
  if (!usual.withHouseRules) throw noSuchRules(name);
  return usual.withHouseRules(houseRules);
}
