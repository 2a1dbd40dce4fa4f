// The chosen game, which opens into all of them. Those are fetched when a hand comes near.
import './picker.css';
import { useSignal } from '@preact/signals';
import { findGame, GameEmblem } from '../../games';
import type { GameId } from '../../shared/api';
import { load, preload, useLazy } from '../../shared/loading/lazy';
import uiText from '../../shared/messages/ui.en.json';
import { Dialog, ErrorState, Icon, LoadingState } from '../../shared/ui';
import { loadEntries } from './entries';
import text from './picker.en.json';

export interface GamePickerProps {
  chosen: GameId;
  waitingFor?: (game: GameId) => number;
  onPick: (game: GameId) => void;
}

const fetchCode = async () => (await import('./PickerBody')).PickerBody;
const loadBody = () => Promise.all([fetchCode(), load(loadEntries)]);

function Body(props: GamePickerProps) {
  const { value, failed } = useLazy(loadBody);
  if (!value) return failed ? <ErrorState message={uiText.offline} /> : <LoadingState rows={6} />;
  const [PickerBody, entries] = value;
  return <PickerBody {...props} entries={entries} />;
}

export function GamePicker(props: GamePickerProps) {
  const isOpen = useSignal(false);
  const { name, summary } = findGame(props.chosen) ?? {};
  const pick = (picked: GameId) => {
    props.onPick(picked);
    isOpen.value = false;
  };
  return (
    <>
      <button
        type="button"
        class="tile game-chosen"
        aria-haspopup="dialog"
        onPointerEnter={() => preload(loadBody)}
        onClick={() => (isOpen.value = true)}
      >
        <span class="visually-hidden">{text.changeGame}</span>
        <GameEmblem game={props.chosen} />
        <span class="row-main">
          <strong>{name}</strong>
          <span class="game-summary">{summary}</span>
        </span>
        <Icon name="down" />
      </button>
      {isOpen.value && (
        <Dialog wide title={text.pickGame} onClose={() => (isOpen.value = false)}>
          <div class="game-picker">
            <Body {...props} onPick={pick} />
          </div>
        </Dialog>
      )}
    </>
  );
}
