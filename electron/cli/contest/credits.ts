// Says in each kind of output which script played, and which were passed over.
import { table } from '../terminal.ts'
import { htmlTable, type Column } from './columns.ts'
import { briefFailure } from './contest.ts'
import { html, type Html } from './html.ts'
import type { Credit } from './marks.ts'

export const SCRIPT_COLUMN: Column<Credit> = { title: 'Script', value: ({ script }) => script }

export const PASSED_OVER_COLUMN: Column<Credit> = {
  title: 'Passed over',
  value: ({ passedOver }) => passedOver.map(({ script }) => script).join('; '),
}

export function creditKeys({ name, script, passedOver }: Credit): object {
  return { bot: name, script: script ?? null, passed_over: passedOver.map((other) => other.script) }
}

function passedOverRows(credits: readonly Credit[]): string[][] {
  return credits.flatMap(({ label, passedOver }) =>
    passedOver.map(({ script, marks, failure }) => {
      if (!marks) return [label, script, 'not tried']
      const failed = failure ? `; in ${marks.failures} of them it ${briefFailure(failure)}` : ''
      return [
        label,
        script,
        `passed ${marks.passes} of ${marks.rounds}, score ${marks.score.toFixed(1)}${failed}`,
      ]
    }),
  )
}

export function passedOverText(credits: readonly Credit[]): string {
  const rows = passedOverRows(credits)
  return rows.length === 0 ? '' : `\n\nScripts passed over\n${table(rows, ['left', 'left', 'left'])}`
}

export function passedOverHtml(credits: readonly Credit[]): Html | undefined {
  const rows = passedOverRows(credits)
  if (rows.length === 0) return undefined
  const columns = ['Bot', 'Script', 'How it did'].map((title, index) => ({
    title,
    value: (row: string[]) => row[index],
  }))
  return html`<h2>Scripts passed over</h2>
    ${htmlTable(columns, rows)}
    <p class="note">
      A script that --script names comes first, and then one called ml_play. Otherwise all are tried, and the
      best stands.
    </p>`
}
