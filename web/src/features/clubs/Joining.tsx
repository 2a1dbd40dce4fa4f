// For someone outside a club: joining with an invitation, or asking to.
import { useLocation } from 'preact-iso';
import { ApiError } from '../../shared/api';
import { clubs } from '../../shared/api/clubs';
import linksText from '../../shared/messages/links.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import { Button, Card, LinkButton, passFocus, Problem, toast, useAction } from '../../shared/ui';
import text from './clubs.en.json';
import type { PartProps } from './part';

function SignUpFirst({ next }: { next: string }) {
  return (
    <>
      <p>{text.join.needsAccount}</p>
      <div class="field-pair">
        <LinkButton href={addresses.signIn(next)}>{linksText.signIn}</LinkButton>
        <LinkButton variant="primary" href={addresses.signUp(next)}>
          {linksText.signUp}
        </LinkButton>
      </div>
    </>
  );
}

export function Joining({ club, reload }: PartProps) {
  const { query, route } = useLocation();
  const { invitation } = query;
  const [me, here] = [player.value, addresses.club(club.id)];
  const isWaiting = club.rank === 'applicant' && !invitation;
  const step = useAction(async () => {
    try {
      if (isWaiting && me) await clubs.remove(club.id, me.id);
      else if ((await clubs.join(club.id, invitation)).rank !== 'applicant') toast(text.join.done);
    } catch (error) {
      // Without the dead invitation, the page offers to ask instead.
      if (error instanceof ApiError && error.params.reason === 'bad_invitation') route(here, true);
      throw error;
    } finally {
      reload();
    }
  });
  if (me === undefined) return null;

  const words = invitation ? text.join.invited : isWaiting ? text.join.waiting : text.join.open;
  const press = (click: MouseEvent) => {
    step.run();
    if (invitation) passFocus(click, '#content');
  };
  return (
    <Card title={words.title}>
      {me?.guest === false ? (
        <>
          <p aria-live="polite">{words.detail}</p>
          <Problem of={step} />
          <div>
            <Button variant={isWaiting ? 'secondary' : 'primary'} busy={step.busy} onClick={press}>
              {words.button}
            </Button>
          </div>
        </>
      ) : (
        <SignUpFirst next={invitation ? `${here}?invitation=${invitation}` : here} />
      )}
    </Card>
  );
}
