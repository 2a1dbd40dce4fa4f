import { describe, expect, test, vi } from 'vitest';
import { Device } from '../analysis/testing';
import { isConflict, retryMs, sendPauseMs } from './outbox';
import { opening, Site } from './testing';

type Tab = Awaited<ReturnType<Site['tab']>>;

function playOn({ board }: Tab, move: string): void {
  board.goTo(board.work.value.tree.endOf(0));
  board.play([move]);
}

const onBoard = ({ board }: Tab) =>
  board.work.value.tree.nodes
    .map(({ move }) => move)
    .join(' ')
    .trim();

function conflictIn({ edits }: Tab) {
  const edit = edits().find(isConflict);
  if (!edit) throw new Error('There is no conflict.');
  return edit;
}

describe('saving', () => {
  test('edits are sent together after a pause, and steps through the moves are not', async () => {
    const site = new Site();
    const tab = await site.tab();
    tab.board.goTo(1);
    expect(tab.edits()).toEqual([]);
    playOn(tab, '23-19');
    playOn(tab, '8-11');
    site.device.time.pass(sendPauseMs);
    await vi.waitFor(() => expect(tab.edits()).toEqual([]));
    expect(site.saved).toEqual(['Opening: 11-15 23-19 8-11']);
    expect(site.chapters.get('one')?.revision).toBe(2);
    expect(site.device.length).toBe(0);
    expect(tab.board.past.value).toHaveLength(2);
  });

  test('an edit made while a write is under way follows it', async () => {
    const site = new Site();
    const tab = await site.tab();
    playOn(tab, '23-19');
    const sending = tab.open.outbox.send();
    playOn(tab, '8-11');
    await sending;
    expect(onBoard(tab)).toBe('11-15 23-19 8-11');
    await tab.open.outbox.send();
    expect(site.saved).toEqual(['Opening: 11-15 23-19 8-11']);
  });

  test('without a link it keeps trying', async () => {
    const site = new Site();
    const tab = await site.tab();
    site.link = 'down';
    playOn(tab, '23-19');
    await tab.open.outbox.send();
    expect(tab.open.outbox.isCutOff.value).toBe(true);
    site.link = 'up';
    site.device.time.pass(retryMs);
    await vi.waitFor(() => expect(site.saved).toEqual(['Opening: 11-15 23-19']));
  });

  test('a lost answer, another edit and a reload lose nothing, and make no conflict', async () => {
    const site = new Site();
    const before = await site.tab();
    site.link = 'loses answers';
    playOn(before, '23-19');
    await before.open.outbox.send();
    playOn(before, '8-11');
    site.link = 'up';

    const after = await site.tab();
    expect(onBoard(after)).toBe('11-15 23-19 8-11');
    await after.open.outbox.send();
    await after.open.outbox.send();
    expect(site.saved).toEqual(['Opening: 11-15 23-19 8-11']);
    expect([after.edits(), site.device.length]).toEqual([[], 0]);
  });

  test('a refused edit waits on the device, and goes once it is mended', async () => {
    const site = new Site();
    const tab = await site.tab();
    site.longestRecord = 300;
    playOn(tab, '23-19');
    tab.board.edit({ tree: tab.board.work.value.tree.withNotes(1, { comment: 'x'.repeat(300) }) });
    await tab.open.outbox.send();
    expect(tab.edits()).toMatchObject([{ refusal: { code: 'too_large' }, isStored: true }]);
    tab.board.undo();
    await tab.open.outbox.send();
    expect(site.saved).toEqual(['Opening: 11-15 23-19']);
  });

  test('with the storage full it says so, and still saves', async () => {
    const site = new Site();
    const tab = await site.tab();
    site.device.isFull = true;
    playOn(tab, '23-19');
    expect(tab.edits()).toMatchObject([{ isStored: false }]);
    await tab.open.outbox.send();
    expect(site.saved).toEqual(['Opening: 11-15 23-19']);
  });

  test('an edit that a full storage has no room to move is not taken up twice', async () => {
    const site = new Site();
    playOn(await site.tab(), '23-19');
    site.device.isFull = true;
    const next = await site.tab();
    await next.open.outbox.send();
    expect([site.saved, site.device.length]).toEqual([['Opening: 11-15 23-19'], 0]);
  });

  test('what was refused after signing out is sent when its owner is back', async () => {
    const site = new Site();
    const tab = await site.tab();
    site.isSignedIn = false;
    playOn(tab, '23-19');
    await tab.open.outbox.send();
    site.isSignedIn = true;
    tab.open.resume();
    await tab.open.outbox.send();
    expect([site.saved, tab.edits()]).toEqual([['Opening: 11-15 23-19'], []]);
  });

  test('a chapter that is added again after a lost answer is there once', async () => {
    const site = new Site();
    const { open } = await site.tab();
    const add = () => open.add({ ...opening, name: 'Second' }, 'seed');
    site.link = 'loses answers';
    await expect(add()).rejects.toMatchObject({ code: 'disconnected' });
    site.link = 'up';
    expect(await add()).toMatch(/^[a-z0-9]{4,16}$/);
    expect(site.saved).toEqual(['Opening: 11-15', 'Second: 11-15']);
  });

  test('a reader’s moves go nowhere, and can be forgotten', async () => {
    const site = new Site();
    const tab = await site.tab('reader');
    playOn(tab, '23-19');
    expect([tab.board.isTried.value, tab.edits(), site.device.length]).toEqual([true, [], 0]);
    tab.board.reset();
    expect([tab.board.isTried.value, onBoard(tab)]).toEqual([false, '11-15']);
  });
});

describe('two tabs', () => {
  async function afterFirstHasSaved() {
    const site = new Site();
    const [first, second] = [await site.tab(), await site.tab()];
    playOn(first, '23-19');
    await first.open.outbox.send();
    return { site, first, second };
  }

  async function inConflict() {
    const { site, second } = await afterFirstHasSaved();
    playOn(second, '22-18');
    // Hearing of the other version must not make it the one that was edited.
    await second.open.refresh();
    await second.open.outbox.send();
    expect(site.saved).toEqual(['Opening: 11-15 23-19']);
    expect(onBoard(second)).toBe('11-15 22-18');
    return { site, second, edit: conflictIn(second) };
  }

  test('one with no edits catches up, and goes on from there', async () => {
    const { site, second } = await afterFirstHasSaved();
    await second.open.refresh();
    playOn(second, '8-11');
    await second.open.outbox.send();
    expect(site.saved).toEqual(['Opening: 11-15 23-19 8-11']);
  });

  test('the later one can keep its version as a new chapter', async () => {
    const { site, second, edit } = await inConflict();
    await second.open.keepBoth(edit, (name) => `${name} 2`);
    expect(site.saved).toEqual(['Opening: 11-15 23-19', 'Opening 2: 11-15 22-18']);
    expect([onBoard(second), second.edits()]).toEqual(['11-15 23-19', []]);
  });

  test('or take the other', async () => {
    const { site, second, edit } = await inConflict();
    await second.open.takeTheirs(edit);
    expect([onBoard(second), site.device.length]).toEqual(['11-15 23-19', 0]);
  });

  test('or replace it, but never by editing on', async () => {
    const { site, second } = await inConflict();
    playOn(second, '15x22');
    await second.open.outbox.send();
    expect(site.saved).toEqual(['Opening: 11-15 23-19']);
    await second.open.replaceTheirs(conflictIn(second));
    expect(site.saved).toEqual(['Opening: 11-15 22-18 15x22']);
  });

  test('a chapter that was changed elsewhere is not deleted at the first asking', async () => {
    const { site, second } = await afterFirstHasSaved();
    await expect(second.open.remove('one')).rejects.toMatchObject({ code: 'changed_elsewhere' });
    expect(onBoard(second)).toBe('11-15 23-19');
    await second.open.remove('one');
    expect([site.saved, second.open.chapters.value]).toEqual([[], []]);
  });

  test('a chapter that was deleted elsewhere can be brought back with its edits', async () => {
    const { site, first, second } = await afterFirstHasSaved();
    await first.open.remove('one');
    playOn(second, '22-18');
    await second.open.outbox.send();
    await second.open.refresh();
    expect(second.open.chapters.value).toMatchObject([{ id: 'one' }]);
    await second.open.replaceTheirs(conflictIn(second));
    expect(site.saved).toEqual(['Opening: 11-15 22-18']);
  });

  test('bringing it back asks again if another tab has done so first', async () => {
    const { site, first, second } = await afterFirstHasSaved();
    const third = await site.tab();
    await first.open.remove('one');
    playOn(second, '22-18');
    playOn(third, '8-11');
    for (const tab of [second, third]) await tab.open.outbox.send();
    for (const tab of [second, third]) await tab.open.replaceTheirs(conflictIn(tab));
    expect(site.saved).toEqual(['Opening: 11-15 22-18']);
    expect(conflictIn(third).refusal).toMatchObject({ code: 'changed_elsewhere' });
  });

  /** `late` has a higher revision than the chapter now has. */
  async function afterBringingBack() {
    const { site, first, second } = await afterFirstHasSaved();
    playOn(first, '8-11');
    await first.open.outbox.send();
    const late = await site.tab();
    await first.open.remove('one');
    playOn(second, '22-18');
    await second.open.outbox.send();
    await second.open.replaceTheirs(conflictIn(second));
    return late;
  }

  test('a tab that missed its going and coming back catches up', async () => {
    const late = await afterBringingBack();
    await late.open.refresh();
    expect(onBoard(late)).toBe('11-15 22-18');
  });

  test.each([
    ['takeTheirs', '11-15 22-18'],
    ['replaceTheirs', '11-15 23-19 8-11 22-17'],
  ] as const)('or after %s shows what is saved', async (choice, moves) => {
    const late = await afterBringingBack();
    playOn(late, '22-17');
    await late.open.outbox.send();
    await late.open[choice](conflictIn(late));
    expect(onBoard(late)).toBe(moves);
  });

  test('catching up is not given up for a write of its own', async () => {
    const site = new Site();
    const [first, second] = [await site.tab(), await site.tab()];
    await first.open.add({ ...opening, name: 'Second' }, 'seed');
    playOn(second, '23-19');
    await Promise.all([second.open.outbox.send(), second.open.refresh()]);
    expect(second.open.chapters.value).toHaveLength(2);
  });

  test('one that comes back to the study takes up what a closed one left', async () => {
    const site = new Site();
    const [staying, closed] = [await site.tab(), await site.tab()];
    playOn(closed, '23-19');
    staying.open.resume();
    playOn(staying, '8-11');
    await staying.open.outbox.send();
    expect([site.saved, site.device.length]).toEqual([['Opening: 11-15 23-19 8-11'], 0]);
  });

  test('and does not take its own edit back as a second one', async () => {
    const { site, second } = await inConflict();
    await site.tab();
    second.open.resume();
    expect([second.edits().map(isConflict), site.device.length]).toEqual([[true], 1]);
  });

  test('when both were closed unsent, one version is saved and the other asks', async () => {
    const site = new Site();
    const [first, second] = [await site.tab(), await site.tab()];
    playOn(first, '23-19');
    playOn(second, '22-18');
    const next = await site.tab();
    await next.open.outbox.send();
    await next.open.keepBoth(conflictIn(next), (name) => `${name} 2`);
    expect(site.saved).toEqual(['Opening: 11-15 23-19', 'Opening 2: 11-15 22-18']);
  });

  test('nonsense in the storage is passed over', async () => {
    const device = new Device();
    device.setItem('crownhead.study-edit.s.1', '{"key": "1", "chapter": "one", "content": 7}');
    device.setItem('crownhead.study-edit.s.2', '{');
    expect((await new Site().tab('owner', device)).edits()).toEqual([]);
  });
});
