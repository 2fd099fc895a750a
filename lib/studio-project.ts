import * as z from 'zod/mini';
import { STUDIO_PATH } from './paths';

const studioProject = z.object({
  embedded: z.boolean(),
  projectId: z.string(),
  dataset: z.string(),
  apiHost: z.optional(z.string()),
  storesLeads: z.optional(z.boolean()),
});

/** The dataset that a Studio edits. Our server writes it into the page, so that one build serves any settings. */
export type StudioProject = z.infer<typeof studioProject>;

/** What goes to the browser, which is none of the tokens kept beside these settings. */
export const writeProject = ({ embedded, projectId, dataset, apiHost, storesLeads }: StudioProject) =>
  encodeURIComponent(JSON.stringify({ embedded, projectId, dataset, apiHost, storesLeads }));

export const readProject = (written = '') => studioProject.parse(JSON.parse(decodeURIComponent(written)));

export const NEEDS_HOSTED_PROJECT = `Sanity's commands need SANITY_PROJECT_ID. For the embedded dataset, run "npm start" and open ${STUDIO_PATH}.`;
