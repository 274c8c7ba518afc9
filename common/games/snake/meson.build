game_sources += files(
  'arena.c',
  'draw-body.c',
  'draw.c',
  'furnish.c',
  'generate.c',
  'kind.c',
  'nibbles.c',
  'rules.c',
  'solve.c',
)
