import { expect, test } from 'vitest';
import { RulesError } from '../../shared/wasm/exchange';
import { contentOf } from './chapters';
import { Draft } from './draft';
import { studyFrom } from './studies';
import { Device, read, rules } from './testing';

const relaxed = 'english+optional_capture';
/** Black passes over the capture 15x22. */
const moves = ['11-15', '22-18', '9-13'];
const record = `[HouseRules "optional_capture"] ${moves.join(' ')}`;

test('a link names the rules that its moves are played by', () => {
  expect(studyFrom(rules, { game: relaxed, moves }).game).toBe(relaxed);
  expect(() => studyFrom(rules, { game: 'english', moves })).toThrow(RulesError);
});

test.each(['english+nonsense', 'russian+flying_kings', 'chess+flying_kings'])(
  '%s is refused',
  (name) => expect(() => rules(name)).toThrow(RulesError),
);

test('a record keeps its house rules when it is edited, saved and opened again', () => {
  const device = new Device();
  const first = device.tab(record);
  first.goTo(first.work.value.tree.endOf(0));
  first.play(['24-20']);
  first.save();

  const later = device.tab();
  expect(later.work.value.variant.houseRules).toEqual(['optional_capture']);
  const chapter = contentOf(later.work.value, later.around.records);
  expect(chapter.game).toBe('english');
  const { game, nodes } = read(chapter.record);
  expect([game, nodes.slice(1).map(({ move }) => move)]).toEqual([relaxed, [...moves, '24-20']]);
});

test('a position that is being set up keeps them too', () => {
  const { around } = new Device().tab();
  new Draft(around).begin({ game: relaxed, fen: 'B:W18:B15' }, true);
  const later = new Draft(around);
  later.resume(around.savedAnalyses.all().find(({ isDraft }) => isDraft)?.id ?? '');
  expect(later.shown.value).toEqual({ game: relaxed, fen: 'B:W18:B15' });
});
