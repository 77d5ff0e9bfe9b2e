import { InputError } from '#shared/engine/input-error.ts'

/** The arcade says it in the player's language, above the English detail. */
export type Cause =
  | 'raised'
  | 'wrong-mode'
  | 'ended'
  | 'not-started'
  | 'timed-out'
  | 'too-large'
  | 'flooded'
  | 'spoke-unasked'

/** An outside bot can play no further. */
export class BotFailure extends InputError {
  constructor(
    bot: string,
    cause: Cause,
    readonly detail: string,
  ) {
    super(`${bot} ${detail}`, 'bot-failed', { bot, cause, detail })
    this.name = 'BotFailure'
  }
}
