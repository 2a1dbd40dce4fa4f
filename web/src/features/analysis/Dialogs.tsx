// The things to do with an analysis, and whichever of their dialogs is open.
import type { Position } from '../../shared/game/analysis';
import { addresses } from '../../shared/navigation/addresses';
import { EngineCredit } from '../../shared/table/EngineCredit';
import { Button, Dialog, LinkButton, type IconName } from '../../shared/ui';
import text from './analysis.en.json';
import { ExportDialog } from './ExportDialog';
import { GamesDialog } from './GamesDialog';
import { Notes, notesTitle } from './Notes';
import { OpenDialog } from './OpenDialog';
import type { Opener } from './opener';
import reviewText from './review/review.en.json';
import { reviewOpenGame, reviews } from './review/tabReviews';
import type { Reviewing } from './review/useReview';
import { TagsDialog } from './TagsDialog';

interface Props {
  opener: Opener;
  position: Position;
  reviewing: Reviewing;
  /** The position is from a slow match that the player is playing. */
  isOwnLine?: boolean;
}

export function Menu({ opener, position, reviewing: { report, canStart } }: Props) {
  const { analysis } = opener;
  const item = (icon: IconName, label: string, act: () => void, disabled = false) => {
    const onClick = () => {
      opener.show(null);
      act();
    };
    return (
      <Button variant="quiet" {...{ icon, disabled, onClick }}>
        {label}
      </Button>
    );
  };
  const { variant } = analysis.work.value;
  const edit = () => opener.draft.begin({ game: variant.id, fen: position.fen });
  return (
    <div class="analysis-menu">
      {item('folder', text.openTitle, () => opener.show('open'))}
      {(canStart || !report) &&
        item('magnifier', reviewText.startInMenu, () => reviewOpenGame(analysis), !canStart)}
      {report && item('close', reviewText.close, () => reviews.discard(report.review))}
      {item('share', text.export, () => opener.show('export'))}
      {item('pencil', text.editPosition, edit)}
      {item('play', text.playFromHere, () => opener.show('play'), position.movers.length === 0)}
      {item('person', text.details, () => opener.show('tags'))}
      {item('undo', text.undo, () => analysis.undo(), analysis.past.value.length === 0)}
      {variant.engine.credit && <EngineCredit {...variant.engine.credit} />}
    </div>
  );
}

function PlayDialog({ opener, position: { fen }, isOwnLine }: Props) {
  const game = opener.analysis.work.value.variant.id;
  return (
    <Dialog title={text.playFromHere} onClose={() => opener.show(null)}>
      <p class="muted">{text.playNote}</p>
      {isOwnLine ? (
        <p class="notice">{text.engineIs.own}</p>
      ) : (
        <LinkButton size="large" icon="chip" href={addresses.computerFrom(game, fen)}>
          {text.againstComputer}
        </LinkButton>
      )}
      <LinkButton size="large" icon="link" href={addresses.friendFrom(game, fen)}>
        {text.againstFriend}
      </LinkButton>
    </Dialog>
  );
}

export function Dialogs(props: Props) {
  const { opener, position, reviewing } = props;
  const review = reviewing.report?.review;
  const { analysis } = opener;
  const file = opener.file.value;
  const close = () => opener.show(null);
  switch (opener.dialog.value) {
    case 'menu':
      return (
        <Dialog key="menu" title={text.title} onClose={close}>
          <Menu {...props} />
        </Dialog>
      );
    case 'notes':
      return (
        <Dialog key="notes" title={notesTitle(analysis.work.value)} onClose={close}>
          <Notes analysis={analysis} onReshaped={close} />
        </Dialog>
      );
    case 'open':
      return <OpenDialog opener={opener} />;
    case 'games':
      return file && <GamesDialog opener={opener} file={file} />;
    case 'export':
      return (
        <ExportDialog analysis={analysis} fen={position.fen} review={review} onClose={close} />
      );
    case 'tags':
      return <TagsDialog analysis={analysis} onClose={close} />;
    case 'play':
      return <PlayDialog {...props} />;
    case null:
      return null;
  }
}
