import type { AnnouncementMessages } from './announcements.js';
import type { BoardMessages } from './board.js';
import type { BoardNameMessages } from './boardNames.js';
import type { ChooserMessages } from './chooser.js';
import type { CoachMessages } from './coach.js';
import type { CoachPanelMessages } from './coachPanels.js';
import type { ControlMessages } from './controls.js';
import type { CourseMessages } from './course.js';
import type { CupMessages } from './cup.js';
import type { DiagramMessages } from './diagram.js';
import type { EditorMessages } from './editor.js';
import type { FewestMovesMessages } from './fewestMoves.js';
import type { HistoryMessages } from './history.js';
import type { LanguageMessages } from './language.js';
import type { LessonMessages } from './lessons.js';
import type { MarkMessages } from './marks.js';
import type { MoveListMessages } from './moveList.js';
import type { NumberMessages } from './numbers.js';
import type { ReplayMessages } from './replay.js';
import type { ReverseMessages } from './reverse.js';
import type { ReviewMessages } from './review.js';
import type { RuleMessages } from './rules.js';
import type { SavingMessages } from './saving.js';
import type { ScreenMessages } from './screen.js';
import type { StartGuideMessages } from './startGuide.js';
import type { StatusMessages } from './status.js';
import type { TextErrorMessages } from './textErrors.js';
import type { ZoomMessages } from './zoom.js';

/**
 * Every visible or spoken string. One that holds a value is a function, so it can form plurals.
 * Later releases may add strings, so type a translation as `Partial<Messages>`.
 */
export type Messages = AnnouncementMessages &
  BoardMessages &
  BoardNameMessages &
  ChooserMessages &
  CoachMessages &
  CoachPanelMessages &
  ControlMessages &
  CourseMessages &
  CupMessages &
  DiagramMessages &
  EditorMessages &
  FewestMovesMessages &
  HistoryMessages &
  LanguageMessages &
  LessonMessages &
  MarkMessages &
  MoveListMessages &
  NumberMessages &
  ReplayMessages &
  ReverseMessages &
  ReviewMessages &
  RuleMessages &
  SavingMessages &
  ScreenMessages &
  StartGuideMessages &
  StatusMessages &
  TextErrorMessages &
  ZoomMessages;
