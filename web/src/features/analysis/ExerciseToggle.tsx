import type { Signal } from '@preact/signals';
import { Toggle } from '../../shared/ui';
import text from './sharing.en.json';

export function ExerciseToggle({ isOn }: { isOn: Signal<boolean> }) {
  return (
    <Toggle
      label={text.hideAnswer}
      detail={text.exerciseDetail}
      isOn={isOn.value}
      onChange={(chosen) => (isOn.value = chosen)}
    />
  );
}
