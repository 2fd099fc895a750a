import type { FeedSource } from '../../../lib/news-feeds';
import type { Failure } from './failure';
import type { Keys } from './keys';

export type ThreadSettings = {
  database: string;
  keys: Keys;
  news: { feeds: FeedSource[]; cooldownSeconds: number; siteUrl: string; ownOrigin: string };
};

type Headers = [string, string][];

export type Call = { method: string; path: string; headers: Headers; body: Uint8Array<ArrayBuffer> | null };
export type Reply = { status: number; headers: Headers; body: Uint8Array };

export type ToThread = { type: 'call'; id: number; call: Call } | { type: 'close' };
export type FromThread =
  | { type: 'reply'; id: number; reply: Reply }
  | { type: 'warning'; message: string; details: object }
  | { type: 'failure'; failure: Failure };
