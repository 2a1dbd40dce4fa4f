// The player's puzzle ratings and best runs, as the server last gave them.
import type { GameId } from '../../shared/api';
import { lastPlayer } from '../../shared/session/player';
import { puzzles, type Progress } from './api';
import { rememberedList } from './stored';

const known = rememberedList<Progress & { player: number }>(
  'puzzle-progress',
  ({ rating, best_run }) => Number.isFinite(rating) && Number.isFinite(best_run),
);
let updates = 0;

export const progressIn = (game: GameId): Progress | undefined =>
  known.value.find((one) => one.game === game && one.player === lastPlayer.value?.id);

export function noteProgress(player: number, progress: Progress[]): void {
  updates++;
  known.value = progress.map((one) => ({ ...one, player }));
}

export async function refreshProgress(player: number): Promise<void> {
  const before = updates;
  const { progress } = await puzzles.progress();
  // The answer to a result may have overtaken this one.
  if (updates === before) noteProgress(player, progress);
}
