game_sources += files(
  'ball.c',
  'draw-pieces.c',
  'draw.c',
  'drops.c',
  'field.c',
  'generate.c',
  'kind.c',
  'lbreakout.c',
  'rules.c',
  'sealed.c',
  'solve.c',
  'wall.c',
)
