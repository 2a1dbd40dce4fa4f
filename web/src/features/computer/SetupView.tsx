// The choices before a game, and the record so far.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { notePlayed } from '../../games';
import type { GameId } from '../../shared/api';
import { useLazy } from '../../shared/loading/lazy';
import { addresses } from '../../shared/navigation/addresses';
import { navigate } from '../../shared/navigation/navigate';
import { hasUnstoredWork, StorageNote } from '../../shared/storage';
import { EngineCredit } from '../../shared/table/EngineCredit';
import { Button, Card, classes, ErrorState } from '../../shared/ui';
import { RulesError } from '../../shared/wasm/exchange';
import { GamePicker } from '../picker';
import { Choices, type ChoicesProps } from './Choices';
import text from './computer.en.json';
import { addressOf, variantOf, type Variant } from './family';
import { PastGames } from './PastGames';
import { RecordTable } from './RecordTable';
import { reviveSetup, seatCountsOf, sideIds, startOf, type Setup } from './setup';
import { pastGamesKept, type DeviceStore } from './storage';

interface SetupViewProps {
  store: DeviceStore;
  /** Told that the player goes to a game. */
  onLeave: () => void;
}

/** About the game that is stored already. */
function Notice({ store, onLeave }: SetupViewProps) {
  const { current } = store;
  if (store.game.value === null || current?.ending) return null;
  if (!current) return <p class="notice notice-warning">{text.damaged}</p>;
  return (
    <p class="notice notice-warning">
      {text.setsGameAside}{' '}
      <a href={addressOf(current.variant.game)} onClick={onLeave}>
        {text.backToGame}
      </a>
    </p>
  );
}

interface FormProps extends SetupViewProps, ChoicesProps {
  intro: string;
  picker?: ComponentChildren;
  children?: ComponentChildren;
}

function Form(props: FormProps) {
  const { store, onLeave, variant, setup, line, fen } = props;
  const { play, computer } = variant;
  const isAlone = setup.against === 'computer';
  const seat = isAlone ? sideIds(computer, setup.seats).indexOf(setup.seating) : 0;
  const extras = [computer.passAndPlay, computer.hasClock, seatCountsOf(computer).length > 1];
  const isLong = extras.filter(Boolean).length > 1;
  const start = () => {
    store.start(variant, setup, fen);
    notePlayed(variant.game.id);
    onLeave();
  };
  return (
    <div class={classes('page computer-setup', isLong && 'computer-setup-long')}>
      <div class="computer-choices">
        <div class="computer-welcome">
          <h1>{isAlone ? text.title : text.passAndPlay}</h1>
          <p class="muted small">{props.intro}</p>
        </div>
        <Notice {...{ store, onLeave }} />
        <Card>
          {props.picker}
          <Choices {...props} />
          <Button variant="primary" size="large" onClick={start}>
            {text.start}
          </Button>
        </Card>
        {isAlone && computer.credit && <EngineCredit {...computer.credit} />}
      </div>
      <div key={setup.game} class="computer-preview">
        {play.picture(line, Math.max(seat, 0))}
      </div>
      {props.children}
    </div>
  );
}

function RecordCard({ store, onLeave }: SetupViewProps) {
  const { variant, setup } = store;
  const { game, computer } = variant;
  const bySeats = seatCountsOf(computer).length > 1;
  const title = bySeats
    ? text.recordWith({ seats: setup.seats })
    : text.recordAt({ game: game.name });
  const kept = [
    text.keptNote({ games: pastGamesKept }),
    ...(computer.analysisOf ? [text.reviewsKept] : []),
  ];
  return (
    <Card class="computer-record" title={title}>
      <RecordTable {...{ store, variant, setup }} />
      <PastGames store={store} onResume={onLeave} />
      <StorageNote what={kept.join(' ')} isRefused={hasUnstoredWork.value} />
    </Card>
  );
}

export function SetupView({ store, onLeave }: SetupViewProps) {
  const { variant, setup } = store;
  const pick = (game: GameId) => {
    if (variantOf(store.family, game)) store.choose({ game });
    else navigate(addresses.computer(game));
  };
  return (
    <Form
      {...{ store, onLeave, variant, setup }}
      line={variant.play.replay(startOf(variant.computer, setup.seats))}
      choose={(change) => store.choose(change)}
      intro={setup.against === 'computer' ? text.intro : text.passAndPlayIntro}
      picker={<GamePicker chosen={setup.game} onPick={pick} />}
    >
      <RecordCard {...{ store, onLeave }} />
    </Form>
  );
}

function BadPosition({ variant: { game }, error }: { variant: Variant; error: RulesError }) {
  const { value: wording, failed } = useLazy(game.errors);
  if (game.errors && !wording && !failed) return null;
  return <ErrorState message={wording?.wordRefusal(error) ?? error.message} />;
}

/** For a position that the address gives. The side to move is offered, and not remembered. */
export function FromPosition(props: SetupViewProps & { variant: Variant; fen: string }) {
  const { store, variant, fen } = props;
  const { game, play, computer } = variant;
  const [seating, setSeating] = useState<string>();
  const usual = reviveSetup(store.setup, variant);
  if (seatCountsOf(computer).length > 1)
    return <ErrorState message={text.noPositions({ game: game.name })} />;
  let line;
  try {
    line = play.replay(startOf(computer, usual.seats, 0, fen));
  } catch (error) {
    if (error instanceof RulesError) return <BadPosition variant={variant} error={error} />;
    throw error;
  }
  const turn = play.turn(line);
  const setup = { ...usual, seating: seating ?? sideIds(computer, usual.seats)[turn] ?? 'random' };
  const choose = (change: Partial<Setup>) =>
    change.seating ? setSeating(change.seating) : store.choose(change);
  const start = text.fromPosition({ game: game.name, side: play.sideName(turn, line) });
  const intro = `${start} ${text.notRecorded}`;
  return <Form {...props} {...{ setup, line, choose, intro }} />;
}
