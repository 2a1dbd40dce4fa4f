// A slow match as one of its players sees it: a move waits to be confirmed, lines can be tried, and
// the next match is a tap away.
import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { explain, type Snapshot } from '../../shared/api';
import type { Follower } from '../../shared/api/follower';
import { historyOf, useReplay } from '../../shared/game/history';
import { addresses } from '../../shared/navigation/addresses';
import { slowGames, turns } from '../../shared/session';
import type { Message } from '../../shared/table/StatusPanel';
import { Button, LinkButton, passFocus, theBoard, toast, useAction } from '../../shared/ui';
import { addPlanLine, Notes, NotifyOffer, Plan } from '../slow';
import type { MatchContext } from './context';
import { MatchView, type SlowParts } from './MatchView';
import { moveAhead, type MoveSender } from './moveSender';
import { PotAndWatchers } from './PotAndWatchers';
import text from './slow.en.json';
import { stillTried, type Tried } from './triedMoves';

/** An outage or a holiday moves a deadline with no event. The player's list tells of it. */
function useFreshDeadline(follower: Follower, { id }: Snapshot): void {
  const listed = slowGames.value.matches.find((match) => match.id === id);
  useEffect(() => {
    const now = follower.snapshot.peek();
    if (!now || listed?.ply !== now.moves.length || now.running === null) return;
    if (now.at + (now.clocks[now.running] ?? 0) !== listed.deadline) follower.refresh();
  }, [listed?.deadline]);
}

function useTried({ moves: played, phase }: Snapshot, sender: MoveSender) {
  const [last, setLast] = useState<Tried>({ from: [], moves: [] });
  const set = (moves: string[]) => setLast({ from: played, moves });
  const tried = phase === 'playing' ? stillTried(last, played) : [];
  // So that a take-back brings none of them back.
  useLayoutEffect(() => set(tried), [played.length]);
  useLayoutEffect(() => {
    if (sender.refusal.value) set([]);
  }, [sender.refusal.value]);
  return [tried, set] as const;
}

function NextGame({ snapshot }: { snapshot: Snapshot }) {
  const next = turns.value.find(({ id }) => id !== snapshot.id);
  if (!next) return <PotAndWatchers snapshot={snapshot} />;
  return (
    <LinkButton size="small" variant="primary" href={addresses.match(next.id)}>
      {text.next}
    </LinkButton>
  );
}

function Question({ takesFocus, children }: { takesFocus: boolean; children: ComponentChildren }) {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const last = row.current?.querySelector<HTMLElement>(':scope > :last-child');
    if (takesFocus) last?.focus({ preventScroll: true });
  }, []);
  return (
    <div ref={row} class="actions actions-question">
      {children}
    </div>
  );
}

interface Thinking {
  snapshot: Snapshot;
  isMyTurn: boolean;
  isTrying: boolean;
  tried: string[];
  setTried: (moves: string[]) => void;
  setTrying: (isOn: boolean) => void;
  send: (move: string) => void;
}

function Choices({ snapshot, isMyTurn, isTrying, tried, setTried, setTrying, send }: Thinking) {
  const [first] = tried;
  const andBackToBoard = (act: () => void) => (click: MouseEvent) => {
    act();
    passFocus(click, theBoard);
  };
  const save = useAction(async () => {
    try {
      await addPlanLine(snapshot, tried);
      setTried([]);
      toast(text.lineSaved);
    } catch (error) {
      toast(explain(error), 'error');
    }
  });
  const sendFirst = () => {
    if (first) send(first);
    if (tried.length === 1) setTrying(false);
  };
  return (
    <Question takesFocus={!isTrying}>
      <Button
        icon="undo"
        disabled={!first}
        onClick={andBackToBoard(() => setTried(tried.slice(0, -1)))}
      >
        {text.undo}
      </Button>
      {isMyTurn ? (
        <Button key="send" variant="primary" disabled={!first} onClick={andBackToBoard(sendFirst)}>
          {first ? text.send({ move: first }) : text.sendNothing}
        </Button>
      ) : (
        <Button
          variant="primary"
          disabled={!first || tried.length % 2 === 1}
          busy={save.busy}
          onClick={andBackToBoard(save.run)}
        >
          {text.saveLine}
        </Button>
      )}
    </Question>
  );
}

function messageOf({ isTrying, tried: [first] }: Thinking): Message | undefined {
  if (isTrying) return { tone: 'warning', headline: text.trying, detail: text.tryingDetail };
  if (!first) return undefined;
  return { tone: 'turn', headline: text.confirm({ move: first }), detail: text.confirmDetail };
}

function Controls({ snapshot, isMyTurn, isTrying, setTried, setTrying }: Thinking) {
  const toggle = () => {
    if (isTrying) setTried([]);
    setTrying(!isTrying);
  };
  return (
    <>
      {!isTrying &&
        (isMyTurn ? <PotAndWatchers {...{ snapshot }} /> : <NextGame {...{ snapshot }} />)}
      <Button
        key="try"
        size="small"
        aria-label={isTrying ? undefined : text.tryLines}
        onClick={toggle}
      >
        {isTrying ? text.done : text.try}
      </Button>
    </>
  );
}

interface SlowMatchProps {
  known: Omit<MatchContext, 'line' | 'plies'>;
  follower: Follower;
  sender: MoveSender;
}

export function SlowMatch({ known, follower, sender }: SlowMatchProps) {
  const { snapshot, play, seat } = known;
  const [tried, setTried] = useTried(snapshot, sender);
  const [wantsToTry, setTrying] = useState(false);
  useFreshDeadline(follower, snapshot);

  const sending = moveAhead(snapshot, sender.pending.value);
  const history = historyOf(snapshot);
  const ahead = tried.length === 0 && sending ? [sending] : tried;
  const shown = useReplay(play, { ...history, moves: [...history.moves, ...ahead] });
  const isPlaying = snapshot.phase === 'playing';
  const isFree = isPlaying && sending === undefined;
  const isTrying = isPlaying && wantsToTry;
  const isMyTurn = snapshot.turn === seat;
  const send = (move: string) => sender.play(move);
  const thinking = { snapshot, isMyTurn, isTrying, tried, setTried, setTrying, send };

  const mayMove = isFree && (isTrying || (isMyTurn && tried.length === 0));
  const isAsking = isFree && (isTrying || tried.length > 0);
  const slow: SlowParts = {
    seat: mayMove ? play.turn(shown.line) : null,
    onMove: (move) => setTried([...tried, move]),
    message: isFree ? messageOf(thinking) : undefined,
    control: isFree && <Controls {...thinking} />,
    actions: isAsking ? <Choices {...thinking} /> : null,
    about: (
      <>
        {isPlaying && !isMyTurn && <NotifyOffer />}
        {isPlaying && !isMyTurn && <Plan snapshot={snapshot} />}
        <Notes match={snapshot.id} />
      </>
    ),
  };
  return <MatchView context={{ ...known, ...shown }} {...{ follower, sender, slow }} />;
}
