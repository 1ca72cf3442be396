export { courseIds, getLesson, lessonsOf, lessonToContinue } from './courses.js';
export { judgeLesson } from './judgeLesson.js';
export type * from './types.js';
