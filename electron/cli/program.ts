import { Command, Option } from 'commander'
import type { Game } from '#shared/engine/game.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { findGame, GAMES } from '#shared/games/index.ts'
import { VERSION } from '../services/app-files.ts'
import { CONTEST_FLAGS, contestFlags, gradeFlags } from './contest/flags.ts'
import { isFolder } from './files.ts'
import { createFlags, type Flags } from './flags.ts'
import { gameHelp, gameList, usageOf } from './game-help.ts'
import { mazeFlags, printMazes, type MazeFlags } from './maze.ts'
import { addPaiaFlags } from './paia-flags.ts'
import { play } from './play.ts'
import { say } from './terminal.ts'

const GAME_IDS = GAMES.map(({ id }) => id).join(', ')
const WINDOW_FLAGS = ['--data-dir', '--browser', '--no-open', '--party', '--party-address']

const EXAMPLES = `
Examples:
  freeplay                          open the arcade
  freeplay GAME -h                  a game's parameters, options and built-in bots
  freeplay -r -i ml_play.py GAME    watch your bot play, and log its rounds
  freeplay --headless --rounds 100 -i ml_play.py GAME

Exit codes: 0; 2 for a wrong command line or input file; 3 for a bot that failed.`

/**
 * The program itself reads the flags, so that they may stand before or after a command.
 * The window and the tools are imported when they are asked for, so that a headless game starts quickly.
 */
export function createProgram(): Command {
  const program = new Command('freeplay')
    .description('A desktop arcade: five games for gamepad or keyboard, and for your own bots.')
    .usage('[options] [GAME [PARAMS] | COMMAND]')
    .exitOverride()
    .configureHelp({
      subcommandTerm: (command) =>
        `${command.name()} ${command.usage().replace('[options]', '').trim()}`.trim(),
    })
    .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'freeplay:')) })
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', 'show the help of a game or command')
    .addHelpText('after', EXAMPLES)
  for (const flag of createFlags()) program.addOption(flag)
  addPaiaFlags(program)
  program.option('-l, --list', 'list the games').version(VERSION, '--version', 'show the version')

  for (const game of GAMES) {
    const command = program
      .command(game.id)
      .helpGroup('Games:')
      .usage(`[options] ${usageOf(game)}`)
    for (const key of game.parameters) command.argument(`[${key}]`)
    for (const flag of createFlags()) command.addOption(flag)
    command
      .addHelpText('after', () => gameHelp(game))
      .action(() => (program.opts<Flags>().list ? say(gameList()) : play(game, command.args, program.opts())))
  }

  const maze = addTool(program, 'maze', 'print generated mazes', ['--seed', '--data-dir'])
  for (const flag of mazeFlags()) maze.addOption(flag)
  maze.action(() => printMazes(maze.optsWithGlobals<MazeFlags>()))

  // The larger tools, like the window, are imported on demand, so that a headless run starts quickly.
  addTool(program, 'replay', 'watch a replay, check it, or turn it into a log', [
    '--headless',
    '--json',
    '--record',
    '--log-dir',
    ...WINDOW_FLAGS,
  ])
    .argument('<file>')
    .action(async (file: string) => (await import('./replay.ts')).replay(file, program.opts()))

  addContest(
    program,
    'grade',
    'play every submission in a folder on the same levels and seeds',
    gradeFlags(),
    async (...given) => (await import('./contest/grade.ts')).grade(...given),
  )
  addContest(
    program,
    'tournament',
    'let every submission in a folder meet every other',
    createFlags().filter(({ long }) => long === '--race'),
    async (...given) => (await import('./contest/tournament.ts')).tournament(...given),
  )

  addTool(program, 'scores', 'print the leaderboards', ['--json', '--data-dir']).action(async () =>
    (await import('./scores.ts')).printScores(program.opts()),
  )

  const gym = addTool(program, 'env', 'serve the Gymnasium environments to Python', ['--data-dir'])
  gym
    .option('--path', 'print the folder of the Python package')
    .addOption(new Option('--names').hideHelp())
    .addOption(new Option('--mark <text>').hideHelp())
    .action(async () => (await import('./env.ts')).env(gym.optsWithGlobals()))

  // Last, since commands inherit this setting.
  return program.allowExcessArguments().action(() => openArcadeOrList(program))
}

function addTool(program: Command, name: string, summary: string, flags: readonly string[]): Command {
  const command = program.command(name).description(summary)
  for (const flag of createFlags()) if (flags.includes(flag.long ?? '')) command.addOption(flag)
  return command.hook('preAction', () => {
    const stray = strayFlag(
      program,
      command.options.map(({ long }) => long ?? ''),
    )
    if (stray) throw new InputError(`${stray.long} does not go with "freeplay ${name}".`)
  })
}

function addContest(
  program: Command,
  name: string,
  summary: string,
  ownFlags: readonly Option[],
  hold: (game: Game, parameters: readonly string[], flags: Flags) => Promise<void>,
): void {
  const command = addTool(
    program,
    name,
    summary,
    CONTEST_FLAGS.map(([flag]) => flag),
  ).usage('[options] --bots DIR GAME [PARAMS]')
  for (const [flag, description] of CONTEST_FLAGS) {
    const option = command.options.find(({ long }) => long === flag)
    if (option && description) option.description = description
  }
  for (const flag of [...contestFlags(), ...ownFlags]) command.addOption(flag)
  command
    .argument('<game>')
    .argument('[params...]')
    .action((id: string, parameters: string[]) => {
      const game = findGame(id)
      if (!game) throw new InputError(`There is no game "${id}". The games are ${GAME_IDS}.`)
      if (parameters.length > game.parameters.length)
        throw new InputError(`Too many parameters: ${id} takes ${usageOf(game) || 'none'}.`)
      return hold(game, parameters, command.optsWithGlobals())
    })
}

function strayFlag(program: Command, accepted: readonly string[]): Option | undefined {
  const isGiven = (flag: Option): boolean => program.getOptionValueSource(flag.attributeName()) === 'cli'
  return program.options.find(
    (flag) =>
      isGiven(flag) && !(flag.hidden && accepted.includes('--set')) && !accepted.includes(flag.long ?? ''),
  )
}

async function openArcadeOrList(program: Command): Promise<void> {
  const flags = program.opts<Flags>()
  const [word] = program.args
  if (word !== undefined && isFolder(word))
    throw new InputError(`Name the game in place of the folder "${word}": one of ${GAME_IDS}.`)
  if (word !== undefined)
    throw new InputError(`There is no game or command "${word}". The games are ${GAME_IDS}; -h tells more.`)
  if (flags.list) return say(gameList())
  const stray = strayFlag(program, [...WINDOW_FLAGS, '--player'])
  if (stray) throw new InputError(`${stray.long} needs a game: one of ${GAME_IDS}.`)
  const { openWindow } = await import('./window.ts')
  const arcade = await openWindow(flags, flags.player ? { kind: 'company', names: flags.player } : null)
  await arcade.closed
}
