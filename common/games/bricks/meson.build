game_sources += files(
  'ball.c',
  'draw-pieces.c',
  'draw.c',
  'drops.c',
  'field.c',
  'kind.c',
  'rules.c',
  'wall.c',
)
