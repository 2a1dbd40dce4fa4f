import { clubs } from '../../shared/api/clubs';
import { addresses } from '../../shared/navigation/addresses';
import { player } from '../../shared/session';
import { useLoad } from '../../shared/ui';
import { isOver, type Tournament } from './api';

/**
 * The link to pass on. A club's officer gets one with its invitation, which lets a newcomer join
 * both. It is undefined until that is known, so that nobody copies the lesser link by haste.
 */
export function useShareLink(tournament: Tournament) {
  const club = isOver(tournament) ? undefined : tournament.club?.id;
  const { data, error } = useLoad(
    async () => ({ invitation: club ? (await clubs.read(club)).invitation : null }),
    [club, player.value?.id],
  );
  if (!data && !error) return undefined;
  const page = location.origin + addresses.tournament(tournament.id);
  const invitation = data?.invitation;
  return {
    link: invitation ? `${page}?invitation=${encodeURIComponent(invitation)}` : page,
    invites: Boolean(invitation),
  };
}
