import { describe, expect, test } from 'vitest';
import { rules as draughts } from '../../games/draughts/rules/testing';
import type { Analysis } from './analysis';
import type { DeviceAnalysis } from './deviceAnalysis';
import { recentKept } from './savedAnalyses';
import { steps } from './steps';
import { isProblem, studyFrom } from './studies';
import { Device, lookAtManyGames, open, read, rules } from './testing';

const movetext = (text: string) => text.split('\n\n')[1]?.trim().replaceAll('\n', ' ');
const shelved = (analysis: DeviceAnalysis) =>
  analysis.around.savedAnalyses.all().map((kept) => movetext(kept.pdn));

function go(analysis: Analysis, ...names: (keyof typeof steps)[]): void {
  for (const name of names) analysis.goTo(steps[name](analysis.work.value));
}

function promote(analysis: Analysis, levels: number): void {
  const { tree, cursor } = analysis.work.value;
  analysis.edit({ tree: tree.withPromoted(tree.forksTo(cursor).slice(-levels)) });
}

describe('editing', () => {
  const nested = '1. 11-15 23-19 (1... 22-18 2. 15x22 25x18 (2... 26x17)) 2. 8-11 *';
  const inInnermost = () => {
    const analysis = new Device().tab(nested);
    go(analysis, 'forward', 'forward', 'below', 'last', 'below');
    return analysis;
  };

  test('a new move opens a variation, and a known one is followed', () => {
    const analysis = new Device().tab('1. 11-15 23-19');
    analysis.play(['11-15', '22-18', '15x22']);
    go(analysis, 'first', 'last');
    analysis.play(['8-11']);
    expect(movetext(analysis.text)).toBe('1. 11-15 23-19 (1... 22-18 2. 15x22) 2. 8-11 *');
  });

  test('a variation is promoted one level, or to the main line', () => {
    const [once, wholly] = [inInnermost(), inInnermost()];
    promote(once, 1);
    promote(wholly, 2);
    expect([once.text, wholly.text].map(movetext)).toEqual([
      '1. 11-15 23-19 (1... 22-18 2. 15x22 26x17 (2... 25x18)) 2. 8-11 *',
      '1. 11-15 22-18 (1... 23-19 2. 8-11) 2. 15x22 26x17 (2... 25x18) *',
    ]);
  });

  test('a variation takes the place of a deleted move, and undo brings that back', () => {
    const analysis = new Device().tab(nested);
    go(analysis, 'forward', 'forward');
    analysis.deleteFromHere();
    expect(analysis.deleted.value).toBe(2);
    expect(movetext(analysis.text)).toBe('1. 11-15 22-18 2. 15x22 25x18 (2... 26x17) *');
    analysis.undo();
    expect(movetext(analysis.text)).toBe(nested);
  });

  test('a variation with a null move does not become the game', () => {
    const analysis = new Device().tab();
    analysis.open(read('1. e4 e5 2. Nf3 (2. Bc4 -- 3. Qh5) (2. d4) *', 'chess'), {
      notes: 'resumed',
    });
    go(analysis, 'last');
    analysis.deleteFromHere();
    expect(movetext(analysis.text)).toBe('1. e4 e5 2. d4 (2. Bc4 -- 3. Qh5) *');
  });

  test('a comment that was typed in one go is undone in one', () => {
    const analysis = new Device().tab('1. 11-15');
    for (const comment of ['a', 'ab', 'abc']) {
      analysis.edit({ tree: analysis.work.value.tree.withNotes(1, { comment }) }, 'comment');
    }
    analysis.undo();
    expect(movetext(analysis.text)).toBe('1. 11-15 *');
  });

  test('an edit that PDN could not hold is taken back, with the reason', () => {
    const analysis = new Device().tab('1. 11-15');
    analysis.play(['9-14']);
    analysis.edit({
      tree: analysis.work.value.tree.withNotes(1, { comment: 'a'.repeat(2 ** 21) }),
    });
    analysis.save();
    expect(analysis.refusal.value).toMatch(/limit of 2 MiB/);
    expect(shelved(analysis)).toEqual(['1. 11-15 (1. 9-14) *']);
  });

  test.each(['english', 'international', 'russian', 'turkish', 'frisian', 'canadian'])(
    'random edits in %s read back with nothing lost',
    { timeout: 30_000 },
    (game) => {
      let seed = 7;
      const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
      const pick = <Item>(items: readonly Item[]) => items[random(items.length)];
      const analysis = new Device().tab();
      analysis.open(studyFrom(rules, { game }), { notes: 'ignored' });
      for (let edit = 0; edit < 300; edit++) {
        const { tree, cursor } = analysis.work.value;
        const { fen, moves } = tree.playTo(cursor);
        const position = moves.reduce(
          (at, move) => at.play(move).after,
          draughts(game).position(fen),
        );
        const from = pick(position.movers);
        const move = from === undefined ? null : pick(position.progress([from])?.ends ?? [])?.move;
        const notes = { comment: `{${edit}} (é) \\ "ж"\n;`, marks: cursor ? ['!?', '$14'] : [] };
        const choice = random(40);
        if (choice < 4) analysis.goTo(random(tree.nodes.length));
        else if (choice < 8) analysis.edit({ tree: tree.withNotes(cursor, notes) });
        else if (choice < 10) promote(analysis, 1 + random(2));
        else if (choice < 11) analysis.deleteFromHere();
        else if (move) analysis.play([position.play(move).text]);
      }
      const byWay = ({ work: { value } }: Analysis) =>
        Object.fromEntries(
          value.tree.nodes.map((node, id) => [
            value.tree.choicesTo(id).join(),
            { ...node, parent: 0 },
          ]),
        );
      expect(analysis.work.value.tree.nodes.length).toBeGreaterThan(50);
      expect(byWay(new Device().tab(analysis.text))).toEqual(byWay(analysis));
    },
  );
});

describe('keeping', () => {
  test('a reload finds the work, the place in it and the side at the bottom', () => {
    const device = new Device();
    const analysis = device.tab('1. 11-15 23-19');
    analysis.play(['9-14', '22-18']);
    analysis.flip();
    device.time.pass(1000);
    const { tree, cursor, bottom } = device.tab().work.value;
    expect([tree.playTo(cursor).moves, bottom]).toEqual([['9-14', '22-18'], 'white']);
  });

  test('opening other games never drops work, but only games that were just looked at', () => {
    const device = new Device();
    const analysis = device.tab('1. 11-15');
    analysis.play(['9-14']);
    lookAtManyGames(analysis, device);
    expect(shelved(analysis)).toHaveLength(recentKept + 1);
    expect(open(analysis, '1. 11-15')).toBe(true);
    expect(movetext(analysis.text)).toBe('1. 11-15 (1. 9-14) *');
  });

  test('when two tabs edit the same analysis, both versions are kept', () => {
    const device = new Device();
    const [one, other, idle] = [device.tab('1. 11-15'), device.tab(), device.tab()];
    one.play(['9-14']);
    other.play(['12-16']);
    go(idle, 'forward');
    device.time.pass(1000);
    expect(shelved(one).sort()).toEqual(['1. 11-15 (1. 12-16) *', '1. 11-15 (1. 9-14) *']);
  });

  test('with storage full the work lasts as long as the tab, which knows', () => {
    const device = new Device();
    const analysis = device.tab('1. 11-15');
    device.isFull = true;
    analysis.play(['9-14']);
    open(analysis, '1. 12-16');
    expect(analysis.around.savedAnalyses.unsaved.value).not.toEqual([]);
    expect(shelved(analysis)).toContain('1. 11-15 (1. 9-14) *');
  });

  test('work that waited for room does not replace what another tab stored meanwhile', () => {
    const device = new Device();
    const [one, other] = [device.tab('1. 11-15'), device.tab()];
    one.play(['10-14']);
    one.save();
    other.resume(one.id ?? '');
    device.isFull = true;
    one.play(['22-18']);
    one.save();
    device.isFull = false;
    other.play(['23-19']);
    other.save();
    one.flip();
    one.save();
    expect(shelved(device.tab()).sort()).toEqual([
      '1. 11-15 (1. 10-14 22-18) *',
      '1. 11-15 (1. 10-14 23-19) *',
    ]);
  });

  test('a game that was made here outlasts any number that are looked at, and a full store', () => {
    const device = new Device();
    const [analysis, onlooker] = [device.tab(), device.tab('1. 9-13')];
    analysis.open(read('1. 9-13'), { notes: 'resumed', isOwn: true });
    go(onlooker, 'forward');
    onlooker.save();
    open(analysis, '1. 9-13');
    lookAtManyGames(analysis, device);
    device.isFull = true;
    open(analysis, '1. 10-14');
    device.isFull = false;
    expect(shelved(device.tab())).toEqual(['1. 9-13 *']);
  });

  test('an edited game and its original are a step apart, also after a reload', () => {
    const device = new Device();
    const analysis = device.tab('1. 11-15 23-19 2. 8-11');
    expect(analysis.otherVersion.value).toBeNull();
    go(analysis, 'forward', 'forward');
    analysis.deleteFromHere();
    analysis.save();
    const later = device.tab();
    const shown = () => [movetext(later.text), later.otherVersion.value];
    expect(shown()).toEqual(['1. 11-15 *', 'original']);
    later.showOtherVersion();
    expect(shown()).toEqual(['1. 11-15 23-19 2. 8-11 *', 'edited']);
    later.showOtherVersion();
    expect(shown()).toEqual(['1. 11-15 *', 'original']);
  });

  test('notes whose digest is of another writer’s text find their game, and no other', () => {
    const device = new Device();
    const game = (moves: string) => `[White "Ada"] [Black "Bo"] ${moves}`;
    const analysis = device.tab(game('1. 11-15 23-19'));
    analysis.play(['9-14']);
    analysis.save();
    for (const [key, text] of device.items) {
      const kept = { ...(JSON.parse(text) as object), origin: '1-a', original: undefined };
      device.items.set(key, JSON.stringify(kept));
    }
    expect(open(analysis, game('1. 11-15 22-18'))).toBe(false);
    expect(open(analysis, game('1. 11-15 23-19 2. 8-11'))).toBe(false);
    expect(open(analysis, game('1. 11-15 23-19'))).toBe(true);
    expect(analysis.otherVersion.value).toBe('original');
  });

  test.each(['{', 'null', '{"id":"x","pdn":7}'])('%s in storage is passed over', (damaged) => {
    const device = new Device();
    device.tab('1. 11-15');
    device.items.set('crownhead.analysis.x', damaged);
    expect(movetext(device.tab().text)).toBe('1. 11-15 *');
  });
});

describe('problems', () => {
  const fen = '[GameType "21"] [FEN "W:W18:B5"]';

  test.each([
    [`${fen} 1. 18-14 5-9 2. 14x5`, true],
    [`[Event "No. 1"] [White "White"] [Black "Red"] ${fen} 0-1`, true],
    [`[White "Ada"] [Black "?"] ${fen} 1. 18-14`, true],
    [`[White "Ada"] [Black "Bo"] ${fen} 1. 18-14`, false],
    [`${fen} *`, false],
    ['[Event "Club night"] 1. 11-15', false],
  ])('%s is a problem: %s', (text, expected) => {
    expect(isProblem(read(text), rules('english'))).toBe(expected);
  });

  test('the solution is hidden through a wrong try and a reload, until it is played', () => {
    const device = new Device();
    const analysis = device.tab();
    analysis.open(read(`${fen} 1. 18-14 5-9 2. 14x5`), { notes: 'resumed', isProblem: true });
    analysis.play(['18-15']);
    analysis.save();
    const later = device.tab();
    go(later, 'first');
    later.play(['18-14', '5-9']);
    expect(later.isUnsolved.value).toBe(true);
    later.play(['14x5']);
    expect(later.isUnsolved.value).toBe(false);
  });
});
