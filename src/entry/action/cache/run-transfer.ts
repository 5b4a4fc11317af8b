import { restoreCache, saveCache } from '@actions/cache';
import { sendMessage } from 'execa';
import { ARCHIVE_NAME, transferSchema } from './transfer-request.js';

/** The client retries a failing service for half a minute, and waits longer for a silent one. */
const MAX_LOOKUP_MS = 10_000;

/** Makes one transfer, and sends its entry's key to the parent. It exits with 1 if it fails. */
export async function runTransfer(request: string): Promise<number> {
  const { direction, key } = transferSchema.parse(JSON.parse(request));
  const transfer = direction === 'download' ? download : upload;
  return (await transfer(key)) ? 0 : 1;
}

async function download(prefix: string): Promise<boolean> {
  const timer = setTimeout(() => process.exit(1), MAX_LOOKUP_MS);
  const key = await restoreCache([ARCHIVE_NAME], prefix, [prefix], { lookupOnly: true });
  clearTimeout(timer);
  if (!key) return true;
  const restored = await restoreCache([ARCHIVE_NAME], key);
  if (restored) await sendMessage(restored);
  return restored !== undefined;
}

async function upload(key: string): Promise<boolean> {
  return (await saveCache([ARCHIVE_NAME], key)) !== -1;
}
