// The tab's one desk, which outlasts visits to other pages, and its ties to the browser's storage.
import { realTime } from '../api';
import { choice } from '../lobby/choice';
import { newPdn } from '../pdn/load';
import type { Rules } from '../rules/variant';
import { Desk } from './desk';
import { Opener } from './opener';
import { Shelf } from './shelf';
import { variantIds } from './VariantSelect';

const tabKey = 'crownhead.analysis-open';
let opener: Opener | undefined;

/** Tabs may each have a different analysis open. Storage that is forbidden remembers none. */
function openInTab(id?: string): string | null {
  try {
    if (id) sessionStorage.setItem(tabKey, id);
    return sessionStorage.getItem(tabKey);
  } catch {
    return null;
  }
}

function saveWhenLeft(desk: Desk): void {
  addEventListener('pagehide', () => desk.save());
  document.addEventListener('visibilitychange', () => desk.save());
  addEventListener('beforeunload', (event) => {
    desk.save();
    if (desk.around.shelf.unsaved.peek().some(({ isEdited }) => isEdited)) event.preventDefault();
  });
}

export async function tabOpener(rules: Rules): Promise<Opener> {
  const pdn = opener?.desk.around.pdn ?? (await newPdn());
  if (opener) return opener;
  const shelf = new Shelf(() => localStorage);
  const game = variantIds.find((id) => id === choice.peek().game) ?? 'english';
  const desk = new Desk({ rules, pdn, shelf, time: realTime, onKept: openInTab }, game);
  if (!desk.resume(openInTab() ?? '')) desk.resume(shelf.all()[0]?.id ?? '');
  saveWhenLeft(desk);
  return (opener = new Opener(desk));
}
