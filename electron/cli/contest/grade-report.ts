import { htmlTable, type Column } from './columns.ts'
import { causeOf } from './contest.ts'
import { passedOverHtml } from './credits.ts'
import { chartCell, chartTable, html, page, stories, type Html, type Story } from './html.ts'
import type { Round } from './job.ts'
import { marksOf, showingOf, type Graded, type Grades } from './marks.ts'

/** Where nobody can pass, as in a game with no end, the colour follows the score. */
function chart({ levels, submissions }: Grades): Html {
  const byPasses = submissions.some(({ marks }) => marks.passes > 0)
  const bestScore = Math.max(
    1,
    ...submissions.flatMap((graded) => graded.levels.map((rounds) => marksOf(rounds).score)),
  )
  function cell(rounds: readonly Round[]): Html {
    const { passes, failures, score, left } = marksOf(rounds)
    if (rounds.length === 0) return html`<td></td>`
    const remains = Object.entries(left).find(([, count]) => count > 0)
    const note =
      failures > 0 ? `${failures} failed` : remains && `${Number(remains[1].toFixed(1))} ${remains[0]} left`
    return byPasses
      ? chartCell(passes / rounds.length, `${passes}/${rounds.length}`, note)
      : chartCell(Math.max(0, score) / bestScore, score.toFixed(0), note)
  }
  const heads = levels.map((level) => (level === undefined ? 'All rounds' : `Level ${level}`))
  const rows = submissions.map((graded, anchor) => ({
    name: graded.label,
    anchor,
    cells: graded.levels.map(cell),
  }))
  return html`<h2>${byPasses ? 'Passes' : 'Mean score'} by level</h2>
    ${chartTable('chart', heads, rows)}`
}

function storyOf(level: string | undefined, round: Round): Story {
  const showing = showingOf(round)
  const { seed, status } = round.result
  const loss = showing.hasForfeited ? 'Failed' : status === 'GAME_ALIVE' ? 'Unfinished' : 'Lost'
  return {
    where: level === undefined ? `Seed ${seed}` : `Level ${level}, seed ${seed}`,
    verdict: showing.hasWon ? 'Passed' : loss,
    cause: causeOf(showing),
    showing,
    round,
  }
}

export function gradeReport(grades: Grades, columns: readonly Column<Graded>[], file: string): string {
  const bots = grades.submissions.map((graded, index) => {
    const { levels, marks } = graded
    const rounds = levels.flatMap((own, level) => own.map((round) => storyOf(grades.levels[level], round)))
    return stories(graded, index, `passed ${marks.passes} of ${marks.rounds}`, rounds, file)
  })
  return page(
    'Grades',
    grades,
    html`${chart(grades)}
      <h2>Totals</h2>
      ${htmlTable(columns, grades.submissions)}
      <p class="note">
        The score, the frames and what was left are means over the rounds. Thinking is the mean time for one
        move.
      </p>
      ${passedOverHtml(grades.submissions)}
      <h2>Every round</h2>
      ${bots}`,
  )
}
