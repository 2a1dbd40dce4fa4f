// Scenes of chess.
import { button, challenge, touch } from '../features/match/screen';
import { account, play } from '../harness';
import { press } from '../harness/pages';
import { arrive, longestName, see, startStillServer, turnTo, type Tour } from './tour';

const moves = 'e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 d4 Bb4+ c3 O-O'.split(' ');

export const chess: Tour = async (look) => {
  const server = await startStillServer();
  const [ada, rival] = [await account(server, 'Ada'), await account(server, longestName)];
  const table = await challenge([ada, rival], { game: 'chess', stake: 100 });
  await play(table, moves.slice(0, -2));
  const page = await arrive(server, `/match/${table.match}`, { as: ada });
  await see(page, 'Your turn');
  await touch(page, 'b1');
  await look('in check', page);
  await play(table, moves.slice(-2));
  await button(page, 'O-O').waitFor();
  await touch(page, 'b7', 'a8');
  await look('promotion', page);
  await rival.send({ type: 'resign', match: table.match });

  await turnTo(page, '/computer/chess960', 'Chess');
  await look('setup', page);
  await page.evaluate(() => localStorage.setItem('crownhead.analysis-engine', 'false'));
  await page.goto('/analysis?game=chess&moves=f3_e5_g4_Qh4&white=Ada&black=Bo&review=1');
  await button(page, /^White: \d blunder/).click();
  await button(page, 'Try again').waitFor();
  await look('review', page);
  await press(page, 'Menu');
  await page.getByRole('dialog').getByRole('button', { name: 'Set up a position' }).click();
  await look('editor', page);
  await turnTo(page, '/how-to-play/chess', 'How to play Chess');
  await look('rules', page, '#pieces', '#special-moves');
};
