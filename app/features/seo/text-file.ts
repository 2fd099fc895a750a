import { CACHE, cacheHeaders } from '../../../lib/cache-policies';

/** A file that follows the content, and is the same for everyone, editors included. */
export function textFile(text: string, type: string, headers: Record<string, string> = {}): Response {
  return new Response(text, {
    headers: { 'Content-Type': `${type}; charset=utf-8`, ...cacheHeaders(CACHE.content), ...headers },
  });
}
