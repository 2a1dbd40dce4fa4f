// A match at Chinese Checkers: its star, its two to six players and its moves.
import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Snapshot } from '../api';
import { Absent } from '../match/Absent';
import type { Courier, PendingMove } from '../match/courier';
import type { Follower } from '../match/follower';
import { isPlaying, MatchView, useCourier, usePlayersReview } from '../match/MatchView';
import type { MatchProps } from '../match/MatchView';
import { PlayerBar } from '../match/PlayerBar';
import { whoIs, type GameFacts, type Sitting } from '../match/sitting';
import type { BoardNews } from '../match/Status';
import { useLasting } from '../match/timing';
import { Waiting } from '../match/Waiting';
import { chineseText as text } from '../messages/chinese';
import { starText } from '../messages/star';
import { extended, starAt, type StarLine } from '../star/line';
import { useStarRules } from '../star/load';
import { PegIcon } from '../star/Peg';
import type { StarPosition, StarRules } from '../star/rules';
import { StarBoard } from '../star/StarBoard';
import { StarView } from '../star/StarView';
import { opposite, pass } from '../star/types';
import { useStarEntry } from '../star/useStarEntry';
import { aboutTheStarEntry, PlayerRow, Progress, starAsides, StarMoves } from './Table';
import { useStarLine } from './useStarLine';

/** Long enough to read why. The clock is running, so no longer. */
const passAfterMs = 600;

function factsOf(start: StarPosition): GameFacts {
  const sideName = (seat: number) => starText.colours[start.colourOf(seat)];
  return {
    name: starText.name,
    noMoveWins: false,
    sideName,
    sideIcon: (seat) => <PegIcon colour={start.colourOf(seat)} label={sideName(seat)} />,
  };
}

/** A move on its way can stop being legal, if a peg that it hops over leaves with its player. */
function withPending(line: StarLine, snapshot: Snapshot, pending: PendingMove | null): StarLine {
  const isNext = snapshot.phase === 'playing' && pending?.ply === line.moves.length;
  const move = isNext && starAt(line, pending.ply).attempt(pending.move);
  return move ? extended(line, move) : line;
}

function usePassing(mustPass: boolean, courier: Courier): void {
  const isDue = mustPass && !courier.pending.value;
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(() => courier.play(pass), passAfterMs);
    return () => clearTimeout(timer);
  }, [isDue]);
}

function usePlay(sitting: Sitting, follower: Follower, confirmed: StarLine) {
  const { snapshot, seat } = sitting;
  const courier = useCourier(follower);
  const pending = courier.pending.value;
  const line = useMemo(
    () => withPending(confirmed, snapshot, pending),
    [confirmed, snapshot.phase, pending],
  );
  const position = starAt(line, line.moves.length);
  const own = isPlaying(sitting) ? (seat ?? undefined) : undefined;
  const isTurn = position.facts.turn === own;
  const entry = useStarEntry({ position, isTurn, seat: own }, (move) => courier.play(move));
  const mustPass = isTurn && position.facts.mustPass;
  usePassing(mustPass, courier);

  const news: BoardNews = {
    mover: position.facts.turn,
    asides: starAsides(line, (other) => whoIs(sitting, other)),
    entering: (turn) =>
      mustPass ? { tone: 'turn', headline: text.youPass } : aboutTheStarEntry(entry, turn),
  };
  return { courier, line, entry, news, isPending: line !== confirmed };
}

function Play(props: { sitting: Sitting; follower: Follower; line: StarLine }) {
  const { sitting, follower } = props;
  const { courier, line, entry, news, isPending } = usePlay(sitting, follower, props.line);
  const review = usePlayersReview(sitting, line.moves.length);
  const flipped = useSignal(false);
  const isSlow = useLasting(isPending);

  const position = starAt(line, review.ply);
  const own = position.colourOf(sitting.seat ?? 0);
  const bottom = flipped.value ? opposite(own) : own;
  const bar = (seat: number) => (
    <PlayerBar key={seat} sitting={sitting} seat={seat}>
      <Progress position={position} seat={seat} />
    </PlayerBar>
  );
  return (
    <MatchView
      {...{ sitting, follower, courier, review, news, isPending, isSlow, flipped }}
      top={<PlayerRow place="top" {...{ position, bottom, bar }} />}
      bottom={<PlayerRow place="bottom" {...{ position, bottom, bar }} />}
      board={
        <StarBoard
          {...{ position, bottom }}
          lastMove={line.moves[review.ply - 1]}
          entry={isPlaying(sitting) && review.isLatest ? entry : undefined}
          pending={isSlow && review.isLatest}
        />
      }
      moves={<StarMoves line={line} review={review} pending={isPending} />}
    />
  );
}

function Loaded({ snapshot, seat, follower, rules }: MatchProps & { rules: StarRules }) {
  const line = useStarLine(rules, snapshot);
  const [start] = line.positions;
  const sitting = { snapshot, seat, game: factsOf(start) };
  if (snapshot.phase !== 'waiting') return <Play {...{ sitting, follower, line }} />;
  const picture = (near: number) => (
    <StarView star={rules.star} bottom={start.colourOf(near)} pegs={start.pegs} />
  );
  return <Waiting sitting={sitting} picture={picture} />;
}

export function StarMatch(props: MatchProps) {
  const { rules, failed } = useStarRules();
  if (!rules) return <Absent follower={props.follower} failed={failed} />;
  return <Loaded {...props} rules={rules} />;
}
