// How long the review of a 60-ply game takes: in Chromium from the tap to the result, and as
// processor time of the same WebAssembly under Node. GAMES names the variants.
import { test } from 'vitest';
import { openPage, phone, startServer } from '../../tests/e2e/harness';
import { engine } from '../../web/src/games/draughts/engine/testing';
import { replay } from '../../web/src/shared/game/line';
import { rules } from '../../web/src/games/draughts/rules/testing';
import { addresses } from '../../web/src/shared/navigation/addresses';

const plies = 60;
const games = (process.env.GAMES ?? 'international english canadian turkish').split(/[\s,]+/);

/** Between two middling players, who make errors for the review to confirm. */
function clubGame(game: string): string[] {
  for (let seed = 1; ; seed++) {
    const moves: string[] = [];
    let line = replay({ start: rules(game).position(), moves: [] }, moves);
    while (!line.start.standingAfter(line.moves).outcome) {
      if (moves.length === plies) return moves;
      moves.push(engine.think({ game, moves, level: 5, seed }).move);
      line = replay(line, moves);
    }
  }
}

test.each(games)('in Node, %s', (game) => {
  const moves = clubGame(game);
  const before = process.cpuUsage();
  const findings = moves.map((_, done) => engine.review({ game, moves, ply: plies - 1 - done }));
  const { user, system } = process.cpuUsage(before);
  const errors = findings.filter(({ finding }) => finding.mark).length;
  console.log(`${game}: ${((user + system) / 1e6).toFixed(1)} s of CPU, ${errors} errors`);
});

test.each(games)('in Chromium, %s', async (game) => {
  const address = addresses.analysisOf({ game, moves: clubGame(game) });
  const page = await openPage(await startServer(), address, phone);
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  const start = performance.now();
  await page.getByText('The review is ready.').waitFor({ state: 'attached', timeout: 120_000 });
  console.log(`${game}: ${((performance.now() - start) / 1000).toFixed(1)} s from the tap`);
});
