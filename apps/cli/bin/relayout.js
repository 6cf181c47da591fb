#!/usr/bin/env node
// Package managers link a command only if its file exists, and a fresh checkout has no dist yet.
import { enableCompileCache } from 'node:module';

// Caches compiled modules, to speed up later starts. Worker processes inherit the directory.
const { directory } = enableCompileCache();
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;
await import('../dist/main.js');
