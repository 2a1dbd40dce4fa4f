// A game of Chinese Checkers on the device, laid out as a match is.
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { GameActions } from '../../computer/GameActions';
import { Verdict } from '../../computer/Verdict';
import { SeatBar } from '../../match/SeatBar';
import { Tools } from '../../match/Tools';
import { useReview } from '../../match/useReview';
import { chineseText as text } from '../../messages/chinese';
import { computerText } from '../../messages/computer';
import { matchText } from '../../messages/match';
import { starText } from '../../messages/star';
import { starAt } from '../../star/line';
import { PegIcon } from '../../star/Peg';
import type { StarPosition } from '../../star/rules';
import { StarBoard } from '../../star/StarBoard';
import { opposite, type Colour } from '../../star/types';
import { useStarEntry } from '../../star/useStarEntry';
import { Card, Icon } from '../../ui';
import { PlayerRow, Progress, StarMoves } from '../Table';
import type { StarGame } from './game';
import type { StarSetup } from './sheet';
import { StarResult, StarStatus, verdictOf } from './StarConsole';
import { StarRecord } from './StarRecord';
import type { StarState } from './state';
import { clearGame } from './storage';

/** A board that turns waits for the last move to be seen. */
const turnAfterMs = 1200;

function Bar({
  state,
  position,
  seat,
}: {
  state: StarState;
  position: StarPosition;
  seat: number;
}) {
  const colour = position.colourOf(seat);
  const isOwn = seat === state.seat;
  const hasTurn = !state.ending && position.facts.turn === seat;
  return (
    <SeatBar
      isOwn={isOwn}
      isOut={!position.players.includes(seat)}
      icon={<PegIcon colour={colour} hasTurn={hasTurn} />}
      name={isOwn ? computerText.you : starText.colours[colour]}
      clock={null}
    >
      <Progress position={position} seat={seat} />
    </SeatBar>
  );
}

function About({ setup }: { setup: StarSetup }) {
  const { against, level, seats } = setup;
  const isAlone = against === 'computer';
  const opponents = isAlone
    ? computerText.levelNamed(level, text.levels[level].name)
    : text.passAndPlay;
  return (
    <div class="about stack">
      <Card>
        <div>
          <h2>{starText.name}</h2>
          <p class="muted small">
            {text.playersAt(seats)} · {opponents}
          </p>
        </div>
        {isAlone && <StarRecord setup={setup} />}
        <a class="about-rules small" href="/how-to-play/chinese">
          <Icon name="book" /> {matchText.rulesOf(starText.name)}
        </a>
      </Card>
    </div>
  );
}

function useNearColour({ position, seat, sheet, ending }: StarState): Colour {
  const follows = seat === null && sheet.setup.board === 'turning';
  const wanted = follows ? position.mover : position.colourOf(seat ?? 0);
  const [near, setNear] = useState(wanted);
  useEffect(() => {
    if (ending) return undefined;
    const timer = setTimeout(() => setNear(wanted), turnAfterMs);
    return () => clearTimeout(timer);
  }, [wanted]);
  return near;
}

export function StarGameView({ game }: { game: StarGame }) {
  const state = game.state.value;
  const { line, plies, ending, seat } = state;
  const isTurn = state.mover === 'person';
  const table = {
    position: state.position,
    isTurn,
    seat: ending ? undefined : (seat ?? undefined),
  };
  const entry = useStarEntry(table, (move) => game.play(move));
  const review = useReview(plies);
  // A take-back gives the turn back too, and must not set off a premove.
  const takeBack = () => {
    entry.cancel();
    game.takeBack();
  };
  useLayoutEffect(() => review.show(Infinity), [plies]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  const flipped = useSignal(false);

  const near = useNearColour(state);
  const bottom = flipped.value ? opposite(near) : near;
  const position = starAt(line, review.ply);
  const hint = game.hint.value;
  const bar = (at: number) => <Bar key={at} {...{ state, position }} seat={at} />;
  return (
    <div class="match computer-game">
      <h1 class="visually-hidden">{starText.name}</h1>
      <PlayerRow place="top" {...{ position, bottom, bar }} />
      <div class="stage">
        <StarBoard
          {...{ position, bottom }}
          lastMove={line.moves[review.ply - 1]}
          entry={!ending && review.isLatest ? entry : undefined}
          hint={review.isLatest && hint && hint !== 'coming' ? hint : undefined}
        />
        <Verdict words={verdictOf(state)} />
      </div>
      <PlayerRow place="bottom" {...{ position, bottom, bar }} />
      <div class="console">
        {ending ? (
          <StarResult {...{ state, ending }} />
        ) : (
          <StarStatus {...{ game, entry, review }} />
        )}
        {!ending && (
          <GameActions
            {...{ game, review, plies }}
            onTakeBack={takeBack}
            patience={seat === null ? 1 : state.sheet.setup.seats}
            isPlayersTurn={isTurn}
            hasPlayerMoved={state.hasPersonMoved}
            onAbort={clearGame}
          />
        )}
        <Tools flipped={flipped} />
        <StarMoves line={line} review={review} pending={false} />
      </div>
      <About setup={state.sheet.setup} />
    </div>
  );
}
