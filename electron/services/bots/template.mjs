// A bot that plays any Freeplay game, badly. Make it better.

export default class MLPlay {
  answers = 0

  /**
   * The game waits for the answer.
   * @param {Record<string, unknown>} scene What the bot sees.
   * @param {string[]} commands What it may answer.
   */
  update(scene, commands) {
    if (scene.status !== 'GAME_ALIVE' || commands.length === 0) return 'RESET'

    if (this.answers === 0) {
      console.log('The scene has:', Object.keys(scene).join(', '))
      console.log('The commands are:', commands.join(', '))
    }

    // Your idea goes here. This one tries each command in turn, for ten answers.
    return commands[Math.floor(this.answers++ / 10) % commands.length]
  }

  /** Runs after the final scene of each round. */
  reset() {
    this.answers = 0
  }
}
