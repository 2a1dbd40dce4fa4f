import { expect, test } from 'vitest';
import { longClock, shortClock } from './terms';

test.for([
  ['5+3', '5+3', '5 minutes each, plus 3 seconds a move'],
  ['7.5+4', '7.5+4', '7 minutes 30 seconds each, plus 4 seconds a move'],
  ['1.25+0', '1:15+0', '1 minute 15 seconds each'],
  ['0.25+0', '15s+0', '15 seconds each'],
  ['3d', '3 days', '3 days for each move'],
  ['untimed', 'Untimed', 'Untimed'],
] as const)('the clock %s reads %s', ([clock, short, long]) => {
  expect([shortClock(clock), longClock(clock)]).toEqual([short, long]);
});
