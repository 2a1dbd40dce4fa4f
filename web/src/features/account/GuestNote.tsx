import { site } from '../../shared/messages/site';
import './guest-note.css';
import { useEffect, useState } from 'preact/hooks';
import { formatRating } from '../../shared/messages/format';
import linksText from '../../shared/messages/links.en.json';
import { player, settings } from '../../shared/session';
import { seeker } from '../../shared/session/seek';
import { Button, LinkButton, remembered, useSeen } from '../../shared/ui';
import { mainRating } from './mainRating';
import text from './notes.en.json';

const readableShare = 0.9;
const toldGuest = remembered('guest-note', (stored) =>
  typeof stored === 'number' ? stored : null,
);

/** Tells a guest who has earned a rating what signing up keeps: once, and not during a search. */
export function GuestNote() {
  const [toldBefore] = useState(() => toldGuest.peek());
  const [isDismissed, setDismissed] = useState(false);
  const me = player.value;
  const gift = site.coins ? settings.value?.coins.welcome : 0;
  const isIdle = seeker.state.value.kind === 'idle';
  const earned = mainRating(me);
  const isDue =
    me?.guest === true &&
    earned !== undefined &&
    me.id !== toldBefore &&
    gift !== undefined &&
    isIdle;
  const [wasSeen, note] = useSeen(readableShare);
  useEffect(() => {
    if (isDue && wasSeen) toldGuest.value = me.id;
  }, [isDue, wasSeen]);
  if (!isDue || isDismissed) return null;

  return (
    <aside ref={note} class="guest-note">
      <p>{text.guestNote({ rating: formatRating(earned.rating), coins: gift })}</p>
      <div class="row">
        <Button variant="quiet" size="small" onClick={() => setDismissed(true)}>
          {text.notNow}
        </Button>
        <LinkButton size="small" href="/sign-up">
          {linksText.signUp}
        </LinkButton>
      </div>
    </aside>
  );
}
