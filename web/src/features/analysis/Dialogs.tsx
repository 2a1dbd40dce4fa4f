// The things to do with an analysis, and whichever of their dialogs is open.
import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Position } from '../../shared/game/analysis';
import { positionAt, type Line } from '../../shared/game/line';
import { addresses } from '../../shared/navigation/addresses';
import { EngineCredit } from '../../shared/table/EngineCredit';
import { Button, Dialog, LinkButton, type IconName } from '../../shared/ui';
import type { Analysis } from './analysis';
import text from './analysis.en.json';
import { ExportDialog } from './ExportDialog';
import { Notes, notesTitle } from './Notes';
import reviewText from './review/review.en.json';
import { reviewOpenGame, reviews } from './review/tabReviews';
import type { Reviewing } from './review/useReview';
import { SaveToStudy } from './SaveToStudy';
import { Pictures } from './Sharing';
import sharingText from './sharing.en.json';
import { TagsDialog } from './TagsDialog';
import { hasHouseRules } from './houseRules';

/** The last two are the device's own. */
export type DialogName =
  'menu' | 'notes' | 'share' | 'study' | 'export' | 'tags' | 'play' | 'open' | 'games';

export interface MenuItem {
  icon: IconName;
  label: string;
  act: () => void;
  disabled?: boolean;
}

/** What the page around the workspace gives its menu and dialogs. */
export interface Offers {
  analysis: Analysis;
  dialog: Signal<DialogName | null>;
  /** The menu's first items. */
  menu: (position: Position) => MenuItem[];
  /** In place of “Save to a study”, for work that is in one already. */
  copyLabel?: string;
  /** The first part of Share. */
  sharing: ComponentChildren;
}

interface Props extends Offers {
  line: Line<Position>;
  reviewing: Reviewing;
  /** The position is from a slow match that the player is playing. */
  isOwnLine: boolean;
}

export function Menu({ analysis, dialog, menu, copyLabel, line, reviewing }: Props) {
  const { report, canStart } = reviewing;
  const item = ({ icon, label, act, disabled }: MenuItem) => {
    const onClick = () => {
      dialog.value = null;
      act();
    };
    return (
      <Button key={label} variant="quiet" {...{ icon, disabled, onClick }}>
        {label}
      </Button>
    );
  };
  const action = (icon: IconName, label: string, act: () => void, disabled = false) =>
    item({ icon, label, act, disabled });
  const opening = (icon: IconName, label: string, name: DialogName, disabled = false) =>
    action(icon, label, () => (dialog.value = name), disabled);
  const { variant } = analysis.work.value;
  const position = positionAt(line);
  return (
    <div class="analysis-menu">
      {menu(position).map(item)}
      {(canStart || !report) &&
        action('magnifier', reviewText.startInMenu, () => reviewOpenGame(analysis), !canStart)}
      {report && action('close', reviewText.close, () => reviews.discard(report.review))}
      {opening('book', copyLabel ?? sharingText.saveToStudy, 'study')}
      {opening('share', sharingText.share, 'share')}
      {opening('download', text.export, 'export')}
      {opening('play', text.playFromHere, 'play', position.movers.length === 0)}
      {opening('person', text.details, 'tags')}
      {action('undo', text.undo, () => analysis.undo(), analysis.past.value.length === 0)}
      {variant.engine.credit && <EngineCredit {...variant.engine.credit} />}
    </div>
  );
}

function PlayDialog({ analysis, line, isOwnLine, onClose }: Props & { onClose: () => void }) {
  const { variant } = analysis.work.value;
  const [game, { fen }] = [variant.id, positionAt(line)];
  const whyNot = hasHouseRules(variant)
    ? text.computerHasNoHouseRules
    : isOwnLine && text.engineIs.own;
  return (
    <Dialog title={text.playFromHere} onClose={onClose}>
      <p class="muted">{text.playNote}</p>
      {whyNot ? (
        <p class="notice">{whyNot}</p>
      ) : (
        <LinkButton size="large" icon="chip" href={addresses.computerFrom(game, fen)}>
          {text.againstComputer}
        </LinkButton>
      )}
      <LinkButton
        size="large"
        icon="link"
        href={addresses.friendFrom(game, fen, variant.houseRules)}
      >
        {text.againstFriend}
      </LinkButton>
    </Dialog>
  );
}

export function Dialogs(props: Props) {
  const { analysis, dialog, line } = props;
  const review = props.reviewing.report?.review;
  const onClose = () => (dialog.value = null);
  switch (dialog.value) {
    case 'menu':
      return (
        <Dialog key="menu" title={text.title} onClose={onClose}>
          <Menu {...props} />
        </Dialog>
      );
    case 'notes':
      return (
        <Dialog key="notes" title={notesTitle(analysis.work.value)} onClose={onClose}>
          <Notes analysis={analysis} onReshaped={onClose} />
        </Dialog>
      );
    case 'share':
      return (
        <Dialog key="share" title={sharingText.share} onClose={onClose}>
          {props.sharing}
          <Pictures work={analysis.work.value} line={line} />
        </Dialog>
      );
    case 'study':
      return <SaveToStudy {...{ analysis, onClose }} />;
    case 'export':
      return <ExportDialog {...{ analysis, review, onClose }} fen={positionAt(line).fen} />;
    case 'tags':
      return <TagsDialog {...{ analysis, onClose }} />;
    case 'play':
      return <PlayDialog {...props} onClose={onClose} />;
    case 'open':
    case 'games':
    case null:
      return null;
  }
}
