// Who takes part in a contest, and which of a student's scripts stands for them.
import { at } from '#shared/engine/basics.ts'
import { builtinSeat } from '#shared/engine/bots.ts'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { builtinNamed, distinctName, isBuiltin, pythonFinder, scriptSource, sourceOf } from '../lineup.ts'
import type { ContestFlags } from './flags.ts'
import type { Entrant, Round } from './job.ts'
import { marksOf, showingOf, type Credit } from './marks.ts'
import { labelsOf, uniqueNames } from './names.ts'
import { findSubmissions } from './submissions.ts'

/** One row of the results. */
export interface Contestant {
  /** For JSON: the name of its file or folder. */
  name: string
  /** For people: no two look the same. */
  label: string
  /** One for each script that may be its bot, and at least one. */
  candidates: Entrant[]
  /** Its scripts that do not play. */
  untried: string[]
}

type Unseated = Omit<Entrant, 'name' | 'seat'> & Partial<Entrant>

export function builtinEntrant(game: Game, entrant: string): Entrant {
  const bot = builtinNamed(game, entrant)
  return { name: `builtin:${bot}`, seat: builtinSeat(bot) }
}

/** The submissions, and then those that -i names. */
export async function findContestants(game: Game, flags: ContestFlags): Promise<Contestant[]> {
  const { bots, inputScript = [] } = flags
  if (bots === undefined && inputScript.length === 0)
    throw new InputError('Name the folder of submissions with --bots DIR.')
  if (inputScript.includes('human')) throw new InputError('Only bots can be graded, or play in a tournament.')
  const pythonFor = pythonFinder(flags)
  const found: { name: string; candidates: Unseated[]; untried?: string[] }[] = []

  const submissions = bots === undefined ? [] : await findSubmissions(game, bots, flags)
  for (const { name, scripts, untried, belongings } of submissions) {
    const candidates = await Promise.all(
      scripts.map(async ({ name: script, file, cwd }) => ({
        script,
        belongings,
        source: await scriptSource(name, file, cwd, pythonFor),
      })),
    )
    found.push({ name, untried, candidates: candidates.length > 0 ? candidates : [{}] })
  }
  const typed = inputScript.filter((entrant) => !isBuiltin(entrant))
  const sources = await Promise.all(typed.map((entrant) => sourceOf(game, entrant, flags, pythonFor)))
  for (const [index, source] of sources.entries())
    found.push({ name: distinctName(source, sources), candidates: [{ source, script: typed[index] }] })
  for (const entrant of inputScript.filter(isBuiltin).map((each) => builtinEntrant(game, each)))
    found.push({ name: entrant.name, candidates: [entrant] })

  const names = uniqueNames(found.map(({ name }) => name))
  const labels = labelsOf(names)
  return found.map(({ candidates, untried = [] }, index) => {
    const name = at(names, index)
    const seated = ({ seat, source, ...rest }: Unseated): Entrant => ({
      ...rest,
      name,
      seat: seat ?? { kind: 'outside', name, bot: `entrant-${index}` },
      source: source && { ...source, name },
    })
    return { name, label: at(labels, index), untried, candidates: candidates.map(seated) }
  })
}

/** The best candidate by passes, and then by score. Only a tie goes by the scripts' names. */
export function chooseBest(
  { name, label, candidates, untried }: Contestant,
  roundsOf: (candidate: Entrant) => readonly Round[],
): { best: Entrant; credit: Credit } {
  const tried = candidates
    .map((entrant) => ({ entrant, marks: marksOf(roundsOf(entrant)) }))
    .sort(
      ({ marks: first }, { marks: second }) =>
        second.passes - first.passes ||
        // Before the score: a script that never starts still has the game's starting score.
        Number(second.frames > 0) - Number(first.frames > 0) ||
        second.score - first.score ||
        second.rounds - first.rounds ||
        first.failures - second.failures,
    )
  const best = at(tried, 0).entrant
  const passedOver = [
    ...tried.slice(1).map(({ entrant, marks }) => ({
      script: entrant.script ?? '',
      marks: marks.rounds > 0 ? marks : undefined,
      failure: roundsOf(entrant)
        .map(showingOf)
        .find(({ failure }) => failure)?.failure,
    })),
    ...untried.map((script) => ({ script })),
  ]
  return { best, credit: { name, label, script: best.script, passedOver } }
}
