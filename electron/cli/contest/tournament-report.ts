import { htmlTable, type Column } from './columns.ts'
import { causeOf } from './contest.ts'
import { passedOverHtml } from './credits.ts'
import { chartCell, chartTable, html, page, rowHead, stories, type Html, type Story } from './html.ts'
import { countOf, hasPlayed, type Bout, type Placing } from './standings.ts'

interface Tournament {
  heading: string
  caveat?: string
  standings: readonly Placing[]
}

const VERDICTS = { wins: 'Won', draws: 'Drawn', losses: 'Lost' }

function ratingChart(standings: readonly Placing[]): Html {
  const low = Math.min(...standings.map(({ rating, uncertainty }) => rating - uncertainty))
  const high = Math.max(...standings.map(({ rating, uncertainty }) => rating + uncertainty))
  const percent = (length: number): string => `${((100 * length) / (high - low)).toFixed(1)}%`
  const rows = standings.map(
    ({ label, index, rating, uncertainty }) =>
      html`<tr>
        ${rowHead(label, index)}
        <td class="right">${rating.toFixed(1)} ± ${uncertainty.toFixed(1)}</td>
        <td class="track">
          <span
            style="margin-left: ${percent(rating - uncertainty - low)}; width: ${percent(2 * uncertainty)}"
          ></span>
        </td>
      </tr>`,
  )
  return html`<table class="ratings">
    <tbody>
      ${rows}
    </tbody>
  </table>`
}

function headToHead(standings: readonly Placing[]): Html {
  function cell({ bouts }: Placing, { index }: Placing): Html {
    const met = bouts.filter(({ rival }) => rival === index)
    if (met.length === 0) return html`<td></td>`
    const [wins, draws] = [countOf(met, 'wins'), countOf(met, 'draws')]
    return chartCell(
      (wins + draws / 2) / met.length,
      `${wins}–${countOf(met, 'losses')}`,
      draws > 0 ? `${draws} drawn` : undefined,
    )
  }
  const heads = standings.map(({ label }) => html`<span><bdi>${label}</bdi></span>`)
  const rows = standings.map((own) => ({
    name: own.label,
    anchor: own.index,
    cells: standings.map((rival) => cell(own, rival)),
  }))
  return chartTable('chart pairs', heads, rows)
}

export function tournamentReport(
  tournament: Tournament,
  columns: readonly Column<Placing>[],
  file: string,
): string {
  const { standings } = tournament
  const names = new Map(standings.map(({ index, label }) => [index, label]))
  function storyOf({ rival, outcome, showing, seat, round }: Bout): Story {
    const isWalkover = outcome === 'wins' && round.seats.some(({ hasForfeited }) => hasForfeited)
    return {
      where: `${seat + 1}P against ${names.get(rival)}, seed ${round.result.seed}`,
      verdict: showing.hasForfeited ? 'Forfeited' : VERDICTS[outcome],
      cause: isWalkover ? 'its rival forfeited' : outcome === 'wins' ? undefined : causeOf(showing),
      showing,
      round,
    }
  }
  const bots = standings.map((placing) => {
    const { index, wins, bouts } = placing
    const byRival = bouts.toSorted((first, second) => first.rival - second.rival)
    return stories(placing, index, `won ${wins} of ${bouts.length}`, byRival.map(storyOf), file)
  })
  return page(
    'Tournament',
    tournament,
    html`<h2>Ratings</h2>
      ${ratingChart(standings.filter(hasPlayed))}
      <p class="note">
        Everyone starts at 25. A bar reaches one standard deviation each way: where two overlap, play more
        rounds before you trust their order.
      </p>
      <h2>Head to head</h2>
      ${headToHead(standings)}
      <p class="note">The wins and losses of the row's bot against the column's.</p>
      <h2>Totals</h2>
      ${htmlTable(columns, standings)} ${passedOverHtml(standings)}
      <h2>Every match</h2>
      ${bots}`,
  )
}
