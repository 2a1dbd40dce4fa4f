// One choice out of a few, as a row of radio buttons: arrow keys and screen readers just work.
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';

export interface Segment<Value> {
  value: Value;
  label: ComponentChildren;
  detail?: ComponentChildren;
  disabled?: boolean;
}

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  options: readonly Segment<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string | number>(props: SegmentedProps<Value>) {
  const name = useId();
  return (
    <fieldset>
      <legend class={props.hideLabel ? 'visually-hidden' : 'field-label'}>{props.label}</legend>
      <div class="segmented">
        {props.options.map((option, at) => (
          <label key={at} class="segment">
            <input
              type="radio"
              name={name}
              checked={option.value === props.value}
              disabled={option.disabled}
              onChange={() => props.onChange(option.value)}
            />
            <span class="segment-label">{option.label}</span>
            {option.detail && <span class="segment-detail">{option.detail}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
