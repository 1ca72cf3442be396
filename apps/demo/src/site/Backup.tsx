import { useEffect, useRef, useState, type ChangeEvent, type ReactElement } from 'react';
import { today } from '../daily/calendar.ts';
import { BackupError, exportBackup, importBackup, type Imported } from '../storage/backup.ts';
import { askToPersist, isPersistent } from '../storage/persistence.ts';
import { download } from './download.ts';
import { counted } from './words.ts';

function exportToFile(): void {
  download(`peg-solitaire-${today()}.json`, 'application/json', exportBackup());
}

function describe({ games, results, others, stored }: Imported): string {
  if (!stored) return 'Storage is full or blocked, so not all of the file will outlast this visit.';
  if (games + results + others === 0) return 'Everything in that file was here already.';
  return `Imported ${counted(games, 'game')} and ${counted(results, 'result')}. What was here is kept.`;
}

/** Export and import, and whether the browser has promised to keep the site's storage. */
export function Backup(): ReactElement {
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
      const reason = error instanceof BackupError ? error.message : 'The file could not be read.';
      setOutcome({ refused: `${reason} Nothing was changed.` });
    }
    // Otherwise choosing the same file again would be no change.
    target.value = '';
  }

  return (
    <section>
      <h2>Your games and results</h2>
      <p className="quiet">
        {persistent
          ? 'They are kept in this browser, which has agreed not to clear them. Export them to move to another device.'
          : 'They are kept in this browser, which may clear them: Safari does after seven days without a visit. Export a copy to be safe, or to move to another device.'}
      </p>
      <div className="row">
        <button type="button" className="button" onClick={exportToFile}>
          Export to a file
        </button>
        <button type="button" className="button" onClick={() => input.current?.click()}>
          Import a file
        </button>
        <input ref={input} type="file" accept=".json,application/json" hidden onChange={onChoose} />
      </div>
      <p role="status">{outcome.done}</p>
      {outcome.refused && <p role="alert">{outcome.refused}</p>}
    </section>
  );
}
