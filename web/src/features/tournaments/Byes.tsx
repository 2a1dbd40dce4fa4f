// Asking to sit out rounds of a Swiss that have not been paired yet.
import { useState } from 'preact/hooks';
import { Button, Dialog, Problem, Toggle, useAction } from '../../shared/ui';
import { api } from './api';
import text from './entry.en.json';
import type { Live } from './useTournament';
import wordsText from './words.en.json';

function Bye({ tournament, reload, round, isAsked }: Live & { round: number; isAsked: boolean }) {
  // The switch shows the wish until the tournament has been read again.
  const [wish, setWish] = useState<{ isOn: boolean; seq: number }>();
  const isOn = wish?.seq === tournament.seq ? wish.isOn : isAsked;
  const change = useAction(async () => {
    await api.askForBye(tournament.id, round, !isOn);
    setWish({ isOn: !isOn, seq: tournament.seq });
    reload();
  });
  return (
    <>
      <Toggle
        label={wordsText.round({ round })}
        isOn={isOn !== change.busy}
        onChange={change.run}
      />
      <Problem of={change} />
    </>
  );
}

export function Byes({ asked, ...live }: Live & { asked: number[] }) {
  const [isOpen, setOpen] = useState(false);
  const { round: paired, rounds } = live.tournament;
  const ahead = Array.from({ length: (rounds ?? 0) - paired }, (_, at) => paired + at + 1);
  if (ahead.length === 0) return null;
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        {text.byes({ byes: ahead.filter((round) => asked.includes(round)).length })}
      </Button>
      {isOpen && (
        <Dialog title={text.byesTitle} onClose={() => setOpen(false)}>
          <p class="muted small">{text.byesDetail}</p>
          <div>
            {ahead.map((round) => (
              <Bye key={round} {...live} round={round} isAsked={asked.includes(round)} />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
