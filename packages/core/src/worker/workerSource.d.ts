/** `program.ts` and the searches, bundled into one script by tooling/bundleWorker.ts. */
export const workerSource: string;
