import { useEffect, useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { today } from '../daily/calendar.ts';
import { getWords, useWords } from '../messages/words.ts';
import { BackupError, exportBackup, importBackup, type Imported } from '../storage/backup.ts';
import { askToPersist, isPersistent } from '../storage/persistence.ts';
import { download } from './download.ts';

function exportToFile(): void {
  download(`peg-solitaire-${today()}.json`, 'application/json', exportBackup());
}

function describe({ games, results, others, stored }: Imported): string {
  const { storage } = getWords();
  if (!stored) return storage.importNotStored;
  if (games + results + others === 0) return storage.importedNothing;
  return games + results === 0 ? storage.importedOthers : storage.imported({ games, results });
}

/** Export and import, and whether the browser has promised to keep the site's storage. */
export function Backup(): ReactElement {
  const { storage } = useWords();
  const [persistent, setPersistent] = useState(false);
  const [outcome, setOutcome] = useState<{ done?: string; refused?: string }>({});
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => void isPersistent().then(setPersistent), []);

  async function onChoose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    setOutcome({});
    try {
      setOutcome({ done: describe(await importBackup(file)) });
      askToPersist();
    } catch (error) {
      const reason = error instanceof BackupError ? error.message : storage.fileUnreadable;
      setOutcome({ refused: storage.refused({ reason }) });
    }
    // Otherwise choosing the same file again would be no change.
    target.value = '';
  }

  return (
    <section>
      <h2>{storage.title}</h2>
      <p className="quiet">{persistent ? storage.persistent : storage.notPersistent}</p>
      <div className="row">
        <button type="button" className="button" onClick={exportToFile}>
          {storage.export}
        </button>
        <button type="button" className="button" onClick={() => input.current?.click()}>
          {storage.import}
        </button>
        <input ref={input} type="file" accept=".json,application/json" hidden onChange={onChoose} />
      </div>
      <p role="status">{outcome.done}</p>
      {outcome.refused && <p role="alert">{outcome.refused}</p>}
    </section>
  );
}
