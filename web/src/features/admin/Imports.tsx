// The library's section: importing an archive, and taking an import back.
import { useSignal } from '@preact/signals';
import { formatMoment } from '../../shared/messages/format';
import { player } from '../../shared/session';
import { Button, Card, Confirm, EmptyState, Loaded, toast, useLoad } from '../../shared/ui';
import { admin, type ImportOutcome, type LibraryImport } from './api';
import { ImportForm } from './ImportForm';
import { ImportReport } from './ImportReport';
import text from './imports.en.json';

/** An import may also be running on the command line. */
const refreshEveryMs = 10_000;

function ImportRow({ of, onTakeBack }: { of: LibraryImport; onTakeBack: () => void }) {
  const { name, at, games, added, faulty, state } = of;
  return (
    <li>
      <span class="row-main">
        <span class="row-title">
          <bdi>{name}</bdi> {state !== 'done' && <span class="badge">{text.states[state]}</span>}
        </span>
        <span class="row-detail">
          {text.facts({ games, added, faulty, when: formatMoment(at) })}
        </span>
      </span>
      <Button size="small" aria-label={text.takeBackFile({ file: name })} onClick={onTakeBack}>
        {text.takeBack}
      </Button>
    </li>
  );
}

function AdminImports() {
  const list = useLoad(admin.imports, [], { everyMs: refreshEveryMs });
  const last = useSignal<{ file: string; outcome: ImportOutcome } | null>(null);
  const doomed = useSignal<LibraryImport | null>(null);
  const report = (file: string, outcome: ImportOutcome) => {
    last.value = { file, outcome };
    list.retry();
  };
  const takeBack = async (id: number) => {
    const { removed } = await admin.takeBack(id).finally(list.retry);
    last.value = null;
    toast(text.removed({ games: removed }));
  };
  const asked = doomed.value;
  const total = list.data && (
    <a class="small" href="/library">
      {text.total({ games: list.data.total })}
    </a>
  );
  return (
    <>
      <Card title={text.title}>
        <ImportForm onChosen={() => (last.value = null)} onImported={report} />
        {last.value && <ImportReport {...last.value} />}
      </Card>
      <Card title={text.imports} aside={total}>
        <Loaded load={list}>
          {({ imports }) =>
            imports.length === 0 ? (
              <EmptyState icon="book" title={text.none} />
            ) : (
              <ul class="rows">
                {imports.map((one) => (
                  <ImportRow key={one.id} of={one} onTakeBack={() => (doomed.value = one)} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Card>
      {asked && (
        <Confirm
          words={{
            title: text.takeBackTitle({ file: asked.name }),
            detail: text.takeBackDetail,
            confirm: text.takeBack,
          }}
          act={() => takeBack(asked.id)}
          onClose={() => (doomed.value = null)}
        />
      )}
    </>
  );
}

export function Imports() {
  if (player.value?.role !== 'admin') return <EmptyState icon="alert" title={text.forAdmins} />;
  return <AdminImports />;
}
