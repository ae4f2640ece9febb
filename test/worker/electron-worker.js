// The built worker, in a process that looks like the desktop editor's extension host to the libraries that ask.
process.versions.electron = '34.5.1';
process.type = 'utility';
await import('../../dist/node/worker.js');
