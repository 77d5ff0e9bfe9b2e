// A Horse Chess bot that always picks the last of its legal moves.

export class MLPlay {
  /**
   * @param {{ status: string }} scene
   * @param {string[]} commands
   */
  update(scene, commands) {
    return scene.status === 'GAME_ALIVE' ? commands.at(-1) : 'RESET'
  }

  reset() {}
}
