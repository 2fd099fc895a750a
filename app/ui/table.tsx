/**
 * The first row is the header and the first column names each row.
 * On a phone each row becomes a block, whose cells repeat their column's name.
 */
export function Table({ rows, name }: { rows: string[][]; name?: string | null }) {
  const [header, ...body] = rows;
  if (!header) return null;
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.length)) }, (_, index) => index);

  return (
    <div
      role="group"
      aria-label={name ?? `Tabela: ${header.join(', ')}`}
      tabIndex={0}
      className="rich-block card relative overflow-x-auto"
    >
      <table className="w-full text-left text-sm max-sm:block">
        <thead className="border-line max-sm:sr-only sm:border-b">
          <tr>
            {columns.map((column) => (
              <Header key={column} text={header[column]} />
            ))}
          </tr>
        </thead>
        <tbody className="divide-y divide-line max-sm:block">
          {body.map((row, index) => (
            <tr
              key={index}
              className="align-top max-sm:grid max-sm:gap-3 max-sm:p-5 sm:*:min-w-32 sm:*:p-4 md:*:px-6"
            >
              <th scope="row" className="font-semibold text-strong max-sm:text-base">
                {row[0]}
              </th>
              {columns.slice(1).map((column) => (
                <td key={column} className={row[column] ? 'text-quiet' : 'max-sm:hidden'}>
                  <span aria-hidden className="label block text-[0.75rem] text-accent sm:hidden">
                    {header[column]}
                  </span>
                  {row[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Header({ text }: { text: string | undefined }) {
  if (!text) return <td />;
  return (
    <th scope="col" className="label px-4 py-4 align-bottom text-accent md:px-6">
      {text}
    </th>
  );
}
