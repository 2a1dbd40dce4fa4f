// Beside the board while the pen is in hand: its colours, and rubbing everything out.
import { Button, Segmented } from '../ui';
import text from './drawing.en.json';
import type { Pen } from './pen';
import { colours } from './shapes';

const swatches = colours.map((colour) => ({
  value: colour,
  label: (
    <span class="swatch" data-colour={colour} title={text.colours[colour]}>
      <span class="visually-hidden">{text.colours[colour]}</span>
    </span>
  ),
}));

export function PenTools({ pen, onClear }: { pen: Pen; onClear: () => void }) {
  return (
    <section class="pen-tools" aria-label={text.tools}>
      <Segmented
        label={text.colour}
        hideLabel
        options={swatches}
        value={pen.colour.value}
        onChange={(colour) => (pen.colour.value = colour)}
      />
      <Button size="small" onClick={onClear}>
        {text.clear}
      </Button>
      <p class="muted">{text.help}</p>
    </section>
  );
}
