game_sources += files(
  'course.c',
  'draw-race.c',
  'draw-track.c',
  'kind.c',
  'lint.c',
  'road-pen.c',
  'rules.c',
)
