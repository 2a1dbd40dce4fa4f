// At the foot of a club's page: editing it, leaving it and deleting it.
import { useSignal } from '@preact/signals';
import { useLocation } from 'preact-iso';
import { hasCode } from '../../shared/api';
import { clubs } from '../../shared/api/clubs';
import { player } from '../../shared/session';
import { Button, Confirm, toast } from '../../shared/ui';
import text from './clubs.en.json';
import type { PartProps } from './part';
import { isMember, isOfficer } from './ranks';
import { TextDialog } from './TextDialog';

export function Settings({ club, reload }: PartProps) {
  const { route } = useLocation();
  const open = useSignal<'edit' | 'leave' | 'delete' | null>(null);
  const [me, isOwner] = [player.value, club.rank === 'owner'];
  if (!me || (!isMember(club.rank) && me.role === 'none')) return null;

  const close = () => (open.value = null);
  const leave = () => clubs.remove(club.id, me.id).finally(reload);
  const remove = async () => {
    await clubs.delete(club.id).catch((error: unknown) => {
      // An earlier attempt went through, and its answer was lost.
      if (!hasCode(error, 'unknown_club')) throw error;
    });
    toast(text.delete.done);
    route('/clubs', true);
  };
  return (
    <div class="stack-tight">
      <div class="row">
        {isOfficer(club.rank) && (
          <Button icon="pencil" onClick={() => (open.value = 'edit')}>
            {text.edit}
          </Button>
        )}
        {isMember(club.rank) && !isOwner && (
          <Button onClick={() => (open.value = 'leave')}>{text.leave.button}</Button>
        )}
        {(isOwner || me.role !== 'none') && (
          <Button icon="trash" onClick={() => (open.value = 'delete')}>
            {text.delete.button}
          </Button>
        )}
      </div>
      {isOwner && <p class="muted small">{text.ownerStays}</p>}
      {open.value === 'edit' && (
        <TextDialog
          title={text.edit}
          submit={text.save}
          initial={club}
          save={(words) => clubs.edit(club.id, words).finally(reload)}
          onClose={close}
        />
      )}
      {open.value === 'leave' && <Confirm words={text.leave} act={leave} onClose={close} />}
      {open.value === 'delete' && <Confirm words={text.delete} act={remove} onClose={close} />}
    </div>
  );
}
