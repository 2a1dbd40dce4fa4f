// The site's main jobs in the two engines that the other tests don't use.
import { expect, test, vi } from 'vitest';
import { guest, startServer, usualTerms, type Server } from '../harness';
import { startFirefox, startWebKit } from './drivers';
import { Tab } from './tab';

async function pairAndPlay(tab: Tab, server: Server): Promise<void> {
  const opponent = await guest(server);
  await tab.open('/');
  await tab.press('Play online');
  await opponent.send({ type: 'seek', ...usualTerms });
  await tab.see('.overlay', /You play/);
  const { match } = await opponent.next('paired');
  await opponent.send({ type: 'ready', match });
  await tab.press('I’m ready');

  const { seats } = await opponent.snapshot(match);
  const opponentsSeat = seats[0]?.id === (await opponent.me()).id ? 0 : 1;
  await tab.see('.status', /Your turn|to move/);
  for (const [ply, move] of ['11-15', '22-18', '15x22', '25x18'].entries()) {
    if (ply % 2 === opponentsSeat) {
      await opponent.send({ type: 'move', match, ply, move });
    } else {
      await tab.see('.status', /Your turn/);
      await tab.move(...move.split(/[-x]/));
    }
    await opponent.next('event', (event) => event.kind === 'moved' && event.ply === ply);
    await tab.see('button.move', new RegExp(move));
  }
  await tab.press('Resign');
  await tab.press('Yes, resign');
  await tab.see('.result', /You lost.*You resigned/);
}

async function analyse(tab: Tab): Promise<void> {
  await tab.press('Review');
  await tab.see('.tree', /11-15.*22-18.*15x22.*25x18/);
  await tab.see('.review', /The review is ready/);
}

async function playTheComputer(tab: Tab): Promise<void> {
  await tab.open('/computer');
  await tab.press('Start the game');
  await tab.see('.status', /Your turn/);
  await tab.move(11, 15);
  await tab.see('button.move', /^11-15 \d+-\d+$/);

  await tab.open('/computer/chess');
  await tab.press('Start the game');
  await tab.see('.status', /Your turn/);
  await tab.move('g1', 'f3');
  await tab.see('button.move', /^Nf3 \S+$/);
}

async function goOffline(tab: Tab, server: Server): Promise<void> {
  const isKept = () => tab.run(async () => Boolean(await caches.match('/index.html')));
  await vi.waitUntil(isKept, { timeout: 40_000, interval: 200 });
  await server.stop();
  // After 11-15 22-18, where the capture is forced.
  await tab.open('/analysis?game=english&fen=B:W18,21,23-32:B1-10,12,15');
  await tab.see('.engine-line', /^1\. 15x22/);
  await tab.open('/');
  await tab.see('main', /This page needs the server/);
  await server.start();
  await tab.see('main', /Play online/);
}

test.for([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
] as const)(
  'in %s a visitor is paired, plays, analyses, meets the computer and goes offline',
  { timeout: 180_000 },
  async ([, start]) => {
    const server = await startServer();
    const tab = new Tab(await start(), server.url);
    await pairAndPlay(tab, server);
    await analyse(tab);
    await playTheComputer(tab);
    await goOffline(tab, server);
    expect(await tab.errors()).toBeNull();
  },
);
