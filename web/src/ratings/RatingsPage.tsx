import './guide.css';
import { http, type Settings } from '../api';
import { guideText as text, type Chapter } from '../messages/ratingGuide';
import { Loaded, PageHead, useLoad, useTitle } from '../ui';
import { Calculator } from './Calculator';

export function RatingsPage() {
  useTitle(text.title);
  const inForce = useLoad(() => Promise.all([http.settings(), http.season()]), []);
  return (
    <div class="page guide-page">
      <PageHead title={text.title} detail={text.intro} />
      <Loaded load={inForce} rows={10}>
        {([settings, season]) => {
          const paragraphs = [
            text.seasonDetail(season.started_at),
            text.lastChanged(season.rules_changed_at),
          ];
          const chapters = [
            ...text.chapters(settings),
            { id: 'season', title: text.season, paragraphs },
          ];
          return <Guide chapters={chapters} settings={settings} />;
        }}
      </Loaded>
    </div>
  );
}

function Guide({ chapters, settings }: { chapters: Chapter[]; settings: Settings }) {
  return (
    <div class="guide">
      <Calculator policy={settings.rating} />
      <article>
        {chapters.map(({ id, title, paragraphs }) => (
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
            {text.constants(settings).map(([name, value]) => (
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
