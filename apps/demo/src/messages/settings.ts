/** The Settings page, and a game's sheet of settings. */
export const settings = {
  title: 'Settings',
  lead: 'Set the table as you like it.',
  language: 'Language',
  browserLanguage: 'Same as the browser',
  languageFailed: 'The language could not be loaded. Check your connection, then reload.',
  theme: 'Theme',
  themes: { wood: 'Wood', marble: 'Marble', plain: 'Plain' },
  scheme: 'Light or dark',
  schemes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
  whilePlaying: 'While you play',
  switches: {
    sound: 'Play sounds',
    vibration: 'Vibrate, on a device that can',
    jumpRuns: 'Keep the peg in hand for a run of jumps',
    timer: 'Show a timer',
    holeNames: 'Show the names of the holes',
    coach: 'Let the coach say whether I can still win',
  },
  more: 'Export, import and install',

  installTitle: 'Take it with you',
  installLead:
    'After one visit the whole site works offline, solver included. To keep it as an app, choose Install or Add to Home Screen in your browser’s menu.',
  install: 'Install the app',
  setAsideTitle: 'Data set aside',
  setAsideLead: 'These records could not be read. They are kept as they were found.',
};
