import { once } from 'node:events'
import { WebSocket } from 'ws'

interface Reply {
  id?: number
  error?: { message: string }
  result?: { result?: { value: unknown }; exceptionDetails?: { exception: { description: string } } }
}

/** A bare line to a debugging port. Playwright would make the page believe that it always has the focus. */
export class Debugger {
  private readonly waiting = new Map<number | undefined, (reply: Reply) => void>()
  private lastId = 0

  private constructor(private readonly socket: WebSocket) {
    socket.on('message', (data: Buffer) => {
      const reply: Reply = JSON.parse(data.toString())
      this.waiting.get(reply.id)?.(reply)
      this.waiting.delete(reply.id)
    })
    socket.on('close', () =>
      this.waiting.forEach((answer) => answer({ error: { message: 'It has closed' } })),
    )
  }

  static async connect(url: string) {
    const socket = new WebSocket(url).on('error', () => {})
    await once(socket, 'open')
    return new Debugger(socket)
  }

  async send(method: string, params = {}) {
    if (this.socket.readyState !== WebSocket.OPEN) throw new Error('It has closed')
    const id = ++this.lastId
    this.socket.send(JSON.stringify({ id, method, params }))
    const { error, result } = await new Promise<Reply>((answer) => this.waiting.set(id, answer))
    if (error) throw new Error(`${method}: ${error.message}`)
    return result!
  }

  async evaluate<Value = unknown>(expression: string) {
    const options = { awaitPromise: true, returnByValue: true, includeCommandLineAPI: true }
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', { expression, ...options })
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description)
    return result!.value as Value
  }

  close() {
    this.socket.close()
  }
}
