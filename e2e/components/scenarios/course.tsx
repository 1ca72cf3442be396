import { PegCourse, type PegCourseProps } from '@peg/react';

export default function Course(props: PegCourseProps) {
  return <PegCourse {...props} />;
}
