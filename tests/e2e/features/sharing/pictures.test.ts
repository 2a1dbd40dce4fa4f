// Pictures of positions, as a browser decodes them.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { Client, desktop, password, startServer, type Server } from '../../harness';
import { crownhead } from '../../harness/operator';
import { visit } from '../../harness/pages';

const addressOf = (name: string, query: Record<string, string> = {}) =>
  `/pictures/${name}?${new URLSearchParams(query).toString()}`;

async function decoded(page: Page, address: string) {
  const { width, height, text } = await page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context?.drawImage(image, 0, 0);
    const bytes = context?.getImageData(0, 0, image.width, image.height).data;
    const file = new FileReader();
    file.readAsDataURL(new Blob(bytes ? [bytes] : []));
    await new Promise((done) => (file.onload = done));
    return { width: image.width, height: image.height, text: file.result as string };
  }, address);
  const bytes = Buffer.from(text.slice(text.indexOf(',') + 1), 'base64');
  const colourAt = (x: number, y: number) =>
    bytes.toString('hex', 4 * (y * width + x), 4 * (y * width + x) + 3);
  return { width, height, bytes, colourAt };
}

/** The mean difference of a colour's channel, out of 255. Smoothing edges differently gives a little. */
function distance(one: Buffer, other: Buffer): number {
  expect(one.length).toBe(other.length);
  return one.reduce((sum, byte, at) => sum + Math.abs(byte - (other[at] ?? 0)), 0) / one.length;
}

async function refusal(server: Server, address: string) {
  const response = await fetch(server.url + address);
  const { code, detail } = (await response.json()) as { code: string; detail: string };
  return `${response.status} ${code}: ${detail}`;
}

const [light, dark, whitePiece, blackPiece] = ['f0dcb8', 'a9724a', 'fffaf0', '37302b'];
const afterE4 = {
  fen: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
  move: 'e2e4',
};

test('a PNG has each piece on its square, from either side and in either shape', async () => {
  const page = await visit(await startServer(), '/sign-in');
  // A point in the body of whatever piece stands there. A square has 75 pixels.
  const spot = (square: string): [number, number] => [
    75 * 'abcdefgh'.indexOf(square.charAt(0)) + 37,
    75 * (8 - Number(square.charAt(1))) + 45,
  ];
  const board = await decoded(page, addressOf('chess.png', afterE4));
  const on = (square: string) => board.colourAt(...spot(square));
  expect([board.width, board.height]).toEqual([600, 600]);
  expect(['e4', 'd2', 'e7', 'd4', 'd5'].map(on)).toEqual([
    whitePiece,
    whitePiece,
    blackPiece,
    dark,
    light,
  ]);
  // 55% of #f3cf4e over a light square, give or take the rounding.
  expect(on('e2')).toMatch(/^f[12]d[45]7[de]$/);

  const turned = await decoded(page, addressOf('chess.png', { ...afterE4, side: 'second' }));
  expect([turned.colourAt(...spot('d5')), turned.colourAt(...spot('e4'))]).toEqual([
    whitePiece,
    light,
  ]);

  const wide = await decoded(page, addressOf('chess.png', { ...afterE4, shape: 'wide' }));
  expect([wide.width, wide.height]).toEqual([1200, 630]);
  expect([wide.colourAt(300, 15), wide.colourAt(899, 15)]).toEqual([light, dark]);
  expect(wide.colourAt(299, 15)).toBe(wide.colourAt(900, 614));
});

test('the SVG and the PNG of every kind of board look the same', async () => {
  const page = await visit(await startServer(), '/sign-in');
  const subjects = {
    international: { fen: 'B:WK19,46:BK5,6', move: '37x28x19', shape: 'wide' },
    turkish: {},
    chess: afterE4,
    chinese: { fen: 'B:R105,112-115,117-121:B1-10:F1', move: '116-105' },
    tictactoe: { fen: 'xxx/oo./...', move: 'c3' },
  };
  for (const [game, query] of Object.entries(subjects)) {
    const svg = await decoded(page, addressOf(`${game}.svg`, query));
    const png = await decoded(page, addressOf(`${game}.png`, query));
    expect(distance(svg.bytes, png.bytes), game).toBeLessThan(1);
  }
});

test('a picture looks like the board on the site’s own pages', async () => {
  const page = await visit(await startServer(), '/sign-in', { ...desktop, colorScheme: 'light' });
  const positions = { english: 'B:W21-28,K29,K30,K31,K32:BK1,K2,K3,K4,5-12', chess: afterE4.fen };
  for (const [game, fen] of Object.entries(positions)) {
    await page.goto(`/embed?${new URLSearchParams({ game, fen }).toString()}`);
    const board = page.locator('.board-view');
    await board.evaluate((element) => {
      document.body.replaceChildren(element);
      Object.assign(element.style, { position: 'fixed', inset: '0', width: '600px' });
    });
    const png = await decoded(page, addressOf(`${game}.png`, { fen }));
    const shot = await board.screenshot();
    const own = await decoded(page, `data:image/png;base64,${shot.toString('base64')}`);
    expect(distance(own.bytes, png.bytes), game).toBeLessThan(0.5);
  }
});

test('a bad address is refused in words, and cards have no picture', async () => {
  const server = await startServer();
  const refused = (name: string, query?: Record<string, string>) =>
    refusal(server, addressOf(name, query));
  expect(await refused('english.png', { fen: 'W:W33:B1' })).toMatch(/^400 bad_position: .*33/);
  expect(await refused('chess.svg', { fen: '<svg>' })).toMatch(/^400 bad_position/);
  expect(await refused('chess.svg', { move: 'e2e4' })).toMatch(/^400 illegal_move: .* on e4/);
  expect(await refused('chess.svg', { side: 'white' })).toMatch(/^400 bad_query: .*first, second/);
  expect(await refused('chess.png', { shape: 'tall' })).toMatch(/^400 bad_query: .*square, wide/);
  expect(await refused('ludo.png')).toMatch(/^404 unknown_game/);
  expect(await refused('chess.gif')).toMatch(/^404 not_found: .*\.svg or \.png/);
  expect(await refused('whot.png')).toMatch(/^404 not_found: Whot! has no board/);
});

test('pictures may be cached, and an address gets only so many PNG files a minute', async () => {
  const server = await startServer({ 'limits.rate': true, 'limits.pictures_per_minute': 1 });
  const { headers } = await fetch(server.url + addressOf('english.png'));
  expect(headers.get('content-type')).toBe('image/png');
  expect(headers.get('cache-control')).toBe('public, max-age=604800');
  expect(await refusal(server, addressOf('english.png'))).toMatch(/^429 rate_limited/);
  expect((await fetch(server.url + addressOf('english.svg'))).status).toBe(200);
});

test('a site that is by invitation only draws and previews for its members alone', async () => {
  const server = await startServer({ 'site.invite_only': true });
  const [, invitation] = crownhead('account', 'invite', server.place).stdout.trim().split('=');
  const ann = new Client(server.url);
  await ann.request('POST', '/accounts', { name: 'Ann', password, invitation });
  const headers = { Cookie: ann.cookie ?? '' };
  expect(await refusal(server, addressOf('chess.svg'))).toMatch(/^403 invitation_required/);
  const picture = await fetch(server.url + addressOf('chess.svg'), { headers });
  expect(picture.headers.get('cache-control')).toBe('private, max-age=604800');

  const page = `${server.url}/analysis?game=chess`;
  expect(await (await fetch(page)).text()).not.toContain('/pictures/');
  expect(await (await fetch(page, { headers })).text()).toContain('/pictures/');
});
