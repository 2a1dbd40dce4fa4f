// One choice out of many, in the browser's own picker.
import { useId } from 'preact/hooks';
import { Icon } from './Icon';

interface Option<Value> {
  value: Value;
  label: string;
  /** The heading that it stands under. Those that have none come first. */
  group?: string;
}

function Options({ options }: { options: readonly Option<string>[] }) {
  const under = (heading?: string) =>
    options
      .filter(({ group }) => group === heading)
      .map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ));
  return (
    <>
      {under()}
      {[...new Set(options.flatMap(({ group }) => group ?? []))].map((heading) => (
        <optgroup key={heading} label={heading}>
          {under(heading)}
        </optgroup>
      ))}
    </>
  );
}

interface SelectProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const id = useId();
  return (
    <div class="field">
      <label class={props.hideLabel ? 'visually-hidden' : 'field-label'} for={id}>
        {props.label}
      </label>
      <div class="select">
        <select
          id={id}
          class="input"
          value={props.value}
          onChange={(event) => props.onChange(event.currentTarget.value as Value)}
        >
          <Options options={props.options} />
        </select>
        <Icon name="down" />
      </div>
    </div>
  );
}
