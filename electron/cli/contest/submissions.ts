// Finds the bots in a folder of what students handed in: a file each, or a folder each.
import { realpathSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { languageOf } from '../../services/bots/dialects.ts'
import { entriesOf, isBot } from '../../services/bots/library.ts'
import { isFile, isFolder, isWithin } from '../files.ts'
import { printable, warn } from '../terminal.ts'
import type { ContestFlags } from './flags.ts'

/** A checkout's `games/GAME/ml/ml_play.py` is four deep, and each archive around it may add two folders. */
const MAX_DEPTH = 12
const LEFT_BY_TOOLS = /^(__pycache__|__MACOSX|node_modules|site-packages)$/
/** These are the teacher's in the class's folder. Within a submission, they may hold the student's work. */
const TEACHERS = /^(venv|mlgame)$/
/** Homework in a form that cannot run, such as `ml_play.py.txt`. */
const MISSENT = /\.(zip|rar|7z|tar|t?gz|ipynb|pdf|docx?|rtf|(py|[cm]?js)\.\w+)$/i

interface Script {
  /** Its path within the submission, with forward slashes. */
  name: string
  file: string
  cwd: string
}

export interface Submission {
  name: string
  /** Those that may be the student's bot, the likeliest first. A folder may have none. */
  scripts: Script[]
  /** The names of its other bots. If it has none at all, those of the files that may hold one. */
  untried: string[]
  /** The entries of the class's folder that it needs. */
  belongings: string[]
}

/** In the order of their names. */
export async function findSubmissions(game: Game, dir: string, flags: ContestFlags): Promise<Submission[]> {
  if (!isFolder(dir))
    throw new InputError(
      `--bots takes a folder, but ${isFile(dir) ? `${dir} is a file` : `there is no ${dir}`}.`,
    )
  const root = path.resolve(dir)
  const entries = (await sortedEntries(root)).filter((entry) => !TEACHERS.test(path.basename(entry)))
  const texts = new Map<string, string>()
  for (const script of entries.filter(isScript)) texts.set(script, await textOf(script))
  const isUsed = (entry: string): boolean =>
    [...texts].some(([script, text]) => script !== entry && refersTo(text, entry))
  const holdsOutput = (entry: string): boolean =>
    [flags.csv, flags.html, flags.replays].some(
      (output) => output !== undefined && isWithin(path.resolve(output), entry),
    )

  // A helper file or model beside single-file submissions could be anybody's, so each of them gets a copy.
  const common = new Set((await readdir(root)).map((name) => path.join(root, name)))
  const submissions: Submission[] = []
  const wanted = flags.script ?? []
  for (const entry of entries) {
    const name = path.basename(entry)
    if (isFolder(entry)) {
      const submission = await inFolder(game, entry, wanted)
      const isEmpty = submission.scripts.length === 0
      const ownTexts = await Promise.all(submission.scripts.map(({ file }) => textOf(file)))
      if (!ownTexts.some(definesBot) && isUsed(entry)) {
        warn(
          printable(`${name} is taken for a folder of helpers or data: it has no bot, and a script uses it.`),
        )
        continue
      }
      if (!isEmpty || !holdsOutput(entry)) submissions.push(submission)
      if (isEmpty) for (const file of submission.untried) warnOfMissent(`${name}/${file}`)
    } else if (texts.has(entry)) {
      // What is no bot is either a helper, or broken homework, which must not vanish from the table.
      if (!definesBot(texts.get(entry) ?? '') && isUsed(entry)) continue
      submissions.push({
        name,
        scripts: [{ name, file: entry, cwd: root }],
        untried: [],
        belongings: [entry],
      })
    } else if (MISSENT.test(name) && !isUsed(entry)) warnOfMissent(name)
    else if (!holdsOutput(entry)) continue
    common.delete(entry)
  }
  for (const { name, belongings } of submissions)
    if (texts.has(path.join(root, name))) belongings.push(...common)

  const files = submissions.flatMap(({ scripts }) => scripts.map(({ file }) => file))
  if (files.length === 0)
    throw new InputError(`There is no bot in ${dir}: it needs .py, .js or .mjs files, or a folder for each.`)
  const missing = wanted.find((ending) => !files.some((file) => endsIn(file, ending)))
  if (missing !== undefined) throw new InputError(`--script names ${missing}, which no submission has.`)
  return submissions
}

function warnOfMissent(name: string): void {
  warn(printable(`Left out ${name}: unpack it, or save it as a script.`))
}

const textOf = (file: string): Promise<string> => readFile(file).then(legacyHookDecode, () => '')
/** Looks for a definition, since a helper module may only mention these names. */
const definesBot = (text: string): boolean =>
  /(class|def)\s+(MLPlay|ml_loop)\b|export default class/.test(text)
const isScript = (entry: string): boolean => languageOf(entry) !== undefined && isFile(entry)

async function sortedEntries(folder: string): Promise<string[]> {
  const entries = await entriesOf(folder)
  return entries
    .filter((entry) => !LEFT_BY_TOOLS.test(path.basename(entry)))
    .sort((first, second) => first.localeCompare(second, 'en', { numeric: true }))
}

/** Whether a script imports a file or folder, or has its name in a path. */
function refersTo(text: string, entry: string): boolean {
  const { name, base, ext } = path.parse(entry.normalize())
  const lines = text.normalize().split('\n')
  const hasWord = (line: string): boolean => line.split(/[^\p{L}\p{N}_-]+/u).includes(name)
  const isModule = isFolder(entry) || isScript(entry)
  if (isModule && lines.some((line) => /\b(import|require)\b/.test(line) && hasWord(line))) return true
  // Stable-baselines3 names a model without its ending.
  const spellings = ext === '.zip' ? [base, name] : [base]
  const quotedParts = (line: string): string[] => line.split(/["'`/\\]/).slice(1, -1)
  return !isScript(entry) && lines.flatMap(quotedParts).some((part) => spellings.includes(part))
}

/** `around` has the real paths of the enclosing folders, so that no link leads in a circle. */
async function filesUnder(game: Game, folder: string, around: readonly string[] = []): Promise<string[]> {
  const real = realpathSync(folder)
  if (around.length >= MAX_DEPTH || around.some((each) => isWithin(each, real))) return []
  const entries = await sortedEntries(folder)
  const isOtherGame = (entry: string): boolean =>
    path.basename(folder) === 'games' && path.basename(entry) !== game.id
  const isMlgameItself = (entry: string): boolean =>
    path.basename(entry) === 'mlgame' &&
    (isFile(path.join(entry, '__init__.py')) || isFolder(path.join(folder, 'games')))
  const folders = entries.filter((entry) => isFolder(entry) && !isOtherGame(entry) && !isMlgameItself(entry))
  const deeper = await Promise.all(folders.map((entry) => filesUnder(game, entry, [...around, real])))
  return [...entries.filter(isFile), ...deeper.flat()]
}

function endsIn(file: string, ending: string): boolean {
  const plain = (text: string): string => path.join(path.sep, text).normalize().toLowerCase()
  return plain(file).endsWith(plain(ending))
}

/** The scripts that --script names first, or else those called `ml_play`, or else every bot. */
async function inFolder(game: Game, folder: string, wanted: readonly string[]): Promise<Submission> {
  const isMlPlay = (file: string): boolean => path.parse(file).name.toLowerCase() === 'ml_play'
  const tests = [...wanted.map((ending) => (file: string) => endsIn(file, ending)), isMlPlay]
  const bots: string[] = []
  const files = await filesUnder(game, folder)
  for (const file of files.filter(isScript))
    if (tests.some((test) => test(file)) || (await isBot(file))) bots.push(file)
  // Of scripts that play equally well, one that came with a checkout is the least likely to be the student's.
  const rankOf = (file: string): number =>
    ['template', 'manual'].findIndex((word) => path.basename(file).includes(word))
  bots.sort((first, second) => rankOf(first) - rankOf(second))

  const chosen = tests.map((test) => bots.filter(test)).find((found) => found.length > 0) ?? bots
  const others = bots.length > 0 ? bots : files.filter((file) => MISSENT.test(file))
  const nameOf = (file: string): string => path.relative(folder, file).replaceAll(path.sep, '/')
  return {
    name: path.basename(folder),
    scripts: chosen.map((file) => ({ name: nameOf(file), file, cwd: homeOf(game, file, folder) })),
    untried: others.filter((file) => !chosen.includes(file)).map(nameOf),
    belongings: [folder],
  }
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
