import { defineCliConfig } from 'sanity/cli';
import type { UserConfig } from 'vite';
import { getSettings } from './app/settings.server';
import { TYPEGEN } from './scripts/typegen-config';
import { NEEDS_HOSTED_PROJECT, writeProject } from './studio/project';

const { sanity, siteUrl } = getSettings();

// Sanity's commands hand sanity.config.ts only the variables with this prefix.
process.env.SANITY_STUDIO_PROJECT = writeProject(sanity);
process.env.SANITY_STUDIO_SITE_URL = siteUrl;

export default defineCliConfig({
  api: sanity.embedded ? undefined : { projectId: sanity.projectId, dataset: sanity.dataset },
  deployment: { autoUpdates: false },
  // For scripts/typegen.ts, which extracts the schema first: Sanity's own command for that needs a hosted project.
  typegen: TYPEGEN,
  vite(config: UserConfig) {
    if (sanity.embedded) throw new Error(NEEDS_HOSTED_PROJECT);
    return { ...config, publicDir: false };
  },
});
