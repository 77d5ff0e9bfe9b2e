/**
 * Something wrong with what a user typed or opened. The message is for a terminal;
 * the arcade translates `code` and `values`.
 */
export class InputError extends Error {
  constructor(
    message: string,
    readonly code = 'other',
    readonly values: Record<string, string | number> = {},
  ) {
    super(message)
    this.name = 'InputError'
  }
}
