// The diagrams of Chinese Checkers: its start, and its lessons.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { learnText as text } from '../../messages/learn';
import { starText } from '../../messages/star';
import { starLessonText, starRulesText } from '../../messages/starRules';
import { centreOf, gap } from '../../star/geometry';
import type { StarMove, StarPosition, StarRules } from '../../star/rules';
import { StarBoard } from '../../star/StarBoard';
import { StarView } from '../../star/StarView';
import type { Hole } from '../../star/types';
import { useStarEntry } from '../../star/useStarEntry';
import { Arrow } from '../Arrow';
import { stepToTry } from '../lessons/trying';
import { Stepper, useSteps, type Steps } from '../Stepper';
import { starFramesOf, starLessons, type StarFrame, type StarLessonId } from './lessons';

const bottom = 'red';

function inWords({ facts }: StarPosition): string {
  return facts.sides
    .map(({ colour, pegs }) => text.army(starText.colours[colour], pegs.map(String)))
    .join(' ');
}

export function StarSetupDiagram({ position }: { position: StarPosition }) {
  return (
    <figure class="diagram diagram-still">
      <div class="diagram-board" role="img" aria-label={inWords(position)}>
        <StarView star={position.star} bottom={bottom} pegs={position.pegs} labels />
      </div>
      <figcaption>{starRulesText.setup.caption}</figcaption>
    </figure>
  );
}

function Picture({ frame: { position, played, reach, refused } }: { frame: StarFrame }) {
  const { star, pegs, routes } = position;
  const at = (hole: Hole) => {
    const { x, y } = centreOf(hole, { star, bottom });
    return { x: x / gap, y: y / gap };
  };
  const ringed = reach ?? refused?.[0];
  const ends = routes.flatMap((route) => (route[0] === reach ? route.slice(-1) : []));
  const marks = (
    <g class="diagram-star-marks" transform={`scale(${gap})`}>
      {ends.map((hole) => (
        <circle key={hole} cx={at(hole).x} cy={at(hole).y} r={0.3} />
      ))}
      {ringed && <circle cx={at(ringed).x} cy={at(ringed).y} r={0.5} />}
      {refused && <Arrow stops={[at(refused[0]), at(refused[1])]} isRefused />}
    </g>
  );
  return <StarView {...{ star, pegs, bottom }} route={played?.route} above={marks} />;
}

function Attempt({ frames, goal, steps }: { frames: StarFrame[]; goal: StarMove; steps: Steps }) {
  const reached = steps.mode === 'solved' ? frames[steps.index] : undefined;
  const position = reached?.position ?? goal.before;
  const entry = useStarEntry({ position, isTurn: !reached }, (move) => {
    const index = frames.findIndex(
      ({ played }) => played?.before === position && played.text === move,
    );
    if (index >= 0) steps.show(index, 'solved');
    else steps.say(text.otherMove(goal.text));
  });
  const note = entry.note.value;
  useLayoutEffect(() => {
    if (note) steps.say(note);
  }, [note]);
  const task = reached ? { lastMove: reached.played } : { entry, hint: goal };
  return <StarBoard position={position} bottom={bottom} {...task} />;
}

export function StarLessonDiagram({ rules, id }: { rules: StarRules; id: StarLessonId }) {
  const frames = useMemo(() => starFramesOf(rules, starLessons[id]), [rules, id]);
  const steps = useSteps();
  const frame = frames[steps.index];
  if (!frame) return null;
  const index = stepToTry(frames, steps.index);
  const goal = frames[index]?.played;
  const prompt = goal && starRulesText.task(starText.colours[goal.before.mover], goal.text);
  return (
    <Stepper
      title={starLessonText[id].title}
      captions={starLessonText[id].steps}
      steps={steps}
      task={prompt === undefined ? undefined : { prompt, index }}
      description={inWords(frame.position)}
    >
      {goal && steps.mode !== 'reading' ? (
        <Attempt {...{ frames, goal, steps }} />
      ) : (
        <Picture frame={frame} />
      )}
    </Stepper>
  );
}
