import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterEach, expect } from 'vitest';
import { textsUnsafeToTranslate } from './translation.js';

// The solver is compiled on first use, which takes seconds on a busy machine.
configure({ asyncUtilTimeout: 20_000 });

// Whatever any test leaves on the page must be safe to translate.
afterEach(() => {
  const unsafe = typeof document === 'undefined' ? [] : textsUnsafeToTranslate(document);
  cleanup();
  expect(unsafe, 'text that is not the only child of its element').toEqual([]);
});
