/** Problems that looked dull, or broke the rise of their collection. Each gives way to the next. */
export const DROPPED: readonly string[] = [
  '26qicnnu',
  '40f3f75m',
  '4jz6ckkr',
  '4nm2sq4t',
  '7g6zzavx',
  '7ogp1f3u',
  '82todgud',
  '9maa1xkq',
  'ad2eh1gr',
  'im8j3hv1',
  'm5qt65sf',
  's18ufhbv',
  's41wywbl',
  't6er4lpu',
  'tb2gcvv3',
  'x8qzfcc4',
  'yyvml2a2',
  'zetrlxy8',
];

/** Dull problems whose places stay empty, as the first choice there was dropped too. */
export const LEFT_OUT: readonly string[] = [
  '2hxmlu2x',
  'fw344pxr',
  'hutnevzk',
  'i838j6qu',
  'xxhrjgd1',
];
