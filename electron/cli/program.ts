import { Command, type Option } from 'commander'
import { InputError } from '#shared/engine/input-error.ts'
import { GAMES } from '#shared/games/index.ts'
import { VERSION } from '../services/app-files.ts'
import { createFlags, type Flags } from './flags.ts'
import { gameHelp, gameList, usageOf } from './game-help.ts'
import { mazeFlags, printMazes, type MazeFlags } from './maze.ts'
import { play } from './play.ts'
import { replay } from './replay.ts'
import { printScores } from './scores.ts'
import { say } from './terminal.ts'
import { openWindow } from './window.ts'

const WINDOW_FLAGS = ['--data-dir', '--browser', '--no-open', '--party', '--party-address']

const EXAMPLES = `
Examples:
  freeplay                          open the arcade
  freeplay GAME -h                  a game's parameters, options and built-in bots
  freeplay -r -i ml_play.py GAME    watch your bot play, and log its rounds
  freeplay --headless --rounds 100 -i ml_play.py GAME

Exit codes: 0; 2 for a wrong command line or input file; 3 for a bot that failed.`

/** The program itself reads the flags, so that they may stand before or after a command. */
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

  addTool(program, 'replay', 'watch a replay, or check it', ['--headless', '--json', ...WINDOW_FLAGS])
    .argument('<file>')
    .action((file: string) => replay(file, program.opts()))

  addTool(program, 'scores', 'print the leaderboards', ['--json', '--data-dir']).action(() =>
    printScores(program.opts()),
  )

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

function strayFlag(program: Command, accepted: readonly string[]): Option | undefined {
  const isGiven = (flag: Option): boolean => program.getOptionValueSource(flag.attributeName()) === 'cli'
  return program.options.find((flag) => isGiven(flag) && !accepted.includes(flag.long ?? ''))
}

async function openArcadeOrList(program: Command): Promise<void> {
  const flags = program.opts<Flags>()
  const games = GAMES.map(({ id }) => id).join(', ')
  const [word] = program.args
  if (word !== undefined)
    throw new InputError(`There is no game or command "${word}". The games are ${games}; -h tells more.`)
  if (flags.list) return say(gameList())
  const stray = strayFlag(program, WINDOW_FLAGS)
  if (stray) throw new InputError(`${stray.long} needs a game: one of ${games}.`)
  await (
    await openWindow(flags, null)
  ).closed
}
