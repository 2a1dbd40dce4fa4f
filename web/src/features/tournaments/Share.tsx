// The ways to bring others to a tournament: its link, and its view for a projector.
import { addresses } from '../../shared/navigation/addresses';
import { Card, Icon } from '../../shared/ui';
import { LinkToShare, QrCode } from '../challenge';
import { isOver, type Tournament } from './api';
import text from './page.en.json';
import { useShareLink } from './useShareLink';

export function Share({ tournament }: { tournament: Tournament }) {
  const { id, name, club, phase } = tournament;
  const shared = useShareLink(tournament);
  return (
    <Card title={isOver(tournament) ? text.share : text.invite}>
      {shared && <LinkToShare link={shared.link} label={text.link} message={name} isAside />}
      {shared?.invites && <p class="muted small">{text.invites({ club: club?.name ?? '' })}</p>}
      <div class="spread">
        <a class="tournament-projector small" href={`${addresses.tournament(id)}/projector`}>
          <Icon name="eye" /> {text.projector}
        </a>
        {shared && phase === 'waiting' && <QrCode text={shared.link} label={text.qrCode} />}
      </div>
    </Card>
  );
}
