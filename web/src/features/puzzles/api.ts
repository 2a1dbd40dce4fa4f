// The routes of puzzles.
import { get, write } from '../../shared/api/http';
import type { GameId, Got, Sent } from '../../shared/api';

export type Puzzle = Got<'/puzzles/{id}'>;
export type Theme = Puzzle['themes'][number];
export type Offer = Got<'/puzzles'>['games'][number];
export type Progress = Got<'/me/puzzles'>['progress'][number];

export const puzzles = {
  offers: async () => (await get('/puzzles')).games,
  batch: async (game: GameId, theme?: Theme) =>
    (await get('/puzzles/batch', { game, theme })).puzzles,
  run: async (game: GameId) => (await get('/puzzles/run', { game })).puzzles,
  daily: (game: GameId) => get('/puzzles/daily', { game }),
  read: (id: string) => get('/puzzles/{id}', { id }),
  progress: () => get('/me/puzzles'),
  report: (body: Sent<'/me/puzzles/results', 'post'>) =>
    write('post', '/me/puzzles/results', null, body),
  reportRun: (body: Sent<'/me/puzzles/runs', 'post'>) =>
    write('post', '/me/puzzles/runs', null, body),
};
