// Stands in for node:process. Importing that as a module opens standard input, which then no longer blocks,
// so `freeplay env` would have to poll its pipe.
module.exports = process
