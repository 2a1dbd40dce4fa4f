// Tournaments of Tic-tac-toe, played by people at their pages and by programs.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { Board, Terms } from '../../../../web/src/features/tournaments/api';
import { makeTournament, tournamentAs } from '../../clubs/steps';
import { Client, type Server } from '../../harness';
import { click, expectStatus, movesListed, settle } from '../match/screen';

/** By name, the strongest first. */
export type Field = Record<string, Client | Page>;

const winsBySeat = [
  ['a1', 'a2', 'b1', 'b2', 'c1'],
  ['a1', 'a2', 'b1', 'b2', 'c3', 'c2'],
];

export const organise = (organiser: Client, terms: Partial<Terms>, players: Client[]) =>
  makeTournament(organiser, { game: 'tictactoe', clock: '10+0', ...terms }, players);

/** Waits until this many games are open, none of them among `played`. */
export async function openBoards(reader: Client, id: string, count: number, played: Board[] = []) {
  let boards: Board[] = [];
  const isNew = ({ match }: Board) => match && !played.some((old) => old.match === match);
  const look = async () => {
    boards = (await tournamentAs(reader, id)).boards.filter(isNew);
    return boards;
  };
  await expect.poll(look).toHaveLength(count);
  return boards;
}

async function moveOnPage(page: Page, match: string, ply: number, move: string): Promise<void> {
  await page.waitForURL(`/match/${match}`);
  await expect.poll(() => movesListed(page)).toHaveLength(ply);
  await expectStatus(page, /^Your turn/);
  if (ply < 2) await settle(page);
  await click(page, move);
}

/** Plays on from where the game stands, to a win for the stronger player or up to `lastPly`. */
export async function playOut(reader: Client, field: Field, board: Board, lastPly = Infinity) {
  const match = board.match ?? '';
  const [first = '', second = ''] = board.players.map(({ name }) => name);
  const names = Object.keys(field);
  const moves = winsBySeat[names.indexOf(first) < names.indexOf(second) ? 0 : 1] ?? [];
  const isRunning = async () => {
    const { phase, timers } = await reader.snapshot(match);
    return phase === 'playing' && !timers.some(({ kind }) => kind === 'resume');
  };
  const plies = async () => (await reader.snapshot(match)).moves.length;
  await expect.poll(isRunning).toBe(true);
  for (let ply = await plies(); ply < Math.min(moves.length, lastPly); ply++) {
    const [mover, move = ''] = [field[ply % 2 === 0 ? first : second], moves[ply]];
    if (mover instanceof Client) await mover.send({ type: 'move', match, ply, move });
    else if (mover) await moveOnPage(mover, match, ply, move);
    await expect.poll(plies).toBe(ply + 1);
  }
}

/** `kill -9` and a start, after which the programs connect again. Pages do so by themselves. */
export async function crash(server: Server, field: Field): Promise<void> {
  await server.restart();
  for (const player of Object.values(field)) if (player instanceof Client) await player.connect();
}

export async function expectPodium(page: Page, ...steps: RegExp[]): Promise<void> {
  const shown = page.getByRole('list', { name: 'Podium' }).getByRole('listitem');
  await expect
    .poll(async () => (await shown.allInnerTexts()).slice(0, steps.length))
    .toEqual(steps.map((step): unknown => expect.stringMatching(step)));
}
