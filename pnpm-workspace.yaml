packages:
  - packages/*
  - apps/*
  - test
  - tools

# The toolchain lives in tools/ because npm installs every root devDependency of a package taken from git.
publicHoistPattern:
  - "@biomejs/biome"
  - "@types/node"
  - esbuild
  - fast-check
  - gpt-tokenizer
  - node
  - turbo
  - typescript
  - vitest

allowBuilds:
  "@modelcontextprotocol/inspector": false
  esbuild: false
  msw: false
  node: true

catalog:
  "@modelcontextprotocol/client": ^2.6.0
  msw: ^3.0.13
  pg: 8.23.1
  zod: ^4.6.7

permissions:
  "@modelcontextprotocol/inspector":
    skills: false
