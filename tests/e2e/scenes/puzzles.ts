// Scenes of puzzles.
import { follow, press } from '../harness/pages';
import { arrive, see, startStillServer, type Tour } from './tour';

export const puzzles: Tour = async (look) => {
  const page = await arrive(await startStillServer(), '/puzzles');
  await see(page, 'Solve puzzles');
  await look('menu', page);
  await follow(page, 'Solve puzzles');
  await press(page, 'Hint');
  await page.getByTestId('puzzle-rating').getByText('−').waitFor();
  await look('hint', page);
};
