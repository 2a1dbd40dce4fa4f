// Each level of the chess computer against the one below, with the engine that the site ships.
import { afterAll, test } from 'vitest';
import { nodeEngine } from '../../web/src/games/chess/engine/testing';
import type { Move, Position } from '../../web/src/games/chess/rules/position';
import { picker, positionOf } from '../../web/src/games/chess/rules/testing';

const engine = nodeEngine();
afterAll(() => engine.close());

/** A score is the mover's. */
type Player = (
  moves: Move[],
  at: Position,
  seed: number,
) => Promise<{ move: string; score?: number }>;

const levelled =
  (level: number): Player =>
  (moves, _at, seed) =>
    engine.think({ game: 'chess', moves: moves.map(({ text }) => text), level, seed });

const pick = picker(7);

/** Knows the moves and no more: it mates in one, or else takes the most that it can. */
const child: Player = (_moves, at) => {
  const moves = at.offers.map(({ text }) => at.play(text));
  const worth = ({ text, after }: Move) =>
    text.endsWith('#') ? Infinity : after.facts.lead * (at.turn === 'white' ? 1 : -1);
  const most = Math.max(...moves.map(worth));
  return Promise.resolve({ move: pick(moves.filter((move) => worth(move) === most)).text });
};

/** White's points. With `isJudged`, a lead of eight pawns that both see ends the game. */
async function play(players: [Player, Player], seed: number, isJudged: boolean): Promise<number> {
  const [start, moves] = [positionOf(), [] as Move[]];
  for (let position = start, last = 0; ;) {
    const { outcome } = start.standingAfter(moves);
    if (outcome) return outcome.winner ? Number(outcome.winner === 'white') : 0.5;
    const isWhite = position.turn === 'white';
    const { move, score = 0 } = await players[isWhite ? 0 : 1](moves, position, seed);
    const lead = isWhite ? score : -score;
    if (isJudged && Math.min(lead, last) > 800) return 1;
    if (isJudged && Math.max(lead, last) < -800) return 0;
    last = lead;
    const played = position.play(move);
    moves.push(played);
    position = played.after;
  }
}

async function report(name: string, one: Player, other: Player, games: number, isJudged = false) {
  const results: number[] = [];
  for (let seed = 0; seed < games; seed++) {
    const isWhite = seed % 2 === 0;
    const points = await play(isWhite ? [one, other] : [other, one], seed, isJudged);
    results.push(isWhite ? points : 1 - points);
  }
  const [wins = 0, draws = 0, losses] = [1, 0.5, 0].map(
    (is) => results.filter((of) => of === is).length,
  );
  const share = ((100 * (wins + draws / 2)) / games).toFixed(1);
  console.log(`${name}: ${share}% (+${wins} =${draws} -${losses})`);
}

const timeout = 3_600_000;

test('a child against level 1', { timeout }, () =>
  report('A child against level 1', child, levelled(1), 100),
);

test.for([2, 3, 4, 5, 6, 7, 8])('level %i', { timeout }, (level) => {
  const name = `Level ${level} against ${level - 1}`;
  return report(name, levelled(level), levelled(level - 1), level < 8 ? 60 : 30, level > 6);
});
