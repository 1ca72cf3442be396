import type { ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { dismiss, useNotices } from '../storage/notices.ts';

export function Notices(): ReactElement {
  const { notices } = useNotices();
  const words = useWords();
  return (
    <div className="notices">
      {notices.map((notice) => (
        <div key={notice.text(words)} className="card notice" role="alert">
          <p>{notice.text(words)}</p>
          {notice.action && (
            <button type="button" className="button primary" onClick={notice.action.run}>
              {notice.action.label(words)}
            </button>
          )}
          <button type="button" className="button" onClick={() => dismiss(notice)}>
            {words.site.dismiss}
          </button>
        </div>
      ))}
    </div>
  );
}
