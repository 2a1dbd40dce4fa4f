// Asks what is to become of an edit to a chapter that was changed or deleted elsewhere.
import { useLocation } from 'preact-iso';
import { hasCode } from '../../shared/api';
import { addresses } from '../../shared/navigation/addresses';
import { Button, Dialog, Problem, useAction } from '../../shared/ui';
import type { OpenStudy } from './openStudy';
import { isConflict, type Unsent } from './outbox';
import text from './studies.en.json';

const words = text.conflict;

interface Props {
  open: OpenStudy;
  edit: Unsent;
  onClose: () => void;
}

export function ConflictDialog({ open, edit, onClose }: Props) {
  const { route } = useLocation();
  const isDeleted = hasCode(edit.refusal, 'unknown_chapter');
  const keepBoth = useAction(async () => {
    const id = await open.keepBoth(edit, (name) => words.mine({ name }));
    onClose();
    route(addresses.study(open.id, id));
  });
  const takeTheirs = useAction(() => open.takeTheirs(edit).then(onClose));
  const replaceTheirs = useAction(async () => {
    await open.replaceTheirs(edit);
    if (!open.outbox.edits.peek().some((one) => one.key === edit.key && isConflict(one)))
      onClose();
  });
  const actions = [keepBoth, takeTheirs, replaceTheirs];
  const button = (action: typeof keepBoth, label: string, variant: 'primary' | 'danger') => (
    <Button
      variant={variant}
      busy={action.busy}
      disabled={!action.busy && actions.some(({ busy }) => busy)}
      onClick={action.run}
    >
      {label}
    </Button>
  );
  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{words.detail({ name: edit.content.name, isDeleted })}</p>
      {actions.map((action, index) => (
        <Problem key={index} of={action} />
      ))}
      <div class="stack-tight">
        {!isDeleted && button(keepBoth, words.keepBoth, 'primary')}
        {isDeleted && button(replaceTheirs, words.restore, 'primary')}
        {button(takeTheirs, words.takeTheirs, 'danger')}
        {!isDeleted && button(replaceTheirs, words.replaceTheirs, 'danger')}
      </div>
    </Dialog>
  );
}
