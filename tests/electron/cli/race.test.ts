import { expect, test } from 'vitest'
import { jsonLines, sandbox } from './sandbox.ts'

const IDLE = `
class MLPlay:
    def __init__(self):
        self.frame = 0
    def update(self, scene):
        assert scene["frame"] == self.frame and len(scene["ball"]) == 2
        self.frame += 1
        return "MOVE_LEFT" if scene["status"] == "GAME_ALIVE" else "RESET"
    def reset(self):
        print("reset")
        self.frame = 0
`

test('a bot for MLGame races: it sees its own lane, and is reset after each of its games', async () => {
  const { run, list } = sandbox({ 'idle.py': IDLE })
  const { code, stdout, stderr } = await run(
    '--race --headless --json --seed 1 --save-replay a.replay -r -i idle.py -i builtin arkanoid NORMAL 3',
  )
  expect(code, stderr).toBe(0)
  const [line] = jsonLines(stdout)
  expect(line).toMatchObject({ frames: 3600, status: 'GAME_OVER', winner: 1, scores: { length: 2 } })
  expect(line.scores[1]).toBeGreaterThan(line.scores[0])
  expect(stderr.match(/reset/g)!.length).toBeGreaterThan(5)
  expect(stderr).not.toContain('Warning')
  expect(list('log')).toHaveLength(1)
  expect(jsonLines((await run('replay --headless --json a.replay')).stdout)).toEqual([line])
})

test('--max-frames cuts a race short, with no winner', async () => {
  const { stdout } = await sandbox().run(
    '--race --headless --json --max-frames 400 -i builtin:greedy -i builtin pacman',
  )
  expect(jsonLines(stdout)).toMatchObject([
    { frames: 400, status: 'GAME_ALIVE', winner: null, scores: { length: 2 } },
  ])
})

test.each([
  ['--set mode=versus pacman', 'which versus is not. Choose one of regular, sprint.'],
  ['bisc', 'Leave out --race: bisc has rivals already.'],
  ['-i builtin -i builtin -i builtin -i builtin redshirt', 'has 4 seats, but the command names 5 players'],
])('--race is refused with %s', async (words, message) => {
  const { code, stderr } = await sandbox().run(`--race --headless -i builtin ${words}`)
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)])
})

test("a class's Arkanoid bots meet in a tournament of races", async () => {
  const { run } = sandbox({ 'class/idle.py': IDLE })
  const { code, stdout, stderr } = await run(
    'tournament --race --bots class -i builtin --json arkanoid NORMAL 3',
  )
  expect(code, stderr).toBe(0)
  expect(JSON.parse(stdout)).toMatchObject([
    { bot: 'builtin:slicer', wins: 2 },
    { bot: 'idle.py', losses: 2, forfeits: 0 },
  ])
})
