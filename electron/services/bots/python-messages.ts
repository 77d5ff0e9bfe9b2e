import { isSame } from './is-same.ts'
import { Pickler } from './pickle.ts'

/** What goes to python/bridge.py: pickles, so that a bot sees the very types that it finds in the logs. */
export class PythonMessages {
  private readonly pickler = new Pickler()
  private keys: string[] = []
  private values: unknown[] = []
  private commands: readonly string[] | undefined

  greeting(greeting: object): Uint8Array {
    this.pickler.start()
    this.pickler.write(greeting)
    this.pickler.stop()
    return this.pickler.take()
  }

  /**
   * Only what has changed, since bricks and walls seldom do and cost the most to send:
   * whether the scene starts anew, its changed fields, and the commands or else None.
   */
  scene(scene: object, commands: readonly string[]): Uint8Array {
    const { pickler } = this
    const keys = Object.keys(scene)
    const values: unknown[] = Object.values(scene)
    const isWhole = !isSame(keys, this.keys)
    pickler.start()
    pickler.open()
    pickler.write(isWhole)
    pickler.open()
    for (let index = 0; index < keys.length; index++) {
      if (!isWhole && isSame(values[index], this.values[index])) continue
      pickler.write(keys[index])
      pickler.write(values[index])
    }
    pickler.close('dict')
    pickler.write(commands === this.commands || isSame(commands, this.commands) ? null : commands)
    pickler.close('list')
    pickler.stop()
    this.keys = keys
    this.values = values
    this.commands = commands
    return pickler.take()
  }
}
