// The workspace of /analysis, where games are opened and the work stays on this device.
import type { Position } from '../../shared/game/analysis';
import text from './analysis.en.json';
import type { MenuItem } from './Dialogs';
import { GamesDialog } from './GamesDialog';
import { Heading } from './Heading';
import { OpenDialog } from './OpenDialog';
import type { Opener } from './opener';
import { LinkSharing } from './Sharing';
import { Unsaved } from './Unsaved';
import { useIncoming } from './useIncoming';
import { Workspace } from './Workspace';
import { rulesName } from './houseRules';

export function DeviceWorkspace({ opener }: { opener: Opener }) {
  const { analysis, dialog } = opener;
  const file = opener.file.value;
  const isHeldOver = useIncoming(opener);
  const game = rulesName(analysis.work.value.variant);
  const menu = ({ fen }: Position): MenuItem[] => [
    { icon: 'folder', label: text.openTitle, act: () => opener.show('open') },
    { icon: 'pencil', label: text.editPosition, act: () => opener.draft.begin({ game, fen }) },
  ];
  return (
    <Workspace
      {...{ analysis, dialog, menu }}
      isBusy={opener.isBusy.value}
      heading={(offersReview) => <Heading {...{ opener, offersReview }} />}
      notice={<Unsaved savedAnalyses={analysis.around.savedAnalyses} />}
      sharing={<LinkSharing analysis={analysis} onSave={() => opener.show('study')} />}
    >
      {dialog.value === 'open' && <OpenDialog opener={opener} />}
      {dialog.value === 'games' && file && <GamesDialog opener={opener} file={file} />}
      {isHeldOver && <p class="drop-zone">{text.dropHere}</p>}
    </Workspace>
  );
}
