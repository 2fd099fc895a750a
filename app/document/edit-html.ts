export type Edit = [written: string, wanted: string];

/** Changes what Remix and React wrote. It throws if a text is not there, as may happen after an upgrade. */
export function editHtml(html: string, edits: Edit[]): string {
  return edits.reduce((edited, [written, wanted]) => {
    if (!edited.includes(written))
      throw new Error(`The page cannot be edited: Remix no longer writes ${written}`);
    return edited.replaceAll(written, () => wanted);
  }, html);
}
