// This device's record at one game: the chosen level, and every other that has been played.
import { levels } from '../engine';
import { computerText as text } from '../messages/computer';
import { formatNumber } from '../messages/format';
import { record } from './device';
import { scores, tallyOf } from './record';
import type { Setup } from './setup';

export function RecordTable({ setup }: { setup: Setup }) {
  const rows = levels
    .map((level) => ({ level, tally: tallyOf(record.value, { ...setup, level }) }))
    .filter(({ level, tally }) => level === setup.level || scores.some((score) => tally[score]));
  return (
    <table class="record-table figures">
      <caption class="muted">{text.recordDetail}</caption>
      <thead>
        <tr>
          <th scope="col">{text.level}</th>
          {scores.map((score) => (
            <th key={score} scope="col">
              {text.scores[score]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ level, tally }) => (
          <tr key={level} aria-current={level === setup.level}>
            <th scope="row">
              {level} {text.levels[level].name}
            </th>
            {scores.map((score) => (
              <td key={score}>{formatNumber(tally[score])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
