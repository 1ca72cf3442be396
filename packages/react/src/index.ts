'use client';

export type { Messages } from './messages/Messages.js';
export { boardTitle } from './messages/boardNames.js';
export { createFormats, type Formats, type PluralForms } from './messages/formats.js';

export type { SearchLimits } from './search/limits.js';
export { useSearch, type SearchState, type UseSearchOptions } from './search/useSearch.js';

export { usePegStore, usePosition } from './store/usePegStore.js';
export { createPegStore, type PegStoreOptions } from './store/createPegStore.js';
export type { GameProps } from './provider/gameProps.js';
export { PegProvider, type PegProviderProps } from './provider/PegProvider.js';
export { createSaveSlot, type SaveSlot, type SaveSlotOptions } from './saving/SaveSlot.js';
export type { StorageProblem } from './store/StorageProblem.js';
export type {
  GameChange,
  GameChangeCause,
  PegState,
  PegStore,
  Playback,
  SearchOutcome,
} from './store/state.js';

export type { PartProps } from './ui/Part.js';
export { useMarks } from './ui/useMarks.js';

export type { HoleFacts, RenderHole } from './drawing/Holes.js';
export type { PegFacts, RenderPeg } from './drawing/Pegs.js';
export type { BadgeSign, Mark, MarkTone } from './store/Mark.js';
export { PegDiagram, type PegDiagramProps } from './diagram/PegDiagram.js';

export { PegBoard, type PegBoardProps } from './board/PegBoard.js';
export { PegCup, type PegCupProps } from './cup/PegCup.js';
export type { ControlName, VariantName } from './controls/controlOptions.js';
export { ControlPanel, type ControlPanelProps } from './controls/ControlPanel.js';
export { GameMessage } from './controls/GameMessage.js';

export { BackToMyGame } from './history/BackToMyGame.js';
export { MoveList, type MoveListProps } from './history/MoveList.js';
export { PegReplay, type PegReplayProps } from './replay/PegReplay.js';

export { Coach } from './coach/Coach.js';
export { useAnalysis, type GameAnalysis } from './coach/useAnalysis.js';
export { GameReview } from './coach/GameReview.js';
export { MoveCount } from './coach/MoveCount.js';
export { StartGuide } from './coach/StartGuide.js';

export type { CourseLessonId } from './messages/course.js';
export type { LessonName } from './messages/lessons.js';
export { lessonTitle } from './lessons/lessonWords.js';
export { PegCourse, type PegCourseProps } from './lessons/PegCourse.js';
export { PegLesson, type PegLessonProps } from './lessons/PegLesson.js';
export { PurgeLesson, type PurgeLessonProps } from './lessons/PurgeLesson.js';
export type { LessonDone } from './lessons/useLessonsDone.js';

export { PegEditor, type PegEditorProps } from './editor/PegEditor.js';
export type { EditorHistory } from './editor/useDraft.js';

export type { Sheet } from './controls/Sheets.js';
export { PegSolitaire, type PanelName, type PegSolitaireProps } from './solitaire/PegSolitaire.js';
