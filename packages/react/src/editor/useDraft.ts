import { sameGame, type Game } from '@peg/core';
import { useState } from 'react';

const MOST_UNDOS = 200;

/** Every version of an editor's game that Undo and Redo can reach. */
export interface EditorHistory {
  /** Oldest first. */
  readonly versions: readonly Game[];
  /** The version shown. */
  readonly index: number;
}

export interface Draft {
  readonly game: Game;
  readonly change: (game: Game) => void;
  /** Absent when there is nothing to undo. */
  readonly undo?: () => void;
  readonly redo?: () => void;
}

/** The game being edited, with every earlier version for undo. */
export function useDraft(
  first: () => EditorHistory,
  onChange: (history: EditorHistory) => void,
): Draft {
  const [{ versions, index }, setHistory] = useState(first);

  function goTo(versions: readonly Game[], index: number): void {
    setHistory({ versions, index });
    onChange({ versions, index });
  }

  return {
    game: versions[index],
    change(game) {
      if (sameGame(game, versions[index])) return;
      const kept = versions.slice(0, index + 1).slice(-MOST_UNDOS);
      goTo([...kept, game], kept.length);
    },
    undo: index > 0 ? () => goTo(versions, index - 1) : undefined,
    redo: index < versions.length - 1 ? () => goTo(versions, index + 1) : undefined,
  };
}
