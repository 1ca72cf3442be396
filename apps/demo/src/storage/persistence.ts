// A browser may clear a site's storage to make room, and Safari does so after seven days of use
// without a visit. Storage that has been made persistent is spared.

let asked = false;

/** Asks once a visit. Firefox puts the question to the player, so wait until they have played. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  // Pages served over plain HTTP have no `navigator.storage`.
  navigator.storage?.persist?.().catch(() => undefined);
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
