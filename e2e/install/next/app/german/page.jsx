// Messages hold functions, so a client component imports them.
'use client';

import { PegSolitaire } from '@peg/react';
import { de } from '@peg/react/locales/de';

export default function Page() {
  return <PegSolitaire messages={de} />;
}
