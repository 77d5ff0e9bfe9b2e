import { setUp } from './project.mjs'

setUp()
// npm moves to the project's root, but paths on the command line are meant from where it was typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD)
await import(new URL('../dist/cli.js', import.meta.url).href)
