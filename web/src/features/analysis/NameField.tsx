// The name of a study or a chapter.
import type { Signal } from '@preact/signals';
import { studyLimits } from '../../shared/api/studies';
import { Field } from '../../shared/ui';
import text from './sharing.en.json';

export function NameField({ label, value }: { label: string; value: Signal<string> }) {
  const most = studyLimits.name;
  const isTooLong = Array.from(value.value.trim()).length > most;
  const problem = isTooLong ? text.nameTooLong({ most }) : undefined;
  return <Field {...{ label, value, problem }} isProse required />;
}
