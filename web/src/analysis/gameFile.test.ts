import { expect, test } from 'vitest';
import { ManualTime } from '../api/rehearsal';
import { newPdn } from '../pdn/testing';
import { GameFile, maxGames } from './gameFile';
import { titleOf } from './studies';

async function fileOf(content: string | Uint8Array, time = new ManualTime()): Promise<GameFile> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return new GameFile('club.pdn', bytes, { pdn: await newPdn(), time }, 'english');
}

const club = `[White "Zoë Müller"]
[Black "Ada"]
1. 32-28 19-23 2. 28x19 14x23 2-0

[White "Bo"]
[Black "Cy"]
1. 32-28 19-23
2. 33-29 0-2

[White "Ada"]
[Black "Bo"]
[GameType "25"]
1. c3-d4 *
`;

test.each([
  ['UTF-8', Buffer.from(club)],
  ['UTF-16', Buffer.from(`\ufeff${club.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(club, 'latin1')],
])('a file in %s is listed, and its faulty game hides no other', async (_, bytes) => {
  const file = await fileOf(bytes);
  const listed = file.games.value.map(({ tags, game, fault }) => [
    titleOf(tags, null),
    game,
    fault?.line,
  ]);
  expect(listed).toEqual([
    ['Zoë Müller v Ada', 'international', undefined],
    ['Bo v Cy', 'international', 8],
    ['Ada v Bo', 'russian', undefined],
  ]);
  expect(file.game(2).fault?.message).toMatch(/White's move 2, "33-29"/);
  expect(file.game(2).study.nodes.map(({ move }) => move)).toEqual(['', '32-28', '19-23']);
});

test('a search ignores case, accents and the order of words', async () => {
  const file = await fileOf(club);
  const search = (query: string) => {
    file.query.value = query;
    return file.found.map(({ number }) => number);
  };
  expect(['ada', 'MULLER, zoe', 'bo 0-2', 'zed'].map(search)).toEqual([[1, 3], [1], [2], []]);
});

test('the guess at the variant can be overruled, but a GameType tag can’t', async () => {
  const file = await fileOf(club);
  file.readAs('antidraughts');
  expect(file.games.value.map(({ game }) => game)).toEqual([
    'antidraughts',
    'antidraughts',
    'russian',
  ]);
});

test('bare FENs are a file too, and a bad one is named by its line', async () => {
  const file = await fileOf('W:W18,K24:B12\n\nB:W18:B18\n');
  expect(file.game(1).study.nodes[0]).toMatchObject({ fen: 'W:W18,K24:B12', ply: 1 });
  expect(file.games.value[1]).toMatchObject({ game: null, fault: { line: 3 } });
});

test('a long file is listed in slices', async () => {
  const time = new ManualTime();
  let now = 0;
  time.now = () => (now += 20);
  const file = await fileOf(club.repeat(2000), time);
  expect(file.isListed.value).toBe(false);
  expect(file.game(6000).study.game).toBe('russian');
  time.pass(0);
  expect([file.isListed.value, file.games.value.length]).toEqual([true, 6000]);
});

test('the list ends at its limit, and says so', { timeout: 30_000 }, async () => {
  const file = await fileOf('[GameType "21"] *\n'.repeat(maxGames + 1));
  expect([file.games.value.length, file.isCut.value]).toEqual([maxGames, true]);
});

test('what is not PDN is refused in words', async () => {
  await expect(fileOf('Dear club members,\nsee you on Friday.')).rejects.toThrow(/not PDN/);
  await expect(fileOf(new Uint8Array(99).map((_, at) => at))).rejects.toThrow(/not a text file/);
});
