import { useRef } from 'preact/hooks';
import { Button } from '../../shared/ui';
import text from './analysis.en.json';

export function FileButton({ busy, onChoose }: { busy: boolean; onChoose: (file: File) => void }) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) onChoose(file);
    // Or else the same file, once mended, could not be chosen again.
    input.value = '';
  };
  // It accepts any type, because phones grey out endings that they don't know, such as .pdn.
  return (
    <>
      <Button icon="folder" busy={busy} onClick={() => picker.current?.click()}>
        {text.chooseFile}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
