// Whichever of a study's own dialogs is open.
import type { Signal } from '@preact/signals';
import { BlockOrReport } from '../people';
import { AddChapter } from './AddChapter';
import { ChaptersDialog } from './ChaptersDialog';
import { ConflictDialog } from './ConflictDialog';
import type { OpenStudy } from './openStudy';
import { isConflict } from './outbox';
import { StudySettings } from './StudySettings';

export type StudyDialog = 'chapters' | 'add' | 'settings' | 'conflict' | 'report';

interface Props {
  open: OpenStudy;
  dialog: Signal<StudyDialog | null>;
  current: string | undefined;
}

export function StudyDialogs({ open, dialog, current }: Props) {
  const onClose = () => (dialog.value = null);
  switch (dialog.value) {
    case 'chapters':
      return <ChaptersDialog {...{ open, current }} show={(next) => (dialog.value = next)} />;
    case 'add':
      return <AddChapter {...{ open, current, onClose }} />;
    case 'settings':
      return <StudySettings {...{ open, onClose }} />;
    case 'conflict': {
      const edit = open.outbox.edits.value.find(isConflict);
      return edit && <ConflictDialog key={edit.key} {...{ open, edit, onClose }} />;
    }
    case 'report':
      return <BlockOrReport who={open.study.value.owner} study={open.id} onClose={onClose} />;
    case null:
      return null;
  }
}
