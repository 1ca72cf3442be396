import { getBoard } from '../../board/catalogue.js';
import { PegError, quote, shown } from '../../model/errors.js';
import { checkOptions } from '../../model/options.js';
import type { BoardOrId, Position } from '../../model/types.js';
import { readDiagram } from './readDiagram.js';

/** Settles a diagram that could be read in two ways. */
export interface ParsePositionOptions {
  /** The board that the diagram shows. */
  readonly board?: BoardOrId;
  /** The symbol that stands for a peg. */
  readonly pegSymbol?: string;
}

/** The position in a diagram or a Pegs game ID, on a known board or else a custom one. */
export function parsePosition(text: string, options?: ParsePositionOptions): Position {
  checkOptions(options ?? {});
  const board = options?.board === undefined ? undefined : getBoard(options.board);
  const pegSymbol = options?.pegSymbol;
  if (pegSymbol !== undefined && (typeof pegSymbol !== 'string' || !pegSymbol.trim())) {
    throw new PegError(
      'invalid-option',
      `pegSymbol must be a symbol such as "x", but got ${quote(pegSymbol)}.`,
      { reason: 'value', option: 'pegSymbol', value: shown(pegSymbol) },
    );
  }

  const { customary } = readDiagram(text, { board, pegSymbol });
  if (customary instanceof PegError) throw customary;
  return customary;
}
