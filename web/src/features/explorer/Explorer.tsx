// The opening explorer: the moves that were played in a position, and how they scored.
import { useEffect, useRef } from 'preact/hooks';
import { findGame } from '../../games';
import { explain, hasCode } from '../../shared/api';
import { library, type Explored } from '../../shared/api/library';
import { useLazy } from '../../shared/loading/lazy';
import uiText from '../../shared/messages/ui.en.json';
import { addresses } from '../../shared/navigation/addresses';
import { ownMatch, player } from '../../shared/session';
import { Button, LoadingState, useLoad, type Load } from '../../shared/ui';
import { GameRow } from '../library';
import { choice, queryFor } from './choice';
import './explorer.css';
import text from './explorer.en.json';
import { Legend, Moves } from './Moves';
import { Sources } from './Sources';

const pliesCovered = 30;

interface Props {
  game: string;
  fen: string;
  /** The number of moves that led here. */
  ply: number;
  /** Gets the move in the game's own spelling. */
  onPlay: (move: string) => void;
}

function Examples({ game, examples }: { game: string; examples: Explored['examples'] }) {
  if (examples.length === 0) return null;
  return (
    <ul class="rows explored-games small" aria-label={text.examples}>
      {examples.map(({ record, match, move, ply, ...tags }) => (
        <GameRow
          key={record ?? match}
          {...{ game, tags }}
          href={
            record === null
              ? addresses.analysisOfMatch(match ?? '', undefined, ply)
              : addresses.analysisOfRecord(record, ply)
          }
          facts={[move]}
        />
      ))}
    </ul>
  );
}

/** What is said in place of the moves, or above them. */
function statusOf({ data, error }: Load<Explored | null>, ply: number): string {
  if (hasCode(error, 'disconnected')) return text.offline;
  if (error) return explain(error);
  if (data === null) return text.choosePlayer;
  if (!data) return '';
  const games = data.moves.reduce((sum, move) => sum + move.games, 0);
  if (games > 0) return text.summary({ games });
  // A long line may still lead to a position that other games reached sooner, so it was asked.
  if (ply > pliesCovered) return text.tooDeep({ moves: pliesCovered / 2 });
  return text.none[choice.value.source];
}

export function Explorer({ game, fen, ply, onPlay }: Props) {
  const query = queryFor(choice.value);
  // No answer is kept for other inputs, so a move on show is always one of this position.
  const found = useLoad(
    async () => query && library.explore({ game, fen, ...query }),
    [game, fen, query, player.value?.id, ownMatch.value],
  );
  const first = useLazy(findGame(game)?.analysis).value?.first;
  const { data, error } = found;

  // A move's button goes away when it is pressed. The focus waits here for the next ones.
  const answer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === answer.current)
      answer.current?.querySelector('button')?.focus();
  }, [data]);
  const play = (move: string, click: MouseEvent) => {
    if (click.detail === 0) answer.current?.focus({ preventScroll: true });
    onPlay(move);
  };

  const hasMoves = data && first && data.moves.length > 0;
  return (
    <div class="explorer">
      <div class="explorer-head">
        <Sources game={game} />
        <p class={hasMoves ? 'row-detail' : 'explorer-news muted small centred'} role="status">
          {statusOf(found, ply)}
        </p>
        {hasMoves && <Legend first={first} />}
      </div>
      <div class="explorer-answer" ref={answer} tabIndex={-1}>
        {data === undefined && !error && <LoadingState />}
        {Boolean(error) && !hasCode(error, 'in_match') && (
          <Button size="small" onClick={found.retry}>
            {uiText.retry}
          </Button>
        )}
        {hasMoves && <Moves moves={data.moves} first={first} onPlay={play} />}
        {data && <Examples game={game} examples={data.examples} />}
      </div>
      {choice.value.source === 'library' && (
        <a class="small centred" href={`/library?game=${game}`}>
          {text.searchLibrary}
        </a>
      )}
    </div>
  );
}
