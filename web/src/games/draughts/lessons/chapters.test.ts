import { expect, test } from 'vitest';
import { rules } from '../rules/testing';
import variantsText from '../variants.en.json';
import { briefOf } from './brief';
import { chaptersOf } from './chapters';

const topicsOf = (game: string) => chaptersOf(rules(game)).flatMap((chapter) => chapter.topics);
const rulesOf = (game: string) => topicsOf(game).flatMap(({ list }) => list?.rules ?? []);
const pageOf = (game: string) =>
  topicsOf(game)
    .flatMap(({ paragraphs, list }) => [...paragraphs, ...(list?.rules ?? []).map((r) => r.text)])
    .join(' ');

test.each([
  ['english', /12 pieces.*Black moves first.*only forward.*choose freely.*40 moves each/],
  ['international', /20 pieces.*backward as well.*most pieces.*stays a man.*flies.*25 moves each/],
  ['russian', /choose freely.*king at once.*long diagonal/],
  ['italian', /near right corner.*can’t capture a king.*most pieces.*by a king.*kings.*soonest/],
  ['turkish', /all of them.*16 pieces.*sideways.*leaves the board at once.*row or column/],
  ['frisian', /rows and columns.*worth the most.*no more than 3 moves in a row/],
  ['antidraughts', /You win when you have no move/],
  ['frysk', /5 pieces.*rows and columns.*worth the most.*no more than 3 moves in a row/],
  ['breakthrough', /most men.*wins the game at once.*only if both players agree/],
  ['thai', /8 pieces.*Black moves first.*only forward.*at once.*right behind.*turn straight back/],
  ['dameo', /are used\. Each side starts with 18.*never diagonally.*unbroken line.*queen/],
])('the page of %s says what is special about it', (game, words) => {
  expect(pageOf(game)).toMatch(words);
});

test.each([
  [
    'international',
    /three pieces.* 16 moves each\. A capture doesn’t stop.*diagonal.* 5 moves each/,
  ],
  ['pool', /against three kings for 13 moves each\./],
  ['turkish', /a single piece, and the player to move can’t capture\.(?! for)/],
])('the page of %s gives its federation’s draws', (game, words) => {
  expect(pageOf(game)).toMatch(words);
});

test('the draw rules that are our own are marked, and no others', () => {
  const marked = Object.keys(variantsText).filter((game) =>
    rulesOf(game).some((rule) => rule.isOurs),
  );
  expect(marked).toEqual(['spanish', 'turkish', 'frisian', 'antidraughts', 'frysk', 'thai']);
});

test.each([
  ['english', /12 men.*8×8.*Black.*jumping forward.*up to you.*steps and jumps.*by taking/],
  [
    'international',
    /20 men.*10×10.*White.*or backward.*as many pieces as possible\..*any distance/,
  ],
  ['russian', /up to you.*even in mid-capture/],
  ['italian', /never over a king.*with a king if you can/],
  ['spanish', /jumping forward.*then as many kings/],
  ['czech', /king’s capture comes before/],
  ['turkish', /16 men.*every square.*sideways.*row or column/],
  ['antidraughts', /win by losing/],
  ['frysk', /5 men.*rows and columns too.*most value/],
  ['breakthrough', /first to crown a man wins/],
  ['thai', /8 men.*Black.*jumping forward.*lands right behind/],
  ['dameo', /18 men.*line of men.*row or column, backward too.*queen/],
])('the five lines of %s say what is special about it', (game, words) => {
  expect(briefOf(rules(game)).join(' ')).toMatch(words);
});

test('a page lists only the house rules that would change its game', () => {
  expect(pageOf('english')).toMatch(/is optional.*Men capture backward as well.*Kings fly:/);
  expect(pageOf('russian')).toMatch(/is optional[^:]*:[^:]*finished\.$/);
  expect(chaptersOf(rules('dameo')).map(({ id }) => id)).not.toContain('houseRules');
});

test('each line in the lobby opens with the size of its board', () => {
  for (const [game, { summary }] of Object.entries(variantsText)) {
    const { size } = rules(game).layout;
    expect(summary).toMatch(new RegExp(`^${size}×${size}\\.`));
  }
});
