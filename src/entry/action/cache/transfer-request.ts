import { z } from 'zod';

/** The only file that is sent or received, in the transfer's working folder. */
export const ARCHIVE_NAME = 'archive.tar';

/** `codecraft action` makes this transfer, and nothing else, if `CODECRAFT_CACHE_TRANSFER` has one. */
export const transferSchema = z.object({
  direction: z.enum(['download', 'upload']),
  /** A download takes the newest entry whose key starts with this. */
  key: z.string(),
});

export type TransferRequest = z.output<typeof transferSchema>;
