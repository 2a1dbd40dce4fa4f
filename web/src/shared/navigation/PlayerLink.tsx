// A player's name, which leads to their profile.
import { addresses } from './addresses';

/** The server keeps this name for deleted accounts, which have no profile. */
const deletedName = 'Anonymous';

interface PlayerLinkProps {
  to: { id: number | null; name: string };
  /** For a player whose clock is running. */
  inNewTab?: boolean;
}

export function PlayerLink({ to: { id, name }, inNewTab }: PlayerLinkProps) {
  if (id === null || name === deletedName) return <bdi>{name}</bdi>;
  return (
    <a class="player-link" href={addresses.profile(id)} target={inNewTab ? '_blank' : undefined}>
      <bdi>{name}</bdi>
    </a>
  );
}

export function PlayerLinks({ to }: { to: PlayerLinkProps['to'][] }) {
  return <>{to.map((player, at) => [at > 0 && ', ', <PlayerLink key={at} to={player} />])}</>;
}
