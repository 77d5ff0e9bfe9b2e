import { Survey, type Path } from './survey.ts'

interface Hunt {
  path: Path
  /** The owner can neither get home first nor strike first. */
  isSure: boolean
}

/** The way to a rival's trail within `sight` steps, if its owner is at most `chase` steps nearer to home. */
export function findHunt(survey: Survey, sight: number, chase: number): Hunt | undefined {
  const hunts: Hunt[] = []
  for (const rival of survey.rivals) {
    if (rival.safeSteps + survey.me.safeSteps > 0) continue
    const nearest = Math.min(...rival.trail.map((cell) => survey.reach(cell, [survey.me])))
    if (nearest > sight) continue
    const theirs = new Survey(survey.state, survey.state.players.indexOf(rival))
    const stepsHome = theirs.pathHome()?.length ?? sight
    if (nearest > stepsHome + chase) continue

    const trail = new Set(rival.trail)
    const path = survey.pathTo((cell) => trail.has(cell), survey.moves(), Math.min(sight, stepsHome + chase))
    if (!path) continue
    const bystanders = survey.rivals.filter((other) => other !== rival)
    const isSure =
      path.length <= stepsHome &&
      survey.threat(path.slice(0, -1), [rival]) > path.length &&
      !(path.length === 1 && risksHeadOn(survey, path, theirs)) &&
      survey.threat(path, bystanders) > 2 * path.length + survey.me.trail.length
    hunts.push({ path, isSure })
  }
  return hunts.find((hunt) => hunt.isSure) ?? hunts[0]
}

/** Stepping on the very tip of a trail is a swap of heads if its owner steps this way. */
function risksHeadOn(survey: Survey, path: Path, theirs: Survey): boolean {
  return path[0] === theirs.head && !survey.isHome(theirs.head) && theirs.moves().includes(survey.head)
}
