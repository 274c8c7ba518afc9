game_sources += files(
  'arena.c',
  'draw-body.c',
  'draw.c',
  'kind.c',
  'rules.c',
)
