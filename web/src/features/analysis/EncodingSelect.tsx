// Says which encoding a file was read in, unless that is plainly Unicode, and lets it be changed.
import { Select } from '../../shared/ui';
import text from './analysis.en.json';
import type { GameFile } from './gameFile';
import type { Opener } from './opener';

interface EncodingChoiceProps {
  /** A label for TextDecoder. */
  value: string;
  hasStrays: boolean;
  onChange: (encoding: string) => void;
}

export function EncodingChoice({ hasStrays, ...select }: EncodingChoiceProps) {
  // UTF-16 is known by its mark, and in any other encoding it would be no text at all.
  const options = select.value.startsWith('utf-16')
    ? [{ value: select.value, label: text.utf16 }]
    : Object.entries(text.encodings).map(([value, label]) => ({ value, label }));
  const label = hasStrays ? text.encodingWithStrays : text.encoding;
  return <Select {...select} label={label} options={options} />;
}

export function EncodingSelect({ opener, file }: { opener: Opener; file: GameFile }) {
  if (!file.isEncodingInDoubt.value) return null;
  return (
    <EncodingChoice
      value={file.encoding.value}
      hasStrays={file.hasStrays.value}
      onChange={(encoding) => opener.decodeAs(encoding)}
    />
  );
}
