// What a chat app finds in a page that is linked to it.
import { expect, test } from 'vitest';
import { account, guest, play, quickMatch, startServer, type Server } from '../../harness';
import { staff } from '../../people/steps';
import { archive, importGames } from '../library/steps';
import { makeStudy, opening } from '../studies/steps';

/** `board` is the picture's name and parameters, once the picture has proved to be there. */
async function previewOf(server: Server, path: string, init?: RequestInit) {
  const html = await (await fetch(server.url + path, init)).text();
  const tag = (name: string) =>
    new RegExp(`"${name}" content="([^"]*)"`).exec(html)?.[1]?.replaceAll('&amp;', '&');
  const image = new URL(tag('og:image') ?? '');
  expect(image.origin).toBe(server.url);
  expect((await fetch(image)).headers.get('content-type')).toBe('image/png');
  const { shape, ...query } = Object.fromEntries(image.searchParams);
  const name = /^\/pictures\/(.*)\.png$/.exec(image.pathname)?.[1];
  expect([shape, tag('twitter:card')]).toEqual(
    name ? ['wide', 'summary_large_image'] : [undefined, undefined],
  );
  const board = name ? { name, ...query } : null;
  return { html, title: tag('og:title'), description: tag('og:description'), board };
}

const boardOf = async (server: Server, path: string) => (await previewOf(server, path)).board;

test('a match shows its present position and last move, but never cards', async () => {
  const server = await startServer({ 'match.countdown_ms': 0 });
  const [one, other] = [await guest(server), await guest(server)];
  const table = await quickMatch(one, other, { game: 'chess' });
  await play(table, ['e4', 'Nf6']);
  const fen = 'rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2';
  const board = { name: 'chess', fen, move: 'g8f6' };
  expect(await boardOf(server, `/match/${table.match}`)).toEqual(board);
  await one.send({ type: 'resign', match: table.match });
  expect(await boardOf(server, `/analysis?match=${table.match}&side=black`)).toEqual({
    ...board,
    side: 'second',
  });

  const cards = await quickMatch(one, other, { game: 'whot' });
  expect(await boardOf(server, `/match/${cards.match}`)).toBeNull();
});

test('a challenge shows its start from the side that is free', async () => {
  const server = await startServer();
  const [one, other] = [await guest(server), await guest(server)];
  const terms = { type: 'challenge', clock: '5+3', stake: 0, seat: 0 } as const;
  const duel = await one.send({ ...terms, game: 'frisian' });
  expect(await boardOf(server, `/join/${duel.code}`)).toEqual({ name: 'frisian', side: 'second' });
  const trio = await other.send({ ...terms, game: 'chinese', seats: 3 });
  expect(await boardOf(server, `/join/${trio.code}`)).toEqual({
    name: 'chinese',
    fen: (await other.snapshot(trio.match)).fen,
  });
});

test('a puzzle shows its position to the solver, and no move', async () => {
  const server = await startServer();
  const { id, fen } = await (
    await guest(server)
  ).get<{ id: string; fen: string }>('/puzzles/daily?game=english');
  const [solver, side] = fen.startsWith('B') ? ['Black', undefined] : ['White', 'second'];
  const { description, board } = await previewOf(server, `/puzzles/${id}`);
  expect(description).toBe(`${solver} to play and win.`);
  expect(board).toEqual({ name: 'english', fen, side });
  expect(await boardOf(server, '/puzzles/mistakes')).toBeNull();
});

test('a link to the analysis board shows where its moves lead, unless it is faulty', async () => {
  const server = await startServer();
  const link = '/analysis?game=english&fen=W:W22:B18,10,1';
  expect(await previewOf(server, `${link}&side=white`)).toMatchObject({
    title: 'White to play: English draughts',
    board: { name: 'english', fen: 'W:W22:B1,10,18', side: 'second' },
  });
  expect(await boardOf(server, `${link}&moves=22x6_1x10`)).toMatchObject({ move: '1x10' });
  expect(await boardOf(server, `${link}&moves=22x6_1x10&ply=1`)).toEqual({
    name: 'english',
    fen: 'B:W6:B1',
    move: '22x15x6',
  });
  const declined = '/analysis?game=english%2Boptional_capture&fen=W:W22:B18,10,1&moves=22-17';
  expect(await boardOf(server, declined)).toEqual({ name: 'english', fen: 'B:W17:B1,10,18' });
  for (const faulty of ['', '?game=whot', '?game=chess&fen=%22%3E', '?game=chess&moves=e5']) {
    expect(await boardOf(server, `/analysis${faulty}`)).toBeNull();
  }
});

test('a study shows a chapter’s start and no answer, and a private one shows nothing', async () => {
  const server = await startServer();
  const ann = await account(server, 'Ann');
  const fen = '6k1/5ppp/8/8/8/8/8/4R1K1 w - - 0 1';
  const exercise = {
    name: '"Mate" <in> one',
    game: 'chess',
    record: `[FEN "${fen}"]\n\n{[%cal Ge1e8] Backrank.} 1. Re8# *`,
    exercise: true,
    side: 'second',
  } as const;
  const id = await makeStudy(ann, 'link', opening, exercise);
  expect(await previewOf(server, `/study/${id}`)).toMatchObject({
    title: 'Thursday class: The centre',
    board: { name: 'english' },
  });
  const { html, title, board } = await previewOf(server, `/study/${id}/part2`);
  expect(title).toBe('Thursday class: &quot;Mate&quot; &lt;in&gt; one');
  expect(board).toEqual({ name: 'chess', fen, side: 'second' });
  expect(html).not.toMatch(/Re8#|Ge1e8|Backrank/);

  await ann.request('PATCH', `/studies/${id}`, { visibility: 'private' });
  const unknown = await previewOf(server, '/study/aaaaaaaaaaaa');
  for (const headers of [{}, { Cookie: ann.cookie ?? '' }] as Record<string, string>[]) {
    expect(await previewOf(server, `/study/${id}/part2`, { headers })).toEqual(unknown);
  }
  expect(unknown.board).toBeNull();
});

test('a game of the library shows its end, or the ply that the link names', async () => {
  const server = await startServer();
  const ada = await staff(server, 'Ada', 'admin');
  await importGames(ada, archive);
  const { games } = await ada.get<{ games: { id: number }[] }>('/library');
  const link = `/analysis?record=${games[0]?.id ?? 0}`;
  expect(await previewOf(server, link)).toMatchObject({
    title: 'Ada v Zoë: English draughts',
    description: 'Club cup. 1954. Replay it.',
    board: { move: '22-17' },
  });
  expect(await boardOf(server, `${link}&ply=1`)).toMatchObject({ move: '11-15' });
  expect(await boardOf(server, '/analysis?record=999999')).toBeNull();
});
