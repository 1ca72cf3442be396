import type { Game } from '@peg/core';
import { PegEditor, type EditorHistory } from '@peg/react';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { useWords } from '../messages/words.ts';
import { navigate } from '../routing/navigation.ts';
import { Screen } from '../site/Page.tsx';
import { readDraft, saveDraft, watchDraft } from '../storage/draft.ts';
import { useSettings } from '../storage/settings.ts';
import { setOut } from '../table/links.ts';
import { requestSolve } from '../table/solveOnArrival.ts';

function play({ game }: { game: Game }): void {
  navigate(setOut(game));
}

function solve(event: { game: Game }): void {
  requestSolve();
  play(event);
}

export default function EditorPage(): ReactElement {
  const { table, library } = useWords();
  const holeNames = useSettings((settings) => settings.holeNames);
  const draft = useSyncExternalStore(watchDraft, readDraft);
  // The editor reads its history once, so another tab's edit needs a new editor.
  const [shown, setShown] = useState({ draft, editor: 0 });
  if (shown.draft !== draft) setShown({ draft, editor: shown.editor + 1 });

  function onHistoryChange({ history }: { history: EditorHistory }): void {
    setShown({ draft: history, editor: shown.editor });
    saveDraft(history);
  }

  return (
    <Screen title={table.editorTitle} subtitle={table.editorSubtitle}>
      <PegEditor
        key={shown.editor}
        defaultHistory={draft}
        onHistoryChange={onHistoryChange}
        showHoleNames={holeNames}
        messages={library}
        onPlay={play}
        onSolve={solve}
      />
    </Screen>
  );
}
