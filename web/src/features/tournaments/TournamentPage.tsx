// /tournaments/{id}, for its players, its organiser and anyone who looks on.
import { useLocation, useRoute } from 'preact-iso';
import linksText from '../../shared/messages/links.en.json';
import { Card, pageSize, usePaging, useTitle } from '../../shared/ui';
import { TournamentChat } from '../chat';
import { BoardsInPlay } from './BoardsInPlay';
import { Details } from './Details';
import { Entry } from './Entry';
import { Organiser } from './Organiser';
import text from './page.en.json';
import { Placeholder } from './Placeholder';
import { Podium } from './Podium';
import { Progress } from './Progress';
import { Share } from './Share';
import { Tables } from './Tables';
import './tournament.css';
import { useStandingBy } from './useStandingBy';
import { useTournament, type Live } from './useTournament';
import { termsOf } from './words';

function Loaded(live: Live) {
  const { tournament } = live;
  const { id, name, about, phase, boards, actions } = tournament;
  useStandingBy(tournament);
  // Until the start, the organiser's main task is to pass the link on.
  const isGathering = phase === 'waiting' && actions.length > 0;
  return (
    <div class="page tournament">
      <div class="tournament-head">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="muted">{termsOf(tournament)}</p>
        {about && <p dir="auto">{about}</p>}
      </div>
      <div class="tournament-now stack">
        <Card>
          <Progress tournament={tournament} />
          {phase === 'finished' && <Podium tournament={tournament} />}
          <Entry {...live} />
        </Card>
        <Organiser {...live} />
        {isGathering && <Share tournament={tournament} />}
      </div>
      <div class="tournament-main stack">
        <Tables {...live} />
        {boards.length > 0 && (
          <section class="stack" aria-label={text.inPlay}>
            <h2>{text.inPlay}</h2>
            <BoardsInPlay tournament={tournament} />
          </section>
        )}
      </div>
      <div class="tournament-rest stack">
        <TournamentChat id={id} endedAt={tournament.ended_at} />
        <Details tournament={tournament} />
        {!isGathering && <Share tournament={tournament} />}
      </div>
    </div>
  );
}

function Page({ id }: { id: string }) {
  const paging = usePaging();
  // While the boards are shown, the page in the address is theirs.
  const isOfBoards = useLocation().query.view === 'boards';
  const load = useTournament(id, isOfBoards ? { offset: 0, limit: pageSize } : paging);
  useTitle(load.data?.name ?? linksText.tournaments);
  return load.data ? (
    <Loaded tournament={load.data} reload={load.retry} />
  ) : (
    <Placeholder load={load} />
  );
}

export function TournamentPage() {
  const id = useRoute().params.id ?? '';
  return <Page key={id} id={id} />;
}
