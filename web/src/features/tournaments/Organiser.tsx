// The organiser's controls. The server says which of them would do something.
import { useState } from 'preact/hooks';
import { Button, Card, Confirm, Problem, useAction, type Question } from '../../shared/ui';
import { api, type Tournament } from './api';
import text from './organiser.en.json';
import type { Live } from './useTournament';

type Step = 'start' | 'next_round' | 'finish' | 'cancel';

function questionsOf({ id, players, format, round, fee }: Tournament): Record<Step, Question> {
  const { start, next, finish, cancel } = text;
  return {
    start: {
      words: { ...start, detail: start.detail({ players, format }) },
      isWelcome: true,
      act: () => api.start(id),
    },
    next_round: {
      words: { ...next, title: next.title({ round: round + 1 }) },
      isWelcome: true,
      act: () => api.startRound(id, round + 1),
    },
    finish: { words: finish, act: () => api.finish(id) },
    cancel: {
      words: { ...cancel, detail: cancel.detail({ hasFee: fee > 0 }) },
      act: () => api.cancel(id),
    },
  };
}

export function Organiser({ tournament, reload }: Live) {
  const { id, actions, round, format, phase } = tournament;
  // It is kept as it was put, so that a slow answer can't start a later round.
  const [question, setQuestion] = useState<Question>();
  const isHeld = actions.includes('release');
  const hold = useAction(() => api.hold(id, !isHeld).then(reload));
  if (actions.length === 0) return null;

  const button = (step: Step, label: string, variant?: 'primary') =>
    actions.includes(step) && (
      <Button variant={variant} onClick={() => setQuestion(questionsOf(tournament)[step])}>
        {label}
      </Button>
    );
  return (
    <Card title={text.title}>
      <div class="tournament-buttons">
        {button('start', text.start.button, 'primary')}
        {button('next_round', text.next.button({ round: round + 1 }), 'primary')}
        {(isHeld || actions.includes('hold')) && (
          <Button icon={isHeld ? 'play' : 'pause'} busy={hold.busy} onClick={hold.run}>
            {isHeld ? text.release : text.hold({ format })}
          </Button>
        )}
        {button('finish', text.finish.button)}
        {button('cancel', text.cancel.button)}
      </div>
      <Problem of={hold} />
      <p class="muted small">
        {actions.includes('remove') && text.howToRemove}{' '}
        {actions.includes('correct') && phase !== 'waiting' && text.howToCorrect}
      </p>
      {question && (
        <Confirm
          {...question}
          act={() => question.act().finally(reload)}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </Card>
  );
}
