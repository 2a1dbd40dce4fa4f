// The buttons under the moves.
import tableText from '../../shared/table/table.en.json';
import { Button, type IconName } from '../../shared/ui';

interface ToolProps {
  icon: IconName;
  label: string;
  /** Null if there is nothing to do. The button keeps the focus even so. */
  act: (() => void) | null;
  isOn?: boolean;
}

export function Tool({ icon, label, act, isOn }: ToolProps) {
  return (
    <Button
      variant="quiet"
      icon={icon}
      class={`tool-${icon}`}
      aria-label={label}
      aria-disabled={!act}
      aria-pressed={isOn}
      title={label}
      onClick={() => act?.()}
    />
  );
}

type Step = 'first' | 'back' | 'forward' | 'last';

export function StepButtons({ stepTo }: { stepTo: (step: Step) => ToolProps['act'] }) {
  const step = (name: Step, label: string) => (
    <Tool icon={name} label={label} act={stepTo(name)} />
  );
  return (
    <>
      {step('first', tableText.toStart)}
      {step('back', tableText.previous)}
      {step('forward', tableText.next)}
      {step('last', tableText.toEnd)}
    </>
  );
}
