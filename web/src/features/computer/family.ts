// A game's variants share one page, with one game in progress and one list of last games.
import { allGames } from '../../games';
import type { ComputerPlayer } from '../../shared/game/computer';
import type { Game } from '../../shared/game/game';
import type { Play } from '../../shared/game/play';
import { load } from '../../shared/loading/lazy';

/** A game, with the parts that have been fetched. */
export interface Variant {
  game: Game;
  play: Play;
  computer: ComputerPlayer;
}

export type Family = readonly [Variant, ...Variant[]];

async function loadVariant(game: Game): Promise<Variant> {
  const [play, computer] = await Promise.all([load(game.play), load(game.computer)]);
  return { game, play, computer };
}

export const firstOfFamily = (game: Game) =>
  allGames.find(({ family }) => family === game.family) ?? game;

export function loadFamily(game: Game): Promise<Family> {
  const first = firstOfFamily(game);
  const others = allGames.filter((other) => other !== first && other.family === first.family);
  return Promise.all([loadVariant(first), ...others.map(loadVariant)]);
}

export const variantOf = (family: Family, id: unknown) =>
  family.find(({ game }) => game.id === id);

export function addressOf(game: Game): string {
  const first = firstOfFamily(game);
  return first === allGames[0] ? '/computer' : `/computer/${first.id}`;
}
