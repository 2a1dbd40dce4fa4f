// The one showing of a recovery code.
import { useLocation } from 'preact-iso';
import { accountText as text } from '../messages/account';
import { player } from '../session';
import { Button, Card, CopyButton, LinkButton, PageHead, useTitle } from '../ui';
import { useNext } from './Doorway';

export function RecoveryCode({ code, isReplacement }: { code: string; isReplacement?: boolean }) {
  useTitle(text.codeTitle);
  const { route } = useLocation();
  const next = useNext();
  const file = text.codeFile(location.origin, player.value?.name ?? '', code);
  return (
    <div class="page page-narrow" role="status">
      <PageHead title={text.codeTitle} detail={text.codeDetail} />
      <Card>
        {isReplacement && <p class="notice notice-good">{text.codeReplaced}</p>}
        <p class="recovery-code" data-testid="recovery-code">
          {code}
        </p>
        <div class="field-pair">
          <CopyButton text={code} />
          <LinkButton
            icon="download"
            download="crownhead-recovery-code.txt"
            href={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          >
            {text.download}
          </LinkButton>
        </div>
        <Button variant="primary" onClick={() => route(next, true)}>
          {text.codeSaved}
        </Button>
      </Card>
    </div>
  );
}
