import { button, clickJumps, expect, open, test } from './helpers.ts';

test('a course renders on the server, and goes on where it was left', async ({ page }) => {
  await open(page, 'course', { storageKey: 'lessons' }, { server: true });
  await clickJumps(page, 'c4-e4', 'f4-d4', 'd5-d3', 'd2-d4');
  await button(page, 'Next lesson').press('Enter');
  await expect(button(page, 'Show me a jump')).toBeFocused();
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Lesson' })).toHaveValue('three-removal');
  await clickJumps(page, 'b4-d4');
  await expect(page.getByRole('status')).toContainText('In:');
});
