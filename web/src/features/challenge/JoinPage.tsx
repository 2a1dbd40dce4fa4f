import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { hasCode, http } from '../../shared/api';
import { addresses } from '../../shared/navigation/addresses';
import { Card, LoadingState, useLoad, useTitle } from '../../shared/ui';
import text from './joining.en.json';
import { explainJoin, JoinBox } from './JoinBox';

/** `/join/CODE` leads on to the match that waits under that code. */
export function JoinPage({ code }: { code: string }) {
  useTitle(text.joinTitle);
  const { route } = useLocation();
  const { data: match, error } = useLoad(() => http.challenge(code), [code]);
  useEffect(() => {
    if (match) route(addresses.match(match.id), true);
  }, [match]);

  return (
    <div class="page page-narrow">
      <h1>{text.joinTitle}</h1>
      <Card>
        {error ? (
          <>
            <p role="alert">
              {explainJoin(error)} {hasCode(error, 'unknown_code') && text.unknownCodeDetail}
            </p>
            <JoinBox />
          </>
        ) : (
          <LoadingState rows={2} />
        )}
      </Card>
    </div>
  );
}
