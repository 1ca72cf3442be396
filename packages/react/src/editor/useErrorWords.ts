import { getBoard, type ErrorDetails, type PegError } from '@peg/core';
import { controlMessages } from '../messages/controls.js';
import { editorMessages } from '../messages/editor.js';
import { textErrorMessages } from '../messages/textErrors.js';
import { useMessages } from '../messages/useMessages.js';

type Wording = string | ((details: ErrorDetails) => string);

/** `no-jumps` is worded by `textNoJumps`. */
const keyOf = (cause: string): string =>
  `text-${cause}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Words core's errors for a player, who has no use for their options and ids. */
export function useErrorWords(): (error: PegError) => string {
  const messages = useMessages(editorMessages);
  const texts = useMessages(textErrorMessages);
  const { boardName } = useMessages(controlMessages);

  function boardInWords(id: string): string {
    const name = id.startsWith('custom-') ? undefined : boardName({ board: getBoard(id) });
    return messages.editorBoardInError({ boardName: name });
  }

  function cause({ code, details }: PegError): string | undefined {
    const wordings = texts as unknown as Record<string, Wording | undefined>;
    // A damaged save may give the reason of a jump inside it, which is no help to a player.
    const byCode = code === 'illegal-jump' ? undefined : wordings[keyOf(code)];
    const wording = byCode ?? wordings[keyOf(`${details.reason}`)];
    if (typeof wording !== 'function') return wording;
    return wording({
      ...details,
      ...(details.board && { board: boardInWords(`${details.board}`) }),
    });
  }

  function illegalJump({ jumpIndex, text, numbering }: ErrorDetails, why: string): string {
    const [kind, first] = `${numbering}`.split(/-(?=\d)/);
    return texts.textIllegalJump({
      number: Number(jumpIndex) + 1,
      text: text as string | undefined,
      why,
      numbering: numbering
        ? texts.textNumbering({ kind, first: first ? Number(first) : undefined })
        : undefined,
    });
  }

  return (error) => {
    const { code, details } = error;
    const why = cause(error);
    const isJump = code === 'illegal-jump' && why !== undefined;
    const message = isJump ? illegalJump(details, why) : (why ?? error.message);
    const said = messages.editorError({ code, message, details });
    return isJump ? `${said} ${messages.editorJumpsStart}` : said;
  };
}
