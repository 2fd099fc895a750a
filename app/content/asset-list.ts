import { defineQuery } from 'groq';

/** The id of every image and file. One list costs a hosted dataset far fewer requests than asking after each. */
export const assetListQuery = defineQuery(`*[_type in ["sanity.imageAsset", "sanity.fileAsset"]]._id`);
