export const MAX_TABLE_ROWS = 60;
export const MAX_TABLE_COLUMNS = 8;
export const MAX_CELL_LENGTH = 2000;

/**
 * A cell never moves in its row's `cells`, so that what one editor types lands in the right place while another adds
 * or removes a column. `columnOrder` lists the places that are shown, from the left. Without it, all are, in order.
 */
export type StoredTable = { rows?: { _key: string; cells?: string[] }[]; columnOrder?: number[] };

export function columnsOf({ rows, columnOrder }: StoredTable): number[] {
  const length = Math.max(0, ...(rows ?? []).map(({ cells }) => cells?.length ?? 0));
  return columnOrder ?? Array.from({ length }, (_, place) => place);
}

/** The cells as they are shown. */
export function tableRows(table: StoredTable | null | undefined): string[][] {
  if (!table?.rows) return [];
  const columns = columnsOf(table);
  return table.rows.map(({ cells }) => columns.map((place) => cells?.[place] ?? ''));
}
