// Where a linked game is played, and whose its jumps are.
import { linesOf, sameProblem, seek, withAuthor, withoutAuthorship, type Game } from '@peg/core';
import { addDays, hasBegun, isDate, today } from '../daily/calendar.ts';
import { dailyPlace, recipeFor } from '../daily/schedule.ts';
import { hrefOf, hrefOfGame } from '../routing/routes.ts';
import { everyKept, joined, readKept, saveKept } from '../storage/games.ts';
import { isOwn, readResults, resultsOfLine } from '../storage/results.ts';
import { openKeptGame, type Place } from './keeping.ts';

/** The address of a game for others to open. Its record of authors and help stays here. */
export function linkTo(game: Game, daily?: string | null): string {
  return hrefOfGame(withoutAuthorship(game), daily);
}

/** A link's jumps are someone else's, unless its one line is among the player's results. */
export function asReceived(game: Game): Game {
  const [result] = linesOf(game).length === 1 ? resultsOfLine(game) : [];
  return result ? seek(result.game, game.cursor) : withAuthor(game, 'link');
}

/** The daily puzzle that a game sets. Older links name no date, so the likely dates are tried. */
async function dailyOf(game: Game, claimed?: string): Promise<Place | undefined> {
  const { board, pegs } = game.start;
  if (game.direction || pegs.length >= board.holes.length - 1) return undefined;
  const isThis = (record: { game: Game }): boolean => sameProblem(record.game, game);
  const results = readResults().filter(isThis);
  const kept = everyKept().filter(isThis);
  const dates = new Set([
    claimed,
    ...results.map(({ daily }) => daily),
    ...kept.map(({ href }) => href.replace(hrefOf('daily', ''), '')),
    ...Array.from({ length: 7 }, (_, days) => addDays(today(), -days)),
  ]);
  for (const date of dates) {
    if (!date || !isDate(date) || !hasBegun(date) || recipeFor(date).board !== board.id) continue;
    const place = await dailyPlace(date);
    if (sameProblem(place.fresh, game)) return place;
  }
  return undefined;
}

/** Where a link leads. A daily puzzle is played at its own address, however it was reached. */
export async function placeOfLink(text: string, game: Game, daily?: string): Promise<Place> {
  return (await dailyOf(game, daily)) ?? { href: hrefOf('game', text), fresh: asReceived(game) };
}

/** Brings a link's game to the place that `placeOfLink` gave. */
export function arrive(place: Place, text: string, game: Game): void {
  const kept = readKept(hrefOf('game', text));
  if (place.daily) {
    const { show } = openKeptGame(place);
    // Version 1 of the site kept play on a daily puzzle's link at the link's address.
    if (kept) show(kept.game);
    if (game.jumps.length > 0) show(asReceived(game));
  } else if (kept && isOwn(place.fresh) && !isOwn(kept.game)) {
    // It also took the player's own result for someone else's.
    saveKept(place.href, { ...kept, game: joined(kept.game, place.fresh) ?? kept.game });
  }
}

/** Sets out the editor's position to be played, and gives its address. */
export function setOut(game: Game): string {
  const href = linkTo(game);
  const fresh = asReceived(game);
  openKeptGame({ href, fresh }).show(fresh);
  return href;
}
