import type { PlayMessage } from '#shared/party/protocol.ts'

/** What a guest's fingers and keys hold. The party hears a release only when the last of them lets a control go. */
export class HeldControls {
  private readonly bySource = new Map<string, string>()

  constructor(private readonly send: (message: PlayMessage) => void) {}

  /** A source holds one control at a time. */
  press(source: string, control: string): void {
    const before = this.bySource.get(source)
    this.bySource.set(source, control)
    this.send({ type: 'press', control })
    this.letGo(before)
  }

  release(source: string): void {
    const control = this.bySource.get(source)
    this.bySource.delete(source)
    this.letGo(control)
  }

  releaseAll(): void {
    for (const source of this.bySource.keys()) this.release(source)
  }

  private letGo(control: string | undefined): void {
    if (control !== undefined && ![...this.bySource.values()].includes(control))
      this.send({ type: 'release', control })
  }
}
