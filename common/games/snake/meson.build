game_sources += files(
  'arena.c',
  'draw-body.c',
  'draw.c',
  'generate.c',
  'kind.c',
  'rules.c',
  'solve.c',
)
