import { expect, test } from 'vitest';
import { encodingOf } from './records/encoding';
import { newRecords } from './records/testing';
import { ManualTime } from '../../shared/api/testing';
import { GameFile, maxGames } from './gameFile';
import { titleOf } from './studies';

async function fileOf(content: string | Uint8Array, time = new ManualTime()): Promise<GameFile> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  const records = await newRecords();
  return new GameFile(
    'club.pdn',
    bytes,
    { records, time },
    'english',
    await encodingOf(bytes, records),
  );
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
  ['UTF-16, big end first', Buffer.from(`\ufeff${club}`, 'utf16le').swap16()],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${club}`)],
  ['UTF-8 with a stray byte', Buffer.concat([Buffer.from(club), Buffer.of(0x92)])],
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
  expect(file.game(2).fault?.error.message).toMatch(/White's move 2, "33-29"/);
  expect(file.game(2).study.nodes.map(({ move }) => move)).toEqual(['', '32-28', '19-23']);
});

const gameOf = (name: string) => `[White "${name}"]\n[Black "Smith"]\n1. 32-28 *\n`;
const whiteOf = (file: GameFile) => file.games.value[0]?.tags[0]?.value;

test.each([
  ['windows-1251', '\xc8\xe2\xe0\xed\xee\xe2', 'Иванов'],
  ['windows-1250', 'Dvo\xf8\xe1k', 'Dvořák'],
  ['windows-1254', 'Y\xfdld\xfdz, Bar\xfd\xfe', 'Yıldız, Barış'],
  ['windows-1252', 'Jo\xe3o Concei\xe7\xe3o', 'João Conceição'],
])('one name shows that a file is in %s', async (encoding, bytes, name) => {
  const file = await fileOf(Buffer.from(gameOf(bytes), 'latin1'));
  expect([whiteOf(file), file.encoding.value]).toEqual([name, encoding]);
  expect(file.isEncodingInDoubt.value).toBe(true);
});

test('a name that several code pages spell alike is read rightly', async () => {
  expect(whiteOf(await fileOf(Buffer.from(gameOf('Müller'), 'latin1')))).toBe('Müller');
});

test('no name in UTF-8 is garbled, even beside a stray byte', async () => {
  const records = await newRecords();
  const scripts = [0xa1, 0xe0, 0x100, 0x391, 0x410, 0x5d0, 0x627, 0xe01, 0x2010, 0x4e00, 0x1f600];
  for (const first of scripts) {
    for (let at = 0; at < 17 * 4; at++) {
      const letters = Array.from({ length: 1 + (at % 4) }, (_, n) => first + ((at + 5 * n) % 17));
      const game = Buffer.from(gameOf('Zo'.slice(at % 3) + String.fromCodePoint(...letters)));
      const stray = Buffer.of(0x7b, 0x80 + ((first + 7 * at) % 0x80), 0x7d, 0x0a);
      for (const parts of [[game], [game, stray], [stray, game]]) {
        expect(await encodingOf(Buffer.concat(parts), records), String(game)).toBe('utf-8');
      }
    }
  }
});

test('the encoding can be overruled, and the variant that was chosen stays', async () => {
  const file = await fileOf(Buffer.from(gameOf('\x88\xa2\xa0\xad'), 'latin1'));
  file.readAs('frisian');
  file.decodeAs('ibm866');
  expect([whiteOf(file), file.games.value[0]?.game]).toEqual(['Иван', 'frisian']);
  expect((await fileOf(club)).isEncodingInDoubt.value).toBe(false);
});

test('a game is written with the text around it, its move numbers and its forced move', async () => {
  const records = await newRecords();
  const moves = '35. 32-28 {see move 35} 19-23 36. 28x19* 14x23 *';
  const file = await fileOf(`% club archive\n[GameType "20"]\n${moves}\n\nNotes between games\n`);
  const text = records.write(file.game(1).study);
  expect(text).toBe(
    '% club archive\n[GameType "20"]\n\n' +
      '35. 32-28 {see move 35} 35... 19-23 36. 28x19 $7 14x23 *\n\n% Notes between games\n',
  );
  expect(records.write(records.read(text, 'english'))).toBe(text);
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
