import { link } from '../../content/fragments';

export const callToAction = `_type == "callToAction" => { actions[]${link}, showPhone }`;
