// Shows that an installed Freeplay can run a JavaScript bot.
export default class MLPlay {
  update() {
    return 'NONE'
  }
}
