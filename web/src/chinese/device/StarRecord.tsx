// This device's record at Chinese Checkers, with one number of seats.
import { tallyOf } from '../../computer/record';
import { Tallies } from '../../computer/Tallies';
import { chineseText as text } from '../../messages/chinese';
import { starLevels, type StarSetup } from './sheet';
import { opponentOf, record } from './storage';

export function StarRecord({ setup }: { setup: StarSetup }) {
  const rows = starLevels.map((level) => ({
    level,
    name: text.levels[level].name,
    tally: tallyOf(record.value, opponentOf({ ...setup, level })),
  }));
  return <Tallies levels={rows} chosen={setup.level} />;
}
