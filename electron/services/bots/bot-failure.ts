import { InputError } from '#shared/engine/input-error.ts'

/** An outside bot raised, exited, hung or flooded its output. */
export class BotFailure extends InputError {
  constructor(
    bot: string,
    readonly detail: string,
  ) {
    super(`${bot} ${detail}`, 'bot-failed', { bot, detail })
    this.name = 'BotFailure'
  }
}
