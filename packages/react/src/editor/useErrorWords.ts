import { getBoard, type ErrorDetails, type PegError } from '@peg/core';
import { boardNameMessages } from '../messages/boardNames.js';
import { editorMessages } from '../messages/editor.js';
import { textErrorMessages, type NumberingKind } from '../messages/textErrors.js';
import { useMessages } from '../messages/useMessages.js';

type Wording = string | ((values: object) => string);

/** `no-jumps` is worded by `textNoJumps`. */
const keyOf = (cause: string): string =>
  `text-${cause}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Details hold lists only of texts, so core gives each stray symbol's place in lists beside it. */
function straysIn(details: ErrorDetails): object[] | undefined {
  const { odd, rows, cells } = details as Record<string, string[]>;
  return odd?.map((symbol, at) => ({ symbol, row: Number(rows[at]), cell: Number(cells[at]) }));
}

/** Words core's errors for a player from their details alone, since their messages are English. */
export function useErrorWords(): (error: PegError) => string {
  const messages = useMessages(editorMessages);
  const texts = useMessages(textErrorMessages);
  const { boardName } = useMessages(boardNameMessages);

  function boardInWords(id: string): object {
    const name = id.startsWith('custom-') ? undefined : boardName({ board: getBoard(id) });
    return { boardName: name, board: messages.editorBoardInError({ boardName: name }) };
  }

  function cause({ code, details }: PegError): string | undefined {
    const wordings = texts as unknown as Record<string, Wording | undefined>;
    // A damaged save may give the reason of a jump inside it, which is no help to a player.
    const byCode = code === 'illegal-jump' ? undefined : wordings[keyOf(code)];
    const wording = byCode ?? wordings[keyOf(`${details.reason}`)];
    if (typeof wording !== 'function') return wording;
    return wording({
      ...details,
      ...(details.board && boardInWords(`${details.board}`)),
      strays: straysIn(details),
    });
  }

  function illegalJump(error: PegError): string {
    const { jumpIndex, text, numbering } = error.details;
    const [kind, first] = `${numbering}`.split(/-(?=\d)/);
    const sentences = [
      texts.textIllegalJump({ number: Number(jumpIndex) + 1, text: text as string | undefined }),
      cause(error),
      numbering &&
        texts.textNumbering({
          kind: kind as NumberingKind,
          first: first ? Number(first) : undefined,
        }),
    ];
    return sentences.filter(Boolean).join(' ');
  }

  return (error) => {
    const { code, details } = error;
    const isJump = code === 'illegal-jump';
    const message = isJump ? illegalJump(error) : (cause(error) ?? texts.textUnreadable);
    const said = messages.editorError({ code, message, details });
    return isJump ? `${said} ${messages.editorJumpsStart}` : said;
  };
}
