import { createClient } from '@supabase/supabase-js';
import { createHandler } from './handler.ts';
import { readHostedSettings } from './hosted-settings.ts';

const { url, secretKey, ...settings } = readHostedSettings((name) => Deno.env.get(name));

Deno.serve(
  createHandler({
    ...settings,
    database: createClient(url, secretKey, { auth: { persistSession: false, autoRefreshToken: false } }),
    warn: (message, details) => console.warn(JSON.stringify({ message, ...details })),
  }),
);
