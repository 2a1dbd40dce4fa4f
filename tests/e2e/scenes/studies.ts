// Scenes of studies, and of the viewer.
import { button } from '../features/match/screen';
import { expectSaving, makeStudy, opening, switchEngineOff } from '../features/studies/steps';
import { account, refusals } from '../harness';
import { follow, press } from '../harness/pages';
import { arrive, loaded, see, startStillServer, type Tour } from './tour';

const exercise = {
  name: 'The back rank',
  game: 'chess',
  record: `[FEN "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"]

{[%cal Ge2e8] Black’s king has no square to go to. How does White make use of that?}
1. Re8+ {The rook is covered from behind.} Rxe8 2. Rxe8# {[%csl Rg8] Mate.} *`,
  exercise: true,
  side: 'first',
} as const;

export const studies: Tour = async (look) => {
  const server = await startStillServer();
  const ann = await account(server, 'Ann');
  const id = await makeStudy(ann, 'public', opening, exercise);
  const page = await arrive(server, '/studies', { as: ann, allowErrors: [refusals] });
  await loaded(page);
  await look('list', page);
  await follow(page, 'Thursday class');
  await switchEngineOff(page);
  await press(page, 'Next move');
  await press(page, 'Draw arrows and marks');
  await look('drawing', page);
  await press(page, 'Draw arrows and marks');
  await press(page, 'Share the study');
  await look('sharing', page);
  await press(page, 'Close');
  await button(page, /^Chapters 1/).click();
  await look('chapters', page);
  await press(page, 'Add a chapter');
  await look('new chapter', page);
  await press(page, 'Close');
  await press(page, 'Annotate this move');
  await page.route('**/chapters/part1', async (route) => {
    const renamed = { ...opening, name: 'Renamed', revision: 1 };
    await ann.request('PUT', `/studies/${id}/chapters/part1`, renamed);
    await route.continue();
  });
  await page.getByRole('dialog').getByLabel('Comment').fill('Mine.');
  await press(page, 'Close');
  await expectSaving(page, 'Not saved');
  await look('conflict', page);

  const pupil = await arrive(server, `/study/${id}/part2`);
  await see(pupil, 'no square to go to');
  await look('exercise', pupil);
  await pupil.goto(`/embed/study/${id}`);
  await press(pupil, 'Next move');
  await look('viewer', pupil);
};
