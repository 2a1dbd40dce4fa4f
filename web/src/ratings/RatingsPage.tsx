import './guide.css';
import type { Settings } from '../api';
import type { Figures } from '../messages/figures';
import { guideText as text } from '../messages/ratingGuide';
import { useFigures } from '../session/figures';
import { Loaded, PageHead, useTitle } from '../ui';
import { Calculator } from './Calculator';

export function RatingsPage() {
  useTitle(text.title);
  const inForce = useFigures();
  return (
    <div class="page guide-page">
      <PageHead title={text.title} detail={text.intro} />
      <Loaded load={inForce} rows={10}>
        {(loaded) => <Guide {...loaded} />}
      </Loaded>
    </div>
  );
}

function Guide({ figures, settings }: { figures: Figures; settings?: Settings }) {
  return (
    <div class="guide">
      <Calculator policy={settings?.rating} />
      <article>
        {text.chapters(figures).map(({ id, title, paragraphs }) => (
          <section key={id} id={id} class="stack-tight">
            <h2>{title}</h2>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </section>
        ))}
        <section class="stack-tight">
          <h2>{text.details}</h2>
          <p>{text.method}</p>
          <dl class="constants">
            {text.constants(figures).map(([name, value]) => (
              <div key={name} class="spread">
                <dt>{name}</dt>
                <dd class="figures">{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      </article>
    </div>
  );
}
