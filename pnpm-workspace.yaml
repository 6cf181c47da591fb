packages:
  - apps/*
  - packages/*

# Everything needed is inside these packages. Their install scripts only fetch extras from outside npm.
allowBuilds:
  "@tensorflow/tfjs-node-gpu": false
  core-js: false
  esbuild: false
  koffi: false
  onnxruntime-node: false
  tesseract.js: false

# Tests, benchmarks and `pnpm relayout` find the packages at the root. Its package.json cannot name them, as npm reads
# that file to install from a git URL.
publicHoistPattern:
  - "@relayout/*"

autoInstallPeers: false
# Lets scripts set variables on Windows too.
shellEmulator: true

catalog:
  "@tensorflow/tfjs-core": 4.22.0
  zod: ^4.7.3
