// /computer: any game on the player's own device, which needs no server once it has loaded.
import '../../shared/table/layout.css';
import '../../shared/table/side-panel.css';
import '../../shared/table/overlay.css';
import './computer.css';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useLocation, useRoute } from 'preact-iso';
import { allGames } from '../../games';
import type { Game } from '../../shared/game/game';
import { useLazy } from '../../shared/loading/lazy';
import linksText from '../../shared/messages/links.en.json';
import uiText from '../../shared/messages/ui.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { NotFoundPage } from '../../shared/navigation/NotFoundPage';
import { invitation, liveMatch } from '../../shared/session';
import searchText from '../../shared/session/search.en.json';
import { EmptyState, ErrorState, LinkButton, useTitle } from '../../shared/ui';
import { InvitationStrip } from '../challenge';
import text from './computer.en.json';
import { addressOf, firstOfFamily, loadFamily, variantOf, type Variant } from './family';
import { GameView } from './GameView';
import { SearchStrip } from './SearchStrip';
import { levelFor, seatCountsOf, startOf } from './setup';
import { FromPosition, SetupView } from './SetupView';
import { DeviceStore } from './storage';

/** By the first game of each family. */
const stores = new Map(
  allGames.map((game) => [game, async () => new DeviceStore(await loadFamily(game))]),
);

const named = (name?: string) =>
  allGames.find(({ id, alias }) => name !== undefined && (id === name || alias === name));

/**
 * A first thought fetches the computer now, while there still is a network. This is drawn before
 * the game, whose own thought it would otherwise cut short.
 */
function Computer({ play, computer }: Variant) {
  useLayoutEffect(() => {
    if (!computer.worker) return undefined;
    const history = startOf(computer, Math.min(...seatCountsOf(computer)));
    const question = { history, line: play.replay(history), level: 1, seed: 0 };
    computer.think(question).catch(() => undefined);
    return () => computer.worker?.close();
  }, []);
  return null;
}

/** `asked` is a game that the address offers. */
function Table({ store, asked, fen }: { store: DeviceStore; asked?: Game; fen?: string }) {
  const { route, query } = useLocation();
  const { current, family } = store;
  /** The seed of a game in progress that waits while another variant is being chosen. */
  const [waiting, setWaiting] = useState<number | null>(null);
  const offered = fen ? undefined : asked;
  useLayoutEffect(() => {
    if (!offered) return;
    store.choose({ game: offered.id });
    const rating = Number(query.rating);
    if (rating)
      store.choose({ against: 'computer', level: levelFor(rating, store.variant.computer) });
    if (current?.ending) store.replace(null);
    else setWaiting(current && current.variant.game !== offered ? current.saved.seed : null);
    route(addressOf(offered), true);
  }, [offered]);

  const onLeave = () => {
    setWaiting(null);
    if (fen) route(addressOf(family[0].game), true);
  };
  if (offered) return null;
  if (fen) {
    const variant = variantOf(family, asked?.id);
    if (!variant) return <ErrorState message={text.unknownGame} />;
    return <FromPosition key={fen} {...{ store, variant, fen, onLeave }} />;
  }
  if (!current || current.saved.seed === waiting) return <SetupView {...{ store, onLeave }} />;
  return <GameView key={current.saved.seed} store={store} stored={current} />;
}

function Refusal({ match }: { match: string }) {
  return (
    <div class="page computer-refusal">
      <h1 class="visually-hidden">{text.title}</h1>
      <EmptyState title={searchText.inMatch} detail={text.inMatchDetail}>
        <LinkButton variant="primary" size="large" href={addresses.match(match)}>
          {linksText.backToMatch}
        </LinkButton>
      </EmptyState>
    </div>
  );
}

function FamilyPage({ first, asked, fen }: { first: Game; asked?: Game; fen?: string }) {
  const { value: store, failed } = useLazy(stores.get(first));
  useTitle(first === allGames[0] ? text.title : first.name);
  if (liveMatch.value) return <Refusal match={liveMatch.value} />;
  return (
    <>
      {invitation.value ? <InvitationStrip invitation={invitation.value} /> : <SearchStrip />}
      {store && <Computer {...store.family[0]} />}
      {store && <Table {...{ store, asked, fen }} />}
      {failed && <ErrorState message={uiText.offline} />}
    </>
  );
}

export function ComputerPage() {
  const { params, query } = useRoute();
  const inPath = params.game ? named(params.game) : allGames[0];
  if (!inPath) return <NotFoundPage />;
  const isHome = !params.game || (addressOf(inPath) === `/computer/${params.game}` && !query.fen);
  const asked = named(query.game) ?? (isHome ? undefined : inPath);
  const first = firstOfFamily(asked ?? inPath);
  return <FamilyPage key={first.id} {...{ first, asked }} fen={query.fen} />;
}
