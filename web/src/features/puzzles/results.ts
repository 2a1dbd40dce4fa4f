// First tries and runs: noted at once on this device, and sent until the server confirms them. The
// server counts only a player's first result for a puzzle, so sending one twice does no harm.
import { batch } from '@preact/signals';
import { ApiError, connection, hasCode, http, isPassing, type GameId } from '../../shared/api';
import { ensurePlayer } from '../../shared/session';
import { lastPlayer } from '../../shared/session/player';
import { puzzles } from './api';
import { outbox, type Unsent } from './outbox';
import { noteProgress, progressIn } from './progress';
import { rememberedList } from './stored';

const triesKept = 500;
const resultsAtOnce = 100;
const retryMs = 5000;

interface Try {
  id: string;
  player: number | null;
  /** Left out if it was not rated. */
  change?: { before: number; after: number };
}

const tries = rememberedList<Try>('puzzle-tries', ({ id }) => typeof id === 'string');

const playerId = () => lastPlayer.value?.id ?? null;
export const accountId = () => (lastPlayer.value?.guest === false ? lastPlayer.value.id : null);
const unsentOf = (player: number | null) =>
  outbox.value.filter(({ account }) => account === null || account === player);

export const isUnsent = (id: string) =>
  unsentOf(playerId()).some((one) => 'id' in one && one.id === id);

export const tryAt = (id: string) =>
  tries.value.find((one) => one.id === id && one.player === playerId());

export const hasTried = (id: string) => isUnsent(id) || tryAt(id) !== undefined;

/** By anyone on this device, since a guest's tries become those of the account that they sign in to. */
export const wasTriedHere = (id: string) =>
  isUnsent(id) || tries.value.some((one) => one.id === id);

export function bestRunIn(game: GameId): number {
  const scores = unsentOf(playerId()).map((one) =>
    'game' in one && one.game === game ? one.score : 0,
  );
  return Math.max(progressIn(game)?.best_run ?? 0, ...scores);
}

function noteTry(latest: Try): void {
  const isSame = ({ id, player }: Try) => id === latest.id && player === latest.player;
  const others = tries.peek().filter((one) => !isSame(one));
  tries.value = [{ ...tries.peek().find(isSame), ...latest }, ...others].slice(0, triesKept);
}

/** `solved` is null for a try that can't be rated. False if the puzzle had been tried before. */
export function recordTry(id: string, solved: boolean | null): boolean {
  if (hasTried(id)) return false;
  if (solved === null) noteTry({ id, player: playerId() });
  else outbox.value = [...outbox.peek(), { account: accountId(), id, solved }];
  void sendResults();
  return true;
}

/** It waits for the next sending, so that a run that is cut short still counts. */
export function recordRun(game: GameId, score: number): void {
  if (score <= bestRunIn(game)) return;
  const account = accountId();
  const others = outbox
    .peek()
    .filter((one) => !('game' in one && one.game === game && one.account === account));
  outbox.value = [...others, { account, game, score }];
}

/** By content, since another tab's writing replaces the objects. */
function dropSent(sent: readonly Unsent[]): void {
  const texts = new Set(sent.map((one) => JSON.stringify(one)));
  outbox.value = outbox.peek().filter((one) => !texts.has(JSON.stringify(one)));
}

async function sendTries(player: number, sent: Extract<Unsent, { id: string }>[]): Promise<void> {
  const { results, progress } = await puzzles.report({
    results: sent.map(({ id, solved }) => ({ id, solved })),
  });
  batch(() => {
    for (const { id } of sent) {
      const { counted, before = 0, after = 0 } = { ...results.find((one) => one.id === id) };
      // A repeat whose rating still stands is this very try, of which an answer was lost.
      const isRated = counted === true || progress.some(({ rating }) => rating === after);
      noteTry({ id, player, ...(isRated && { change: { before, after } }) });
    }
    noteProgress(player, progress);
    dropSent(sent);
  });
}

async function sendRun(player: number, run: Extract<Unsent, { score: number }>): Promise<void> {
  const { progress } = await puzzles.reportRun({ game: run.game, score: run.score });
  noteProgress(player, progress);
  dropSent([run]);
}

/** False if nothing of this player's is left. */
async function sendSome(): Promise<boolean> {
  if (unsentOf(playerId()).length === 0) return false;
  await ensurePlayer();
  // The cookie decides who is credited, and another tab may just have changed it.
  const { player } = await http.session();
  const own = player ? unsentOf(player.id) : [];
  const [first] = own;
  if (!player || !first) return false;
  const sent = own.filter((one) => 'id' in one).slice(0, resultsAtOnce);
  try {
    await ('id' in first ? sendTries(player.id, sent) : sendRun(player.id, first));
  } catch (error) {
    // What the server will never take must not hold up the rest.
    if (!hasCode(error, 'bad_request', 'unknown_game')) throw error;
    dropSent('id' in first ? sent : [first]);
  }
  return true;
}

let sending = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

async function sendAll(): Promise<void> {
  clearTimeout(retry);
  // Without a link it waits for the next `welcome`.
  if (connection.state.peek() === 'reconnecting') return;
  try {
    while (await sendSome());
  } catch (error) {
    if (!(error instanceof ApiError)) reportError(error);
    if (isPassing(error)) retry = setTimeout(() => void sendResults(), retryMs);
  }
}

/** One sending at a time, so that the results arrive in order. */
export function sendResults(): Promise<void> {
  return (sending = sending.then(sendAll));
}
