import { InputError } from '#shared/engine/input-error.ts'

/** An outside bot raised, exited, hung or flooded its output. */
export class BotFailure extends InputError {
  constructor(bot: string, cause: string) {
    super(`${bot} ${cause}`, 'bot-failed', { bot, detail: cause })
    this.name = 'BotFailure'
  }
}
