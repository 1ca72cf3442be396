/** The Developers page. Code, and the names in it, are the same in every language. */
export const developers = {
  title: 'Put it in your own page',
  lead: 'This site is built from two packages: React components, and a core that runs anywhere.',
  preview: 'Preview',
  component: 'Component',
  board: 'Board',
  scheme: 'Colour scheme',
  options: 'Options',
  holeNames: 'Name the holes',
  saved: 'Save the game',
  readOnly: 'Read only',
  controls: 'Controls',
  variants: 'Offer the player',
  copyCode: 'Copy code',
  solverCode: 'The solver, without React',
  storybookTitle: 'Every state, every prop',
  storybookLead:
    'Storybook has each component on its own, with controls and reference pages. The project’s README says how to install the packages.',
  openStorybook: 'Open Storybook',
};
