// The choice of days for a move, under a row of clocks that has "Days" among them.
import { shortClock } from '../shared/messages/terms';
import text from '../shared/messages/terms.en.json';
import { Segmented } from '../shared/ui';

/** What "Days" stands for until another number is picked. */
export const usualSlowClock = '3d';

interface DayPickerProps {
  clocks: string[];
  value: string;
  onChange: (clock: string) => void;
}

export function DayPicker({ clocks, ...choice }: DayPickerProps) {
  if (!clocks.includes(choice.value)) return null;
  const options = clocks.map((clock) => ({ value: clock, label: shortClock(clock) }));
  return <Segmented label={text.timeForAMove} hideLabel options={options} {...choice} />;
}
