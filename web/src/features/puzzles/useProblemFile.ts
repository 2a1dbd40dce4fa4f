// The file of problems that is open, and the place in it, which both outlast a reload.
import { useEffect, useRef, useState } from 'preact/hooks';
import { fieldsOf, isCount } from '../../shared/storage/fields';
import { remembered } from '../../shared/ui';
import { keepLastFile, lastFile, openProblemFile, type ProblemFile } from '../analysis';
import { chosenGame } from './chosen';

interface Place {
  digest: string;
  number: number;
  /** The variant that was chosen for the problems that name none. */
  readAs?: string;
}

export const place = remembered<Place>('puzzle-file', (stored) => {
  const { digest, number, readAs } = fieldsOf(stored);
  return {
    digest: String(digest),
    number: isCount(number) && number > 0 ? number : 1,
    readAs: typeof readAs === 'string' ? readAs : undefined,
  };
});

interface Opening {
  problems?: ProblemFile;
  /** Why the last file opened nothing. */
  refusal?: string;
  isBusy?: boolean;
}

export function useProblemFile(): Opening & { open: (file: File) => void } {
  const [opening, setOpening] = useState<Opening>({ isBusy: true });
  const attempts = useRef(0);
  const open = async (source: Promise<File | null>) => {
    const mine = ++attempts.current;
    setOpening((last) => ({ ...last, isBusy: true }));
    const given = await source;
    const opened = given ? await openProblemFile(given, chosenGame()) : undefined;
    if (mine !== attempts.current) return;
    if (!given || typeof opened !== 'object') {
      setOpening({ refusal: typeof opened === 'string' ? opened : undefined });
      return;
    }
    const { digest, readAs } = place.peek();
    if (digest !== opened.digest) {
      keepLastFile(new File([await given.arrayBuffer()], given.name), 'problems');
      place.value = { digest: opened.digest, number: 1 };
    } else if (readAs) opened.file.readAs(readAs);
    setOpening({ problems: opened });
  };
  useEffect(() => void open(lastFile('problems')), []);
  useEffect(() => () => opening.problems?.file.close(), [opening.problems]);
  return { ...opening, open: (file) => void open(Promise.resolve(file)) };
}
