import { z } from 'zod';
import {
  DEFAULT_COOLDOWN_SECONDS,
  feedSources,
  isWebUrl,
  MAX_COOLDOWN_SECONDS,
} from '../../../lib/news-feeds.ts';

const SECONDS = `a whole number from 0 to ${MAX_COOLDOWN_SECONDS}`;
const ADDRESS = 'an http or https address';

/** Supabase gives a project's keys as a JSON object, by name. */
const namedKeys = z
  .string()
  .transform((json): unknown => JSON.parse(json))
  .pipe(z.record(z.string(), z.string()))
  .transform((keys) => Object.values(keys))
  .default([]);

const variables = z.object({
  SUPABASE_URL: z.string(ADDRESS),
  SUPABASE_PUBLISHABLE_KEYS: namedKeys,
  SUPABASE_SECRET_KEYS: namedKeys,
  // Older projects have only these two.
  SUPABASE_ANON_KEY: z.string().optional(),
  SUPABASE_SERVICE_ROLE_KEY: z.string().optional(),
  SITE_URL: z.string(ADDRESS).refine(isWebUrl, ADDRESS),
  NEWS_FEEDS: feedSources,
  NEWS_COOLDOWN_SECONDS: z.coerce
    .number(SECONDS)
    .int(SECONDS)
    .min(0, SECONDS)
    .max(MAX_COOLDOWN_SECONDS, SECONDS)
    .default(DEFAULT_COOLDOWN_SECONDS),
});

/** The function's secrets on hosted Supabase. An empty one counts as unset, and a wrong one throws with its name. */
export function readHostedSettings(read: (name: string) => string | undefined) {
  const given = variables.keyof().options.map((name) => [name, read(name)?.trim() || undefined]);
  const { data: env, error } = variables.safeParse(Object.fromEntries(given));
  if (error)
    throw new Error(
      error.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`).join('\n'),
    );

  const [secretKey = env.SUPABASE_SERVICE_ROLE_KEY] = env.SUPABASE_SECRET_KEYS;
  if (!secretKey) throw new Error('The project has no secret key. Create one under Settings, API Keys.');
  const legacyKeys = [env.SUPABASE_ANON_KEY, env.SUPABASE_SERVICE_ROLE_KEY].flatMap((key) => key ?? []);
  return {
    url: env.SUPABASE_URL,
    secretKey,
    acceptedKeys: [...env.SUPABASE_PUBLISHABLE_KEYS, ...env.SUPABASE_SECRET_KEYS, ...legacyKeys],
    siteUrl: env.SITE_URL,
    feeds: env.NEWS_FEEDS,
    cooldownSeconds: env.NEWS_COOLDOWN_SECONDS,
  };
}
