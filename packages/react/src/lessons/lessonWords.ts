import { getLesson, type LessonId } from '@peg/core';
import { courseMessages, type CourseMessages } from '../messages/course.js';
import { lessonMessages, type LessonMessages, type LessonName } from '../messages/lessons.js';
import type { Messages } from '../messages/Messages.js';
import { numberMessages, type NumberMessages } from '../messages/numbers.js';
import { useMessages } from '../messages/useMessages.js';
import { withOverrides } from '../messages/withOverrides.js';

export type Words = LessonMessages & CourseMessages & NumberMessages;

export function useWords(): Words {
  return {
    ...useMessages(lessonMessages),
    ...useMessages(courseMessages),
    ...useMessages(numberMessages),
  };
}

export const isPurge = (id: LessonId): id is LessonName => getLesson(id).course === 'purges';

/** The purges have messages of their own, so that a translation of `<PurgeLesson>` stays whole. */
export function textsOf(
  lesson: LessonId,
  words: LessonMessages & CourseMessages,
): { title: string; intro: string; done: string } {
  return isPurge(lesson)
    ? {
        title: words.lessonTitle({ lesson }),
        intro: words.lessonIntro({ lesson }),
        done: words.lessonDone({ lesson }),
      }
    : {
        title: words.courseLessonTitle({ lesson }),
        intro: words.courseLessonIntro({ lesson }),
        done: words.courseLessonDone({ lesson }),
      };
}

/** A lesson's title, such as "The 3-removal", for a list of your own. */
export function lessonTitle(lesson: LessonId, messages?: Partial<Messages>): string {
  return textsOf(lesson, withOverrides({ ...lessonMessages, ...courseMessages }, messages)).title;
}
