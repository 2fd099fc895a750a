import { renderStudio } from 'sanity';
import { STUDIO_PATH } from '../lib/paths';
import { readProject } from '../lib/studio-project';
import { createStudioConfig } from './config';

const root = document.getElementById('sanity');
renderStudio(root, createStudioConfig(readProject(root?.dataset.project), location.origin), {
  basePath: STUDIO_PATH,
});
