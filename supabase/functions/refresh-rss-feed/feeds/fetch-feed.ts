import { download, type DownloadOptions, type Validators } from './download.ts';
import { FeedError } from './feed-error.ts';
import { isHttp, parseUrl } from './links.ts';
import { oneLine, shorten } from './plain-text.ts';
import { readFeed, type FeedItem } from './read-feed.ts';

export type { FeedItem, Validators };
type FeedResult =
  | { status: 'read'; source: string; items: FeedItem[]; validators: Validators }
  | { status: 'unchanged' }
  | { status: 'failed'; error: string };

const MAX_ERROR_LENGTH = 200;

/** Node's `fetch` says only "fetch failed" and keeps the reason in `cause`. */
function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner ? rootCause(inner) : error.message;
}

function explain(error: unknown): string {
  if (error instanceof FeedError) return error.message;
  // Deno quotes the address, whose query may hold a key.
  return `The feed could not be read: ${rootCause(error).replace(/https?:\/\/[^\s)]+/g, 'its address')}`;
}

/** Fetches and reads one feed, and never rejects. A `url` that starts with `/` is on `siteUrl`. */
export async function fetchFeed(url: string, options: DownloadOptions): Promise<FeedResult> {
  try {
    const address = parseUrl(url, url.startsWith('/') ? options.siteUrl : undefined);
    if (!address || !isHttp(address)) {
      throw new FeedError('The address must be an http or https URL, or a path that starts with "/".');
    }
    const answer = await download(address, options);
    if (!answer) return { status: 'unchanged' };
    return { status: 'read', ...readFeed(answer), validators: answer.validators };
  } catch (error) {
    return { status: 'failed', error: shorten(oneLine(explain(error)), MAX_ERROR_LENGTH) };
  }
}
