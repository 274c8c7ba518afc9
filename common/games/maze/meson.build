game_sources += files(
  'draw.c',
  'from-picture.c',
  'kind.c',
  'lattice.c',
  'lint.c',
  'placing.c',
  'rules.c',
)
