// A link to copy, or to hand to the device's own share sheet.
import { Button, CopyButton } from '../../shared/ui';
import './challenge.css';
import text from './challenge.en.json';

interface LinkToShareProps {
  link: string;
  label: string;
  /** What is shared along with it. */
  message: string;
  /** The screen has another next action. */
  isAside?: boolean;
}

export function LinkToShare({ link, label, message, isAside }: LinkToShareProps) {
  const canShare = 'share' in navigator;
  const variant = isAside ? 'secondary' : 'primary';
  // The promise also rejects when the player just closes the sheet.
  const share = () => void navigator.share({ url: link, text: message }).catch(() => undefined);
  return (
    <div class="stack-tight">
      <input
        class="input shared-link"
        readOnly
        value={link}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="challenge-actions">
        <CopyButton text={link} label={text.copyLink} variant={canShare ? 'secondary' : variant} />
        {canShare && (
          <Button variant={variant} icon="share" onClick={share}>
            {text.share}
          </Button>
        )}
      </div>
    </div>
  );
}
