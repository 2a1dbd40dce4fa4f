import { expect, test } from 'vitest';
import { Draft } from './draft';
import { Device, lookAtManyGames, read, rules } from './testing';

const ending = 'W:WK2,18:B14';

function editorOn(device: Device, fen?: string): Draft {
  const draft = new Draft(device.tab().around);
  draft.begin({ game: 'english', fen: rules('english').startFen });
  if (fen) draft.change({ game: 'english', fen });
  return draft;
}

const all = (device: Device) => device.tab().around.savedAnalyses.all();
const positions = (device: Device) =>
  all(device).map((kept) => read(kept.pdn, kept.game).nodes[0]?.fen);

test('a position is mirrored on to Italian’s board, and comes back as it was', () => {
  const draft = editorOn(new Device(), ending);
  // Each row of four is numbered from the same side on both boards.
  draft.changeGame('italian');
  expect(draft.shown.value).toEqual({ game: 'italian', fen: 'W:WK3,19:B15' });
  draft.changeGame('english');
  expect(draft.shown.value?.fen).toBe(ending);
});

test('a position survives games that it does not fit, and whatever is done on their boards', () => {
  const device = new Device();
  const draft = editorOn(device, ending);
  draft.changeGame('international');
  draft.changeGame('canadian');
  expect(draft.isMisfit.value).toBe(true);
  draft.undo();
  expect(draft.shown.value).toEqual({ game: 'english', fen: ending });
  draft.changeGame('international');
  draft.change({ game: 'international', fen: 'W:W46:B5' });
  expect(positions(device).sort()).toEqual(['W:W46:B5', ending]);
});

test('an emptied board is undone, and is itself resumed', () => {
  const device = new Device();
  const draft = editorOn(device, ending);
  draft.change({ game: 'english', fen: 'W:W:B' });
  const later = new Draft(device.tab().around);
  later.resume(all(device)[0]?.id ?? '');
  expect(later.shown.value?.fen).toBe('W:W:B');
  draft.undo();
  expect(draft.shown.value?.fen).toBe(ending);
});

test('two tabs that go on with one position keep both versions', () => {
  const device = new Device();
  const one = editorOn(device, ending);
  const other = new Draft(device.tab().around);
  other.resume(all(device)[0]?.id ?? '');
  one.change({ game: 'english', fen: 'W:W18:B14' });
  other.change({ game: 'english', fen: 'W:WK2:B14' });
  expect(positions(device).sort()).toEqual(['W:W18:B14', 'W:WK2:B14']);
});

test('a position that is set aside stays, and one that is cancelled stays for a while', () => {
  const device = new Device();
  expect(editorOn(device).setAside()).toBe(false);
  expect(editorOn(device, ending).setAside()).toBe(true);
  editorOn(device, 'W:W18:B5').cancel();
  expect(positions(device).sort()).toEqual(['W:W18:B5', ending]);
  lookAtManyGames(device.tab(), device);
  expect(positions(device).filter((fen) => fen?.startsWith('W'))).toEqual([ending]);
});
