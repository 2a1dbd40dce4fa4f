// Renaming a study, and deleting it.
import { useSignal } from '@preact/signals';
import { useLocation } from 'preact-iso';
import { hasCode } from '../../shared/api';
import { studies } from '../../shared/api/studies';
import { useAction } from '../../shared/ui';
import { NameField } from '../analysis';
import type { OpenStudy } from './openStudy';
import { SettingsDialog } from './SettingsDialog';
import text from './studies.en.json';
import { forgetEdits } from './tabStudies';

export function StudySettings({ open, onClose }: { open: OpenStudy; onClose: () => void }) {
  const { route } = useLocation();
  const name = useSignal(open.study.value.name);
  const saving = useAction(() => open.change({ name: name.value }).then(onClose));
  const remove = async () => {
    await studies.delete(open.id).catch((error: unknown) => {
      // An earlier attempt got through, and its answer was lost.
      if (!hasCode(error, 'unknown_study')) throw error;
    });
    forgetEdits(open.id);
    route('/studies', true);
  };
  const words = { ...text.deleteStudy, title: text.deleteNamed({ name: open.study.value.name }) };
  return (
    <SettingsDialog
      title={text.settings}
      saving={saving}
      deleting={{ words, act: remove }}
      onClose={onClose}
    >
      <NameField label={text.name} value={name} />
    </SettingsDialog>
  );
}
