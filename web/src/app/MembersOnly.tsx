// Stands in for the pages of a site that is by invitation only, until someone signs in.
import type { ComponentChildren } from 'preact';
import { useLocation } from 'preact-iso';
import linksText from '../shared/messages/links.en.json';
import { site } from '../shared/messages/site';
import { addresses } from '../shared/navigation/addresses';
import { useReturnAddress } from '../shared/navigation/useReturnAddress';
import { liveMatch, player, slowGames } from '../shared/session';
import { EmptyState, LinkButton, useTitle } from '../shared/ui';
import text from './app.en.json';
import { worksOffline } from './offline/ServerGate';

function Door() {
  const next = useReturnAddress();
  useTitle(text.invitedOnly);
  return (
    <EmptyState isPage icon="letter" title={text.invitedOnly} detail={text.invitedOnlyDetail}>
      <div class="row">
        <LinkButton href={addresses.signUp(next)}>{linksText.signUp}</LinkButton>
        <LinkButton variant="primary" href={addresses.signIn(next)}>
          {linksText.signIn}
        </LinkButton>
      </div>
    </EmptyState>
  );
}

export function MembersOnly({ children }: { children: ComponentChildren }) {
  const { path } = useLocation();
  const me = player.value;
  // Puzzles come from the server, so they are open only while it can't say who is here.
  const isOnDevice = worksOffline(path) && (me === undefined || !path.startsWith('/puzzles'));
  const isOpen = isOnDevice || /^\/(sign-in|sign-up|recover|account)$/.test(path);
  const own = [liveMatch.value, ...slowGames.value.matches.map(({ id }) => id)];
  const isPlaying = own.some((id) => id !== null && path === addresses.match(id));
  if (!site.invite_only || isOpen || isPlaying || me?.guest === false) return children;
  return me === undefined ? null : <Door />;
}
