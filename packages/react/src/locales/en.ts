import { announcementMessages } from '../messages/announcements.js';
import { boardMessages } from '../messages/board.js';
import { boardNameMessages } from '../messages/boardNames.js';
import { chooserMessages } from '../messages/chooser.js';
import { coachMessages } from '../messages/coach.js';
import { coachPanelMessages } from '../messages/coachPanels.js';
import { controlMessages } from '../messages/controls.js';
import { courseMessages } from '../messages/course.js';
import { cupMessages } from '../messages/cup.js';
import { diagramMessages } from '../messages/diagram.js';
import { editorMessages } from '../messages/editor.js';
import { fewestMovesMessages } from '../messages/fewestMoves.js';
import { historyMessages } from '../messages/history.js';
import { lessonMessages } from '../messages/lessons.js';
import { markMessages } from '../messages/marks.js';
import { moveListMessages } from '../messages/moveList.js';
import { numberMessages } from '../messages/numbers.js';
import { replayMessages } from '../messages/replay.js';
import { reverseMessages } from '../messages/reverse.js';
import { reviewMessages } from '../messages/review.js';
import { ruleMessages } from '../messages/rules.js';
import { savingMessages } from '../messages/saving.js';
import { screenMessages } from '../messages/screen.js';
import { startGuideMessages } from '../messages/startGuide.js';
import { statusMessages } from '../messages/status.js';
import { textErrorMessages } from '../messages/textErrors.js';
import { zoomMessages } from '../messages/zoom.js';
import type { Messages } from '../messages/Messages.js';

/** English: every default message. */
export const en: Messages = {
  lang: 'en',
  dir: 'ltr',
  ...announcementMessages,
  ...boardMessages,
  ...boardNameMessages,
  ...chooserMessages,
  ...coachMessages,
  ...coachPanelMessages,
  ...controlMessages,
  ...courseMessages,
  ...cupMessages,
  ...diagramMessages,
  ...editorMessages,
  ...fewestMovesMessages,
  ...historyMessages,
  ...lessonMessages,
  ...markMessages,
  ...moveListMessages,
  ...numberMessages,
  ...replayMessages,
  ...reverseMessages,
  ...reviewMessages,
  ...ruleMessages,
  ...savingMessages,
  ...screenMessages,
  ...startGuideMessages,
  ...statusMessages,
  ...textErrorMessages,
  ...zoomMessages,
};
