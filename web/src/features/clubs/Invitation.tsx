// For officers: the link that lets anyone in.
import { useSignal } from '@preact/signals';
import { clubs } from '../../shared/api/clubs';
import { addresses } from '../../shared/navigation/addresses';
import { Button, Card, Confirm } from '../../shared/ui';
import { LinkToShare, QrCode } from '../challenge';
import text from './clubs.en.json';
import type { PartProps } from './part';

export function Invitation({ club: { id, name, invitation }, reload }: PartProps) {
  const isRenewing = useSignal(false);
  if (!invitation) return null;
  const link = `${location.origin}${addresses.club(id)}?invitation=${invitation}`;
  return (
    <Card title={text.invite.title}>
      <LinkToShare link={link} label={text.invite.link} message={text.invite.message({ name })} />
      <div class="club-code">
        <div class="stack-tight">
          <p class="muted small">{text.invite.detail}</p>
          <div>
            <Button size="small" onClick={() => (isRenewing.value = true)}>
              {text.renew.button}
            </Button>
          </div>
        </div>
        <QrCode text={link} label={text.invite.qrCode} />
      </div>
      {isRenewing.value && (
        <Confirm
          words={text.renew}
          act={() => clubs.renewInvitation(id).finally(reload)}
          onClose={() => (isRenewing.value = false)}
        />
      )}
    </Card>
  );
}
