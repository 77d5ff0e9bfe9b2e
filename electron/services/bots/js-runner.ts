// Runs a JavaScript bot in a process of its own: JSON lines in, marked answers out.
import { spawnSync } from 'node:child_process'
import { createInterface } from 'node:readline'
import { pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { randomInt, seedRandom } from '#shared/engine/random.ts'

interface Greeting {
  token: string
  file: string
  ai_name: string
  game_params: object
}

interface Player {
  update(scene: object, commands: string[]): unknown
  reset?(): unknown
}

type PlayerClass = new (aiName: string, gameParams: object) => Player

/** The script is no bot, and the message says all. */
class UnusableScript extends Error {}

const FRACTION_STEPS = 2 ** 48

// Taken before the bot can replace it.
const write = process.stdout.write.bind(process.stdout)
let token = ''

function answer(value: unknown): void {
  write(`\0${token}${JSON.stringify(value)}\n`)
}

/** Freeplay ends this process once it has read the error. */
function report(error: unknown): void {
  const isOurs = (line: string): boolean => /^\s+at .*(node:internal|js-runner)/.test(line)
  const lines = (error instanceof UnusableScript ? error.message : inspect(error)).split('\n')
  answer({ error: lines.filter((line) => !isOurs(line)).join('\n') })
}

/** A module's syntax error comes without its line, which Node's own check knows. */
function explain(error: unknown, file: string): never {
  if (!(error instanceof SyntaxError)) throw error
  const { status, stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' })
  throw status === 1 ? new UnusableScript(stderr.replace(/\s*Node\.js v\S+\s*$/, '')) : error
}

async function load({ file, ai_name, game_params }: Greeting): Promise<Player> {
  const module = (await import(pathToFileURL(file).href).catch((error: unknown) => explain(error, file))) as {
    MLPlay?: unknown
    default?: { MLPlay?: unknown }
  }
  const found = module.MLPlay ?? module.default?.MLPlay ?? module.default
  if (typeof found !== 'function') throw new UnusableScript(`${file} exports no class MLPlay.`)
  const player = new (found as PlayerClass)(ai_name, game_params)
  if (typeof player.update !== 'function')
    throw new UnusableScript('The class MLPlay has no method update(scene).')
  answer(null)
  return player
}

async function play(): Promise<void> {
  let player: Player | undefined
  for await (const line of createInterface({ input: process.stdin })) {
    if (!player) {
      const greeting = JSON.parse(line) as Greeting
      token = greeting.token
      player = await load(greeting)
      continue
    }
    const [scene, commands] = JSON.parse(line) as [object, string[]]
    const isFinal = commands.length === 0
    const command = (await player.update(scene, commands)) ?? null
    if (isFinal || command === 'RESET') await player.reset?.()
    answer(command === null || typeof command === 'string' ? command : inspect(command))
  }
}

const random = seedRandom(Number(process.env.FREEPLAY_BOT_SEED))
Math.random = () => randomInt(random, 0, FRACTION_STEPS - 1) / FRACTION_STEPS
process.on('uncaughtException', report)
play().catch(report)
