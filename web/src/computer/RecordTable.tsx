// This device's record at one kind of draughts.
import { levels } from '../engine';
import { computerText as text } from '../messages/computer';
import { record } from './device';
import { tallyOf } from './record';
import type { Setup } from './setup';
import { Tallies } from './Tallies';

export function RecordTable({ setup }: { setup: Setup }) {
  const rows = levels.map((level) => ({
    level,
    name: text.levels[level].name,
    tally: tallyOf(record.value, { ...setup, level }),
  }));
  return <Tallies levels={rows} chosen={setup.level} />;
}
