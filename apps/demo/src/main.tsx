import '@peg/react/styles.css';
import './styles/site.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { followAppearance } from './site/appearance.ts';
import { followLanguage } from './site/language.ts';
import { workOffline } from './site/offline.ts';

followAppearance();
if (import.meta.env.PROD) workOffline();

// Nothing is drawn until the language is here, so that no English shows first.
void followLanguage().then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);
