import path from 'node:path'
import { DIST_DIR, PYTHON_DIR } from '../app-files.ts'

export const PYTHON_BRIDGE = path.join(PYTHON_DIR, 'bridge.py')
export const PYTHON_TEMPLATE = path.join(PYTHON_DIR, 'ml_play_template.py')
export const WINDOWS_JOB = path.join(PYTHON_DIR, 'freeplay_job.py')
export const BOT_GUARD = path.join(DIST_DIR, 'bot-guard.js')
export const JS_RUNNER = path.join(DIST_DIR, 'js-runner.js')
