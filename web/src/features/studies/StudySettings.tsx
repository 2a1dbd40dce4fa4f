// Renaming a study, and deleting it.
import { useSignal } from '@preact/signals';
import { useLocation } from 'preact-iso';
import { hasCode } from '../../shared/api';
import { studies } from '../../shared/api/studies';
import { Button, Confirm, Dialog, Form, Problem, useAction } from '../../shared/ui';
import { NameField } from '../analysis';
import type { OpenStudy } from './openStudy';
import text from './studies.en.json';
import { forgetEdits } from './tabStudies';

export function StudySettings({ open, onClose }: { open: OpenStudy; onClose: () => void }) {
  const { route } = useLocation();
  const name = useSignal(open.study.value.name);
  const isDeleting = useSignal(false);
  const saving = useAction(() => open.change({ name: name.value }).then(onClose));
  const remove = async () => {
    await studies.delete(open.id).catch((error: unknown) => {
      // An earlier attempt got through, and its answer was lost.
      if (!hasCode(error, 'unknown_study')) throw error;
    });
    forgetEdits(open.id);
    route('/studies', true);
  };
  if (isDeleting.value) {
    const words = {
      ...text.deleteStudy,
      title: text.deleteNamed({ name: open.study.value.name }),
    };
    return <Confirm words={words} act={remove} onClose={onClose} />;
  }
  return (
    <Dialog title={text.settings} onClose={onClose}>
      <Form action={saving}>
        <NameField label={text.name} value={name} />
        <Problem of={saving} />
        <div class="field-pair">
          <Button variant="danger" icon="trash" onClick={() => (isDeleting.value = true)}>
            {text.delete}
          </Button>
          <Button type="submit" variant="primary" busy={saving.busy}>
            {text.save}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
