// One list of columns makes a contest's table for the terminal, for a spreadsheet and for the report.
import { asCsv, asText } from '#shared/data/csv.ts'
import { table } from '../terminal.ts'
import { html, type Html } from './html.ts'

export interface Column<Row> {
  title: string
  /** Decimals, in a column of numbers. */
  digits?: number
  value(row: Row): string | number | undefined
}

/** Leaves the numbers out for those who never played, as after Ctrl+C: a 0 would look like a grade. */
export function blankUnless<Row>(
  hasPlayed: (row: Row) => boolean,
  columns: readonly Column<Row>[],
): Column<Row>[] {
  return columns.map((column) =>
    column.digits === undefined
      ? column
      : { ...column, value: (row) => (hasPlayed(row) ? column.value(row) : undefined) },
  )
}

function shown<Row>(column: Column<Row>, row: Row): string {
  const value = column.value(row)
  return typeof value === 'number' ? value.toFixed(column.digits) : (value ?? '-')
}

const sideOf = ({ digits }: { digits?: number }): 'left' | 'right' =>
  digits === undefined ? 'left' : 'right'

export function textTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const cells = rows.map((row) => columns.map((column) => shown(column, row)))
  return table([columns.map(({ title }) => title), ...cells], columns.map(sideOf))
}

export function csvTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const cell = (column: Column<Row>, row: Row): string | number | undefined => {
    const value = column.value(row)
    return typeof value === 'string' ? asText(value) : value && Number(value.toFixed(column.digits))
  }
  return asCsv(
    columns.map(({ title }) => title.toLowerCase().replaceAll(' ', '_')),
    rows.map((row) => columns.map((column) => cell(column, row))),
  )
}

export function htmlTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): Html {
  const head = columns.map((column) => html`<th scope="col" class="${sideOf(column)}">${column.title}</th>`)
  const cells = (row: Row): Html[] =>
    columns.map((column) => html`<td class="${sideOf(column)}">${shown(column, row)}</td>`)
  return html`<div class="scroll">
    <table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr>
              ${cells(row)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`
}
