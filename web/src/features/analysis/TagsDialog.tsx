// The game's tags: those that every record should have, and any others that it came with.
import { useState } from 'preact/hooks';
import type { Tag, TagField } from './records/types';
import { Button, Dialog } from '../../shared/ui';
import type { Analysis } from './analysis';
import text from './analysis.en.json';

const labels: Partial<Record<TagField, string>> = text.tags;
const examples: Partial<Record<TagField, string>> = text.tagExamples;

const maxTagLength = 255;
const usualTags: Tag[] = [
  { name: 'White', field: 'white', value: '' },
  { name: 'Black', field: 'black', value: '' },
  { name: 'Result', field: 'result', value: '' },
  { name: 'Date', field: 'date', value: '' },
  { name: 'Event', field: 'event', value: '' },
  { name: 'Site', field: 'site', value: '' },
  { name: 'Round', field: 'round', value: '' },
];

/** The first `own` of those that are `shown` stay in the record when they are emptied. */
const formOf = (tags: readonly Tag[]) => ({
  tags,
  own: tags.length,
  shown: [...tags, ...usualTags.filter(({ field }) => !tags.some((tag) => tag.field === field))],
});

export function TagsDialog({ analysis, onClose }: { analysis: Analysis; onClose: () => void }) {
  const { tags } = analysis.work.value;
  const [typed, setTyped] = useState(() => formOf(tags));
  // A chapter may be changed elsewhere while this is open.
  const { own, shown } = typed.tags === tags ? typed : formOf(tags);
  const change = (index: number, tag: Tag) => {
    const changed = shown.with(index, tag);
    const kept = changed.filter(({ value }, at) => at < own || value);
    setTyped({ tags: kept, own, shown: changed });
    analysis.edit({ tags: kept }, 'tags');
  };
  const field = (tag: Tag, index: number) => (
    <label key={index} class="field">
      <span class="field-label truncate">{labels[tag.field] ?? tag.name}</span>
      <input
        class="input"
        autocomplete="off"
        maxLength={Math.max(maxTagLength, tag.value.length)}
        placeholder={examples[tag.field]}
        value={tag.value}
        onInput={(event) => change(index, { ...tag, value: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <Dialog title={text.details} onClose={onClose}>
      <div class="field-pair">
        {shown.map((tag, index) => tag.field !== 'gameType' && field(tag, index))}
      </div>
      <Button variant="primary" onClick={onClose}>
        {text.done}
      </Button>
    </Dialog>
  );
}
