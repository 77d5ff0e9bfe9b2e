import { setUp } from './project.mjs'

setUp()
