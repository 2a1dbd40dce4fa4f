// The ways to a rated puzzle: the stream, the day's, and one by its address.
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { hasCode, type GameId } from '../../shared/api';
import { addresses } from '../../shared/navigation/addresses';
import { EmptyState, useLoad, useTitle, type Load } from '../../shared/ui';
import { puzzles, type Puzzle, type Theme } from './api';
import { puzzleInDoubt } from './doubts';
import text from './puzzles.en.json';
import { RatedPuzzle, type RatedPuzzleProps } from './RatedPuzzle';
import { Standby, Waiting } from './Standby';
import { keptPuzzle, nextPuzzle } from './supply';
import { useVariant } from './useSolver';

type OpenedProps = Pick<RatedPuzzleProps, 'title' | 'isPractice'> & {
  load: Load<Puzzle | null>;
  /** Without it, the way on is the stream. */
  onNext?: (last: Puzzle) => void;
};

/** A load is made again when a link comes back, which must not replace the puzzle on the board. */
function useOnce(fetchPuzzle: () => Promise<Puzzle | null>, turn = 0): Load<Puzzle | null> {
  const [found] = useState(() => new Map<number, Puzzle>());
  const fetchOnce = async () => {
    const puzzle = found.get(turn) ?? (await fetchPuzzle());
    if (puzzle && !found.has(turn)) found.set(turn, puzzle);
    return found.get(turn) ?? null;
  };
  const load = useLoad(fetchOnce, [turn], { keep: true });
  return load.error ? { ...load, data: undefined } : load;
}

function Opened({ load, title, isPractice, onNext }: OpenedProps) {
  const { route } = useLocation();
  const puzzle = load.data;
  const { value: variant, failed } = useVariant(puzzle?.game);
  useTitle(title);
  if (puzzle === null || hasCode(load.error, 'unknown_puzzle', 'unknown_game', 'bad_query')) {
    return (
      <Standby title={title}>
        <EmptyState icon="magnifier" title={text.noSuchPuzzle} />
      </Standby>
    );
  }
  if (!puzzle || !variant) return <Waiting {...{ title, load, failed }} />;
  const goOn = () => (onNext ? onNext(puzzle) : route(addresses.puzzles('rated', puzzle.game)));
  return <RatedPuzzle {...{ variant, puzzle, title, isPractice }} onNext={goOn} />;
}

export function StreamPage({ game, theme }: { game: GameId; theme?: Theme }) {
  const [{ turn, last }, setPlace] = useState<{ turn: number; last?: string }>({ turn: 0 });
  const load = useOnce(async () => puzzleInDoubt(game) ?? nextPuzzle(game, theme, last), turn);
  const title = theme ? text.themed({ theme: text.themes[theme] }) : text.rated;
  if (hasCode(load.error, 'disconnected')) {
    return (
      <Standby title={title}>
        <EmptyState icon="download" title={text.noneKept} detail={text.noneKeptDetail} />
      </Standby>
    );
  }
  return (
    <Opened {...{ load, title }} onNext={({ id }) => setPlace({ turn: turn + 1, last: id })} />
  );
}

export function DailyPage({ game }: { game: GameId }) {
  return <Opened load={useOnce(() => puzzles.daily(game))} title={text.daily} />;
}

export function PuzzlePage({ id, isPractice }: { id: string; isPractice: boolean }) {
  const load = useOnce(async () => keptPuzzle(id) ?? puzzles.read(id));
  return <Opened {...{ load, isPractice }} title={text.one} />;
}
