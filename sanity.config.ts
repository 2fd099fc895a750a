// For Sanity's own commands, on a hosted project. The Studio that the site serves starts at studio/main.ts.
import { NEEDS_HOSTED_PROJECT, readProject } from './lib/studio-project';
import { createStudioConfig } from './studio/config';

const project = readProject(process.env.SANITY_STUDIO_PROJECT);
if (project.embedded) throw new Error(NEEDS_HOSTED_PROJECT);

export default createStudioConfig(project, process.env.SANITY_STUDIO_SITE_URL ?? '');
