// Opens the preferences, which are fetched when the button is approached.
import { useSignal } from '@preact/signals';
import { preload, useLazy } from '../shared/loading/lazy';
import { Button } from '../shared/ui';
import text from './app.en.json';

const loadDialog = async () => (await import('./PreferencesDialog')).loadDialog();

export function PreferencesButton() {
  const isOpen = useSignal(false);
  const PreferencesDialog = useLazy(isOpen.value ? loadDialog : undefined).value;
  return (
    <>
      <Button
        variant="quiet"
        size="small"
        icon="settings"
        aria-label={text.preferences}
        aria-haspopup="dialog"
        title={text.preferences}
        busy={isOpen.value && !PreferencesDialog}
        onPointerEnter={() => preload(loadDialog)}
        onFocus={() => preload(loadDialog)}
        onClick={() => (isOpen.value = true)}
      />
      {PreferencesDialog && (
        <PreferencesDialog title={text.preferences} onClose={() => (isOpen.value = false)} />
      )}
    </>
  );
}
