// How promptly and smoothly a match's board is drawn on a phone whose processor is slow.
import type { Browser, Page } from 'playwright-core';
import { test } from 'vitest';
import { guest, phone, play, startServer, type Server } from '../../tests/e2e/harness';
import { challenge, expectStatus, openMatch, stopsOf, touch } from '../../tests/e2e/match/screen';
import { summary } from '../sockets/crowd';

const pages = 2;
const movesPerPage = 8;
/** Black's kings have captures of many hops. */
const longCapture = 'B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24';

/** A page that has just loaded, so that whatever the first move costs is measured too. */
async function slowPhone(server: Server, slowdown: number, fen?: string) {
  const seats = await Promise.all([guest(server), guest(server)]);
  const table = await challenge(seats, { game: 'international', fen });
  const page = await openMatch(server, table, 0, { ...phone, deviceScaleFactor: 2 });
  await page.waitForTimeout(1000);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return { page, table, snapshot: () => seats[0].snapshot(table.match) };
}

/** Runs in the page: what the first frame after the next touch shows, and what that took. */
function watchNextTouch(square: string) {
  const seen = new Promise<{ isDrawn: boolean; workMs: number }>((resolve) => {
    const onTouch = () => {
      const start = performance.now();
      let handledMs = 0;
      addEventListener('pointerdown', () => (handledMs = performance.now() - start), {
        once: true,
      });
      requestAnimationFrame(() => {
        const frameStart = performance.now();
        const isDrawn = document.querySelector(`[data-piece][data-name="${square}"]`) !== null;
        // A message that is posted in a frame arrives when that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () =>
          resolve({ isDrawn, workMs: handledMs + performance.now() - frameStart });
        port2.postMessage(null);
      });
    };
    addEventListener('pointerdown', onTouch, { once: true, capture: true });
  });
  return { seen };
}

test.each([1, 4])('a move, with the processor slowed %i times', async (slowdown) => {
  const server = await startServer();
  const moves: { isDrawn: boolean; workMs: number }[] = [];
  for (let round = 0; round < pages; round++) {
    const { page, table, snapshot } = await slowPhone(server, slowdown);
    for (let turn = 0; turn < movesPerPage; turn++) {
      await expectStatus(page, /Your turn/);
      const now = await snapshot();
      const stops = stopsOf(now, now.legal[0] ?? '');
      await touch(page, ...stops.slice(0, -1));
      await page.waitForTimeout(400);
      const watch = await page.evaluateHandle(watchNextTouch, stops.at(-1) ?? '');
      await touch(page, ...stops.slice(-1));
      moves.push(await watch.evaluate(({ seen }) => seen));
      await page.waitForTimeout(200);
      await play(table, 1);
    }
    await page.close();
  }
  const work = moves.map(({ workMs }) => workMs);
  console.log(
    `Slowed ${slowdown} times. In the first frame after the touch: ${moves.filter(({ isDrawn }) => isDrawn).length} of ` +
      `${moves.length} moves\nHandling the touch and painting that frame: ${summary(work)}`,
  );
});

/** The compositor's frames during the animation that `cause` brings about, from its first on. */
async function framesOf(browser: Browser, page: Page, cause: () => Promise<unknown>) {
  const categories = ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  const watch = await page.evaluateHandle(() => {
    const done = new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        const [travel] = document.querySelector('.piece-arrived')?.getAnimations() ?? [];
        if (!travel) return;
        observer.disconnect();
        void travel.finished.then(() => {
          const start = Number(travel.startTime);
          performance.mark('from', { startTime: start });
          performance.mark('to', {
            startTime: start + Number(travel.effect?.getTiming().duration),
          });
          resolve();
        });
      });
      observer.observe(document.body, { subtree: true, childList: true });
    });
    return { done };
  });
  await cause();
  await watch.evaluate(({ done }) => done);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString()) as {
    traceEvents: { name: string; ts: number; args?: { hasPartialUpdate?: boolean } }[];
  };
  const [from = NaN, to = NaN] = ['from', 'to'].map(
    (mark) => traceEvents.find(({ name }) => name === mark)?.ts,
  );
  const during = traceEvents.filter(({ ts }) => ts >= from && ts <= to);
  const dropped = during.filter(({ name }) => name === 'DroppedFrame');
  const partial = dropped.filter(({ args }) => args?.hasPartialUpdate).length;
  const drawn = during.filter(({ name }) => name === 'DrawFrame').length;
  return (
    `${drawn} frames drawn in ${Math.round((to - from) / 1000)} ms, ` +
    `${dropped.length - partial} dropped, ${partial} without the main thread's part`
  );
}

test('a long capture, with the processor slowed 4 times', async () => {
  const server = await startServer();
  const lines: string[] = [];
  for (let round = 0; round < pages; round++) {
    const { page, table, snapshot } = await slowPhone(server, 4, longCapture);
    const browser = page.context().browser();
    if (!browser) throw new Error('The window has no browser.');
    const now = await snapshot();
    const hops = stopsOf(now, now.legal[0] ?? '').length - 1;
    // A page that has been touched plays sounds too.
    await page.keyboard.press('Tab');
    lines.push(`${hops} hops: ${await framesOf(browser, page, () => play(table, 1))}`);
    await page.close();
  }
  console.log(lines.join('\n'));
});
