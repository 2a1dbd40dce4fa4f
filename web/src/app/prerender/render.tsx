// Runs while building, in a thread that web/prerender.ts starts: draws the pages that arrive as
// HTML, with the components that the browser uses.
import { parentPort, workerData } from 'node:worker_threads';
import { locationStub } from 'preact-iso/prerender';
import { renderToString } from 'preact-render-to-string';
import { learningPages } from '../../features/learn';
import { ratingsPage } from '../../features/ratings';
import uiText from '../../shared/messages/ui.en.json';
import { embeddedId, Slots } from '../../shared/session/useFigures';
import { App, prepareToDraw } from '../App';
import { allValuesSlot, slots, slotWording } from './slots';

export interface Page {
  path: string;
  title: string;
  description: string;
  /** Under web/src: where the page's chunks start. */
  modules: string[];
}

export interface Rendering {
  pages: (Page & { tabTitle: string; html: string })[];
  /** The element that hands the values in force to the script. */
  values: string;
  wording: object;
}

const files = workerData as Record<string, Uint8Array<ArrayBuffer>>;
globalThis.fetch = (address) => Promise.resolve(new Response(files[address as string]));

const pages: Rendering['pages'] = [];
for (const page of [...learningPages(), ratingsPage()] satisfies Page[]) {
  locationStub(page.path);
  await prepareToDraw(page.path);
  const html = renderToString(
    <Slots.Provider value={slots}>
      <App />
    </Slots.Provider>,
  );
  pages.push({
    ...page,
    tabTitle: uiText.pageTitle({ title: page.title, site: uiText.siteName }),
    html,
  });
}
const values = renderToString(
  <script type="application/json" id={embeddedId}>
    {allValuesSlot}
  </script>,
);
parentPort?.postMessage({ pages, values, wording: slotWording() } satisfies Rendering);
