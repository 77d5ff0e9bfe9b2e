#!/usr/bin/env node
import { CommanderError } from 'commander'
import { messageOf } from '#shared/engine/basics.ts'
import { InputError } from '#shared/engine/input-error.ts'
import { BotFailure } from '../services/bots/bot-failure.ts'
import { createProgram } from './program.ts'
import { printable, warn } from './terminal.ts'

const EXIT_CODES = { unexpected: 1, wrongInput: 2, botFailed: 3 }

function report(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_CODES.wrongInput
  warn(`freeplay: ${printable(messageOf(error))}`)
  if (error instanceof BotFailure) return EXIT_CODES.botFailed
  return error instanceof InputError ? EXIT_CODES.wrongInput : EXIT_CODES.unexpected
}

// Left to itself, Commander reads the arguments differently on Electron's binary.
createProgram()
  .parseAsync(process.argv.slice(2), { from: 'user' })
  .catch((error: unknown) => (process.exitCode = report(error)))
