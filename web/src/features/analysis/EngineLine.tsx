// The engine's switch, its score and its best line, any part of which can be played.
import type { Variant } from '../../shared/game/analysis';
import { Button, Toggle } from '../../shared/ui';
import text from './analysis.en.json';
import { formatScore, moveNumber, provenResult } from './notation';
import { engineWanted, type Evaluation } from './useEvaluation';

const pliesShown = 12;

interface EngineLineProps {
  variant: Variant;
  evaluation: Evaluation;
  ply: number;
  onPlay: (moves: string[]) => void;
}

function BestLine({ evaluation: { thought, state, goDeeper }, ply, onPlay }: EngineLineProps) {
  if (!thought) return <p class="engine-words muted">{text.thinking}</p>;
  const mayGoDeeper = state === 'resting' && !thought.outcome;
  return (
    <>
      <div class="engine-line figures" role="group" aria-label={text.bestLine} data-quick>
        {thought.line.slice(0, pliesShown).map((move, index) => (
          <button
            key={index}
            type="button"
            class="tree-move"
            tabIndex={index === 0 ? 0 : -1}
            onClick={() => onPlay(thought.line.slice(0, index + 1))}
          >
            {(index === 0 || (ply + index) % 2 === 0) && (
              <span class="tree-number">{moveNumber(ply + index)}</span>
            )}
            {move}
          </button>
        ))}
      </div>
      <span class="engine-depth muted figures">{text.depth({ depth: thought.depth })}</span>
      <Button
        variant="quiet"
        size="small"
        icon="plus"
        class="engine-deeper"
        aria-label={text.deeper}
        title={text.deeper}
        busy={state === 'thinking'}
        disabled={state !== 'thinking' && !mayGoDeeper}
        onClick={goDeeper}
      />
    </>
  );
}

function wordsFor({ state, outcome }: Evaluation, variant: Variant): string | null {
  if (outcome) return outcome.reason === 'repetition' ? text.repetition : variant.ending(outcome);
  const isAtWork = state === 'thinking' || state === 'resting' || state === 'over';
  return isAtWork ? null : text.engineIs[state];
}

export function EngineLine(props: EngineLineProps) {
  const { thought, score, state } = props.evaluation;
  const words = wordsFor(props.evaluation, props.variant);
  return (
    <section class="engine" aria-label={text.engine}>
      {state !== 'barred' && (
        <Toggle
          label={text.engine}
          hideLabel
          isOn={engineWanted.value}
          onChange={(isOn) => (engineWanted.value = isOn)}
        />
      )}
      {!words && thought && score !== null && (
        <strong class="engine-score figures" title={props.variant.engine.scoreMeaning}>
          {thought.outcome ? provenResult(score, thought.mateIn) : formatScore(score)}
        </strong>
      )}
      {words ? <p class="engine-words">{words}</p> : <BestLine {...props} />}
    </section>
  );
}
