// A match at draughts: its board, its two players and its moves.
import { useSignal } from '@preact/signals';
import { addresses } from '../app/addresses';
import { Board } from '../board/Board';
import { BoardView } from '../board/BoardView';
import { useMoveEntry } from '../board/useMoveEntry';
import { boardText } from '../messages/board';
import { matchText } from '../messages/match';
import { positionAt } from '../rules/line';
import { useLine } from '../rules/useLine';
import type { Variant } from '../rules/variant';
import { movesShown } from './courier';
import type { Follower } from './follower';
import { isPlaying, MatchView, useCourier, usePlayersReview, type MatchProps } from './MatchView';
import { MoveList } from './MoveList';
import { PlayerBar } from './PlayerBar';
import { Captured, SideIcon } from './SideBar';
import type { GameFacts, Sitting } from './sitting';
import type { BoardNews } from './Status';
import { aboutTheEntry } from './StatusPanel';
import { useLasting } from './timing';
import { Waiting } from './Waiting';

function factsOf({ name, noMoveWins, sideOf }: Variant, match: MatchProps): GameFacts {
  return {
    name,
    noMoveWins,
    analysis: addresses.analysisOfMatch(match.snapshot.id, sideOf(match.seat ?? 0)),
    sideName: (seat) => boardText.sides[sideOf(seat)],
    sideIcon: (seat) => <SideIcon side={sideOf(seat)} />,
  };
}

function Play(props: { sitting: Sitting; follower: Follower; variant: Variant }) {
  const { sitting, follower, variant } = props;
  const { snapshot, seat } = sitting;
  const courier = useCourier(follower);
  const line = useLine(variant, snapshot.start_fen, movesShown(snapshot, courier.pending.value));
  const plies = line.moves.length;
  const position = positionAt(line, plies);
  const side = isPlaying(sitting) ? variant.sideOf(seat ?? 0) : null;
  const entry = useMoveEntry({ position, ply: plies, side }, (move) => courier.play(move));
  const review = usePlayersReview(sitting, plies);
  const flipped = useSignal(false);

  const isPending = plies > snapshot.moves.length;
  const isSlow = useLasting(isPending);
  const near = flipped.value ? 1 - (seat ?? 0) : (seat ?? 0);
  const news: BoardNews = {
    mover: position.turn === variant.first ? 0 : 1,
    asides: [snapshot.draw_in !== null && matchText.drawIn(snapshot.draw_in)],
    reminder: () => entry.forced.length > 0 && matchText.mustCapture,
    entering: (turn) => aboutTheEntry(entry, variant, turn),
  };
  const bar = (at: number, place: 'top' | 'bottom') => (
    <PlayerBar sitting={sitting} seat={at} place={place}>
      <Captured by={variant.sideOf(at)} line={line} ply={review.ply} />
    </PlayerBar>
  );
  return (
    <MatchView
      {...{ sitting, follower, courier, review, news, isPending, isSlow, flipped }}
      top={bar(1 - near, 'top')}
      bottom={bar(near, 'bottom')}
      board={
        <Board
          position={positionAt(line, review.ply)}
          lastMove={line.moves[review.ply - 1]}
          bottom={variant.sideOf(near)}
          entry={side && review.isLatest ? entry : undefined}
          pending={isSlow && review.isLatest}
        />
      }
      moves={<MoveList line={line} first={variant.first} review={review} pending={isPending} />}
    />
  );
}

export function DraughtsMatch(props: MatchProps & { variant: Variant }) {
  const { snapshot, seat, follower, variant } = props;
  const sitting = { snapshot, seat, game: factsOf(variant, props) };
  if (snapshot.phase !== 'waiting') return <Play {...{ sitting, follower, variant }} />;
  const picture = (near: number) => (
    <BoardView
      layout={variant.layout}
      bottom={variant.sideOf(near)}
      pieces={variant.position(snapshot.start_fen).pieces}
    />
  );
  return <Waiting sitting={sitting} picture={picture} />;
}
