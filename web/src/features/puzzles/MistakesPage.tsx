// /puzzles/mistakes: the player's own mistakes that are due, one after another.
import { useMemo, useState } from 'preact/hooks';
import { findGame } from '../../games';
import type { Variant } from '../../shared/game/analysis';
import { formatMoment } from '../../shared/messages/format';
import { hasUnstoredWork, StorageNote } from '../../shared/storage';
import { Button, EmptyState, useLoad, useTitle } from '../../shared/ui';
import { Actions } from './Actions';
import { gatherMistakes, mistakes } from './keptMistakes';
import { afterTry, dueAmong, nextDueAt, without, type Mistake } from './mistakes';
import text from './puzzles.en.json';
import { Solving } from './Solving';
import { Standby, Unplayable, Waiting } from './Standby';
import type { Task } from './task';
import { useSolver, useVariant } from './useSolver';

const words = text.mistakes;

interface RetryProps {
  variant: Variant;
  mistake: Mistake;
  onNext: () => void;
}

function Retry({ variant, mistake, onNext }: RetryProps) {
  const task = useMemo((): Task => ({ ...mistake, aim: 'better' }), [mistake]);
  const solver = useSolver(variant, task, {
    onResult(isSolved) {
      mistakes.value = afterTry(mistakes.peek(), mistake, isSolved === true, Date.now());
    },
  });
  const drop = () => {
    mistakes.value = without(mistakes.peek(), mistake);
    onNext();
  };
  if (!solver) return <Unplayable title={words.title} onNext={drop} />;
  const { dueAt } = mistakes.value.find(({ fen }) => fen === mistake.fen) ?? mistake;
  const outlook = dueAt === null ? words.learnt : words.comesBack({ moment: formatMoment(dueAt) });
  const due = words.due({ mistakes: dueAmong(mistakes.value, Date.now()).length });
  return (
    <Solving
      {...{ variant, solver }}
      title={words.title}
      facts={
        <>
          <span class="puzzle-facts">{solver.result.value === undefined ? due : outlook}</span>
          <Button variant="quiet" icon="trash" onClick={drop}>
            {words.drop}
          </Button>
        </>
      }
      actions={<Actions {...{ solver, onNext }} />}
    >
      <StorageNote what={words.kept} isRefused={hasUnstoredWork.value} />
    </Solving>
  );
}

const firstDue = () =>
  dueAmong(mistakes.peek(), Date.now()).find(({ game }) => findGame(game)?.analysis);

function Queue() {
  const [mistake, setMistake] = useState(firstDue);
  const { value: variant, failed } = useVariant(mistake?.game);
  if (mistake && !variant) return <Waiting title={words.title} failed={failed} />;
  if (mistake && variant) {
    return (
      <Retry key={variant.id} {...{ variant, mistake }} onNext={() => setMistake(firstDue)} />
    );
  }
  const next = nextDueAt(mistakes.value);
  return (
    <Standby title={words.title}>
      <EmptyState
        icon="check"
        title={words.noneDue}
        detail={next < Infinity ? words.nextAt({ moment: formatMoment(next) }) : words.howToGet}
      />
    </Standby>
  );
}

export function MistakesPage() {
  const load = useLoad(gatherMistakes, []);
  useTitle(words.title);
  return load.data ? <Queue /> : <Waiting title={words.title} load={load} />;
}
