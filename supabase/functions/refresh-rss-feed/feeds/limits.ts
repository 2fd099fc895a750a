/** Covers connecting, every redirect and the whole body. */
export const DEADLINE_MS = 8000;
export const MAX_REDIRECTS = 5;
/** Counted after decompression. */
export const MAX_FEED_MEGABYTES = 4;
export const MAX_VALIDATOR_LENGTH = 200;

// An Edge Function has two seconds of processor time for all feeds, so each stage bounds its work.
export const MAX_TAGS = 100_000;
const MAX_ENTRIES_READ = 500;
export const MAX_FIELDS_PER_ENTRY = 24;
export const MAX_FIELD_LENGTH = 8000;

export const MAX_ITEMS = 50;
export const MAX_LINK_BYTES = 2000;
export const MAX_TITLE_LENGTH = 200;
export const MAX_SUMMARY_LENGTH = 280;
export const MAX_SOURCE_LENGTH = 80;

/** A long feed has its newest entries at one end, and which end depends on the publisher. */
export function bothEnds<Entry>(entries: Entry[]): Entry[] {
  const half = MAX_ENTRIES_READ / 2;
  return entries.length > MAX_ENTRIES_READ ? [...entries.slice(0, half), ...entries.slice(-half)] : entries;
}
