// The part of the tour that is about puzzles.
import { guest, startServer } from '../harness';

export async function tourPuzzles(): Promise<void> {
  const solver = await guest(await startServer());
  await solver.get('/puzzles');
  for (const theme of ['shot', 'breakthrough', 'trap', 'ending']) {
    await solver.get(`/puzzles/batch?game=english&theme=${theme}&count=1`);
  }
  await solver.get('/puzzles/run?game=english');
  await solver.get('/puzzles/daily?game=english');
  const { id } = await solver.get<{ id: string }>('/puzzles/next?game=chess&theme=mate');
  await solver.get(`/puzzles/${id}`);
  await solver.request('POST', '/me/puzzles/results', { results: [{ id, solved: true }] });
  await solver.request('POST', '/me/puzzles/runs', { game: 'chess', score: 7 });
  await solver.get('/me/puzzles');
  await solver.get('/me/export');
}
