// Runs the one benchmark whose module is named on the command line.

const { default: benchmark } = await import(process.argv[2]);
await benchmark();

export {};
