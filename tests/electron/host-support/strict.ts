import { EventEmitter } from 'node:events'

/** An object of one of Electron's types. The members given are checked against it, and any other throws. */
export function strict<Whole extends object>(
  members: Partial<Whole>,
  check = (_member: string) => {},
): Whole {
  return new Proxy(members, {
    get(target, member) {
      if (typeof member === 'symbol' || member === 'then') return undefined
      if (!(member in target)) throw new Error(`The fake Electron has no ${member}`)
      check(member)
      return Reflect.get(target, member)
    },
  }) as Whole
}

/** The events that one of Electron's objects can emit. */
export class Events<Name extends string> {
  private readonly emitter = new EventEmitter()
  private readonly names: string[]

  constructor(...names: Name[]) {
    this.names = names
  }

  /** `on` and `once`, to be spread into a fake. */
  members(): object {
    const { emitter, names } = this
    const adder = (how: 'on' | 'once') =>
      function (this: unknown, name: string, listener: () => void) {
        if (!names.includes(name)) throw new Error(`The fake Electron never emits ${name}`)
        emitter[how](name, listener)
        return this
      }
    return { on: adder('on'), once: adder('once') }
  }

  emit(name: Name, details: object = {}, ...rest: unknown[]) {
    const event = {
      ...details,
      defaultPrevented: false,
      preventDefault: () => (event.defaultPrevented = true),
    }
    this.emitter.emit(name, event, ...rest)
    return event as { defaultPrevented: boolean }
  }
}
