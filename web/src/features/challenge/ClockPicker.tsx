// The choice of any clock: a usual one, days for a move, one's own, or none.
import { useSignal, type Signal } from '@preact/signals';
import { DayPicker, usualSlowClock } from '../../games';
import { isSlow, shortClock, untimed } from '../../shared/messages/terms';
import termsText from '../../shared/messages/terms.en.json';
import { settings } from '../../shared/session';
import { Field, Segmented } from '../../shared/ui';
import text from './challenge.en.json';

const otherClock = 'other';

export interface ClockDraft {
  clock: Signal<string>;
  minutes: Signal<string>;
  increment: Signal<string>;
}

export function useClockDraft(clock: string): ClockDraft {
  return { clock: useSignal(clock), minutes: useSignal('15'), increment: useSignal('10') };
}

export function clockOf({ clock, minutes, increment }: ClockDraft): string {
  if (clock.value !== otherClock) return clock.value;
  return `${minutes.value.trim().replace(',', '.')}+${increment.value.trim() || '0'}`;
}

interface ClockPickerProps {
  draft: ClockDraft;
  /** The slow clocks to offer. */
  slow: string[];
  problem?: string;
}

export function ClockPicker({ draft, slow, problem }: ClockPickerProps) {
  const quick = settings.value?.pairing.clocks ?? [];
  const days = isSlow(draft.clock.value) ? draft.clock.value : usualSlowClock;
  const picking = {
    value: draft.clock.value,
    onChange: (clock: string) => (draft.clock.value = clock),
  };
  const options = [
    ...quick.map((clock) => ({ value: clock, label: shortClock(clock) })),
    ...(slow.length > 0 ? [{ value: days, label: termsText.byTheDay }] : []),
    { value: otherClock, label: text.customClock },
    {
      value: untimed,
      label: (
        <>
          <span aria-hidden="true">∞</span>
          <span class="visually-hidden">{termsText.untimed}</span>
        </>
      ),
    },
  ];
  return (
    <div class="stack-tight">
      <Segmented
        label={draft.clock.value === untimed ? text.noClock : termsText.clock}
        options={options}
        {...picking}
      />
      <DayPicker clocks={slow} {...picking} />
      {draft.clock.value === otherClock && (
        <div class="field-pair">
          <Field label={text.minutes} value={draft.minutes} inputMode="decimal" required />
          <Field label={text.increment} value={draft.increment} inputMode="numeric" />
        </div>
      )}
      {problem && (
        <p class="bad small" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
