// Scenes that need no server: the computer opponent and the analysis board.
import { button, touch } from '../features/match/screen';
import { fill, press } from '../harness/pages';
import { arrive, see, startStillServer, turnTo, type Tour } from './tour';

export const computer: Tour = async (look) => {
  const page = await arrive(await startStillServer(), '/computer');
  await turnTo(page, '/computer', 'Play the computer');
  await button(page, 'Start the game').waitFor();
  await look('setup', page, '.record-table');
  await press(page, 'Start the game');
  await see(page, 'Your turn');
  await touch(page, 11, 15);
  await page.locator('button.move').nth(1).waitFor();
  await press(page, 'Hint');
  await see(page, /Hint: \d/);
  await look('hint', page);
  await press(page, 'Resign');
  await press(page, 'Yes, resign');
  await see(page, 'You lost');
  await look('lost', page);
  await turnTo(page, '/computer?game=english&fen=W:WK2,18:B14', 'Play the computer');
  await see(page, 'from a set position');
  await look('from a position', page);
  await turnTo(page, '/computer?game=russian', 'Play the computer');
  await see(page, 'Your last games');
  await look('last games', page, '.computer-record');
};

const clubGames = `[Event "Club night"] [White "Bo"] [Black "Ada"] [Date "2024.03.01"] [GameType "21"]
1. 11-15 23-19 2. 8-11 22-17 {The Old Fourteenth follows.} 3. 4-8! (3. 9-13 17-14) 17-13
4. 15-18 24-20 *

[Event "Club night"] [White "Ada"] [Black "Cy"] [GameType "21"]
1. 11-15 22-18 2. 9-13 *
`;

export const analysis: Tour = async (look) => {
  const page = await arrive(await startStillServer(), '/analysis');
  await turnTo(page, '/analysis', 'Analysis');
  await page.locator('.engine-score').waitFor();
  await look('empty', page);
  await page.getByLabel('Lines shown').selectOption('3 lines');
  await page.getByRole('group', { name: 'Third line' }).waitFor();
  await look('three lines', page);
  // It would take a processor from the scenes that follow.
  await page.getByRole('switch', { name: 'Engine' }).uncheck();
  await press(page, 'Open');
  await fill(page, { 'Paste PDN, PGN or FEN': 'Dear members' });
  await press(page, 'Open text');
  await see(page, 'This is not PDN');
  await look('not a game', page);
  await fill(page, {
    'Paste PDN, PGN or FEN': '[GameType "21"] [FEN "W:W18:B5"] 1. 18-14 5-9 2. 14x5',
  });
  await press(page, 'Open text');
  await see(page, 'The solution is hidden.');
  await look('problem', page);
  await press(page, 'Open');
  await fill(page, { 'Paste PDN, PGN or FEN': clubGames });
  await press(page, 'Open text');
  await see(page, 'Game 2, line');
  await look('list of games', page);
  await button(page, /Ada v Bo|Bo v Ada/).click();
  await button(page, /4-8/).first().click();
  await look('game', page);
  await press(page, 'Annotate this move');
  await look('annotating', page);

  for (const item of ['Export', 'Share', 'Game details', 'Play from here', 'Set up a position']) {
    await page.reload();
    await press(page, 'Menu');
    if (item === 'Export') await look('menu', page);
    await page.getByRole('dialog').getByRole('button', { name: item }).click();
    await look(item.toLowerCase(), page);
  }
};

/** White's second move allows the Haarlem shot. */
const haarlem = '32-28_18-23_37-32_23-29_34x23_17-22_28x17_19x26';

export const review: Tour = async (look) => {
  const address = `/analysis?game=international&moves=${haarlem}&white=Ada&black=Bo&review=1`;
  const page = await arrive(await startStillServer(), '/');
  await page.evaluate(() => localStorage.setItem('crownhead.analysis-engine', 'false'));
  await page.goto(address);
  await button(page, 'Retry White’s errors').waitFor();
  await look('overview', page);
  await button(page, /^White: \d blunder/).click();
  await see(page, 'It allows a shot');
  await look('blunder', page);
  await press(page, 'Show shot');
  await look('shot', page);
  await press(page, 'Back');
  await press(page, 'Try again');
  await touch(page, 37, 32);
  await see(page, 'That was the move in the game.');
  await look('second try', page);
};
