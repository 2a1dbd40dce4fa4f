// /puzzles/run/GAME: the three-minute run, from its start to its score.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { gameName } from '../../games';
import { explain, realTime, type GameId } from '../../shared/api';
import type { Variant } from '../../shared/game/analysis';
import { formatRating } from '../../shared/messages/format';
import { addresses } from '../../shared/navigation/addresses';
import { Clock } from '../../shared/table/Clock';
import {
  Button,
  Card,
  EmptyState,
  Icon,
  passFocus,
  theBoard,
  useAction,
  useTitle,
} from '../../shared/ui';
import { puzzles, type Puzzle } from './api';
import text from './puzzles.en.json';
import { accountId, bestRunIn, recordRun, sendResults } from './results';
import { missesAllowed, Run, type Ending } from './run';
import { Solving } from './Solving';
import { Standby, Waiting } from './Standby';
import type { Task } from './task';
import { useSolver, useVariant } from './useSolver';

const words = text.run;

function Running({ variant, run, puzzle }: { variant: Variant; run: Run; puzzle: Puzzle }) {
  const task = useMemo((): Task => ({ ...puzzle, aim: 'win' }), [puzzle]);
  const solver = useSolver(variant, task, { onResult: (isSolved) => run.note(isSolved) });
  useLayoutEffect(() => {
    if (!solver) run.note(null);
  }, [task]);
  if (!solver) return null;
  return (
    <Solving
      {...{ variant, solver }}
      title={words.title}
      figure={<Clock label={words.timeLeft} read={() => run.leftMs()} isOwn isRunning hasTurn />}
      facts={
        <p class="puzzle-score" role="status">
          <strong>{words.score({ score: run.score })}</strong>{' '}
          {words.misses({ misses: run.misses, allowed: missesAllowed })}
        </p>
      }
      actions={<Button onClick={() => run.end('stopped')}>{words.stop}</Button>}
    >
      <p class="muted small">{words.rules}</p>
    </Solving>
  );
}

function Score({ run, ending, best }: { run: Run; ending: Ending; best: number }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="stack-tight centred">
      <h2 ref={heading} tabIndex={-1}>
        {words.endings[ending]} {words.total({ score: run.score })}
      </h2>
      <p class={run.score > best ? 'good' : 'muted'}>
        {run.score > best ? words.newBest : best > 0 && words.best({ score: best })}
      </p>
    </div>
  );
}

function Met({ run }: { run: Run }) {
  const results = run.results.value;
  const met = run.puzzles.slice(0, Math.max(results.length, run.place.value + 1));
  return (
    <Card title={words.met}>
      <ol class="plain-list run-puzzles figures">
        {met.map(({ id, rating }, place) => {
          const isSolved = results[place];
          const outcome = isSolved ? 'solved' : isSolved === false ? 'missed' : 'open';
          return (
            <li key={id}>
              <a
                class={`run-${outcome}`}
                href={`${addresses.puzzle(id)}?practice=1`}
                aria-label={words.metOne({ rating: formatRating(rating), outcome })}
              >
                <Icon
                  name={({ solved: 'check', missed: 'close', open: 'clock' } as const)[outcome]}
                />
                {formatRating(rating)}
              </a>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

interface LastRun {
  run?: Run;
  /** Before that run. */
  best: number;
}

/** The score is still there when the player comes back from one of its puzzles. */
let endedRun: (LastRun & { key: string }) | undefined;

export function RunPage({ game }: { game: GameId }) {
  const { value: variant, failed } = useVariant(game);
  const key = `${game} ${accountId()}`;
  const [{ run, best }, setRun] = useState<LastRun>(
    endedRun?.key === key ? endedRun : { best: 0 },
  );
  const lastPress = useRef<MouseEvent | null>(null);
  const start = useAction(async () => {
    const next = new Run(await puzzles.run(game), realTime, (score) => recordRun(game, score));
    setRun({ run: next, best: bestRunIn(game) });
    if (lastPress.current) passFocus(lastPress.current, theBoard);
  });
  const ending = run?.ending.value;
  useTitle(words.title);
  useLayoutEffect(() => () => run?.close(), [run]);
  useLayoutEffect(() => {
    if (run) endedRun = ending ? { key, run, best } : undefined;
    return () => void sendResults();
  }, [ending]);

  if (!variant) return <Waiting title={words.title} failed={failed} />;
  const puzzle = run?.puzzles[run.place.value];
  if (run && puzzle && !ending) return <Running {...{ variant, run, puzzle }} />;
  const begin = (click: MouseEvent) => {
    lastPress.current = click;
    start.run();
  };
  return (
    <Standby title={words.title}>
      <Card>
        {run && ending ? (
          <Score {...{ run, ending, best }} />
        ) : (
          <EmptyState icon="clock" title={gameName(game)} detail={words.rules}>
            {bestRunIn(game) > 0 && <p>{words.best({ score: bestRunIn(game) })}</p>}
          </EmptyState>
        )}
        {start.error !== undefined && (
          <p class="notice notice-error" role="alert">
            {explain(start.error)}
          </p>
        )}
        <Button variant="primary" size="large" busy={start.busy} onClick={begin}>
          {run ? words.again : words.start}
        </Button>
      </Card>
      {run && <Met run={run} />}
    </Standby>
  );
}
