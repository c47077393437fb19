packages:
  - packages/*
  - examples
  - tests

allowBuilds:
  canvas: true
  esbuild: true
  sharp: false
  unrs-resolver: false
  workerd: false

# The built package in dist/ loads its optional peer from the root.
publicHoistPattern:
  - canvas
