// Finds the bots in a folder of what students handed in: a file each, or a folder each.
import { readFile } from 'node:fs/promises'
import path from 'node:path'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { languageOf } from '../../services/bots/dialects.ts'
import { entriesOf, isBot } from '../../services/bots/library.ts'
import { isFile, isFolder } from '../files.ts'
import { printable, warn } from '../terminal.ts'

/** Enough for a checkout in the folder that its archive made: `MLGame/games/GAME/ml/ml_play.py`. */
const MAX_DEPTH = 6
/** What tools leave behind, and MLGame's own code. */
const NOT_STUDENTS = /^(__pycache__|__MACOSX|node_modules|site-packages|venv|mlgame)$/
/** Homework in a form that cannot run, such as `ml_play.py.txt`. Other files may be a bot's data. */
const MISSENT = /\.(zip|rar|7z|tar|t?gz|ipynb|pdf|docx?|rtf|(py|[cm]?js)\.\w+)$/i

export interface Submission {
  name: string
  /** Missing if its folder has none. */
  script?: { file: string; cwd: string }
}

/** In the order of their names. `outputs` are what we write, which may lie among them. */
export async function findSubmissions(
  game: Game,
  dir: string,
  outputs: readonly string[],
): Promise<Submission[]> {
  if (!isFolder(dir))
    throw new InputError(
      `--bots takes a folder, but ${isFile(dir) ? `${dir} is a file` : `there is no ${dir}`}.`,
    )
  const entries = await sortedEntries(path.resolve(dir))
  const holdsOutput = (entry: string): boolean =>
    outputs.some((output) => (path.resolve(output) + path.sep).startsWith(entry + path.sep))
  const scripts = entries.filter(isScript)
  const submissions: Submission[] = []
  for (const entry of entries) {
    const name = path.basename(entry)
    if (isFolder(entry)) {
      const file = await mainScript(game, entry)
      if (file === undefined && (holdsOutput(entry) || (await isImported(entry, scripts)))) continue
      submissions.push({
        name,
        script: file === undefined ? undefined : { file, cwd: homeOf(game, file, entry) },
      })
    } else if (scripts.includes(entry)) {
      if ((await isBot(entry)) || !(await isImported(entry, scripts)))
        submissions.push({ name, script: { file: entry, cwd: path.dirname(entry) } })
    } else if (MISSENT.test(name)) warn(printable(`Left out ${name}: unpack it, or save it as a script.`))
  }
  if (!submissions.some(({ script }) => script))
    throw new InputError(`There is no bot in ${dir}: it needs .py, .js or .mjs files, or a folder for each.`)
  return submissions
}

const isScript = (entry: string): boolean => languageOf(entry) !== undefined && isFile(entry)

async function sortedEntries(folder: string): Promise<string[]> {
  const entries = await entriesOf(folder)
  return entries
    .filter((entry) => !NOT_STUDENTS.test(path.basename(entry)))
    .sort((first, second) => first.localeCompare(second, 'en', { numeric: true }))
}

/** What is no bot is either a helper, or broken homework, which must not vanish from the table. */
async function isImported(entry: string, scripts: readonly string[]): Promise<boolean> {
  const { name } = path.parse(entry)
  for (const script of scripts.filter((other) => other !== entry)) {
    const text = await readFile(script, 'utf8').catch(() => '')
    const imports = text.split('\n').filter((line) => /\b(import|require)\b/.test(line))
    if (imports.some((line) => line.split(/[^\p{L}\p{N}_-]+/u).includes(name))) return true
  }
  return false
}

async function scriptsUnder(game: Game, folder: string, depth: number): Promise<string[]> {
  const entries = await sortedEntries(folder)
  const isOtherGame = (entry: string): boolean =>
    path.basename(folder) === 'games' && path.basename(entry) !== game.id
  const folders = depth > 1 ? entries.filter((entry) => isFolder(entry) && !isOtherGame(entry)) : []
  const deeper = await Promise.all(folders.map((entry) => scriptsUnder(game, entry, depth - 1)))
  return [...entries.filter(isScript), ...deeper.flat()]
}

/** `ml_play` comes first, and the samples that came with a checkout last. Among equals, the least deep. */
async function mainScript(game: Game, folder: string): Promise<string | undefined> {
  const candidates: { file: string; rank: number }[] = []
  for (const file of await scriptsUnder(game, folder, MAX_DEPTH)) {
    const name = path.parse(file).name.toLowerCase()
    if (name !== 'ml_play' && !(await isBot(file))) continue
    const kind = name === 'ml_play' ? 0 : /template|manual/.test(name) ? 2 : 1
    candidates.push({ file, rank: kind * MAX_DEPTH + path.relative(folder, file).split(path.sep).length })
  }
  const [best, next] = candidates.sort((first, second) => first.rank - second.rank)
  if (best && best.rank === next?.rank)
    warn(
      printable(
        `${path.basename(folder)} has several bots, and ${path.relative(folder, best.file)} plays. Name one ml_play to choose.`,
      ),
    )
  return best?.file
}

/** Where its student ran it: at the top of a checkout, or else beside the script. */
function homeOf(game: Game, file: string, submission: string): string {
  const parts = path.relative(submission, path.dirname(file)).split(path.sep)
  const at = parts.lastIndexOf('ml')
  if (at < 0) return path.dirname(file)
  return path.join(
    submission,
    ...parts.slice(0, parts[at - 2] === 'games' && parts[at - 1] === game.id ? at - 2 : at),
  )
}
