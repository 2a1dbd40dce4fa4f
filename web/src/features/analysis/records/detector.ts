// The library that says which encoding a file is in. It is large, so it is fetched when needed.
import { detect } from 'jschardet';

// With a name or two to go by, it errs far less when it has few to choose from.
const detectEncodings = [
  ...['utf-8', 'utf-8-sig', 'utf-16'],
  ...['windows-1250', 'windows-1251', 'windows-1252', 'windows-1254'],
];

/** A label for TextDecoder. `sample` has a character for each byte. */
export function labelFor(sample: string): string {
  const name = detect(sample, { detectEncodings }).encoding?.toLowerCase() ?? 'utf-8';
  if (name === 'utf-16') return sample.startsWith('\xfe') ? 'utf-16be' : 'utf-16le';
  return name === 'utf-8-sig' ? 'utf-8' : name;
}
