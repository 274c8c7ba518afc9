subdir('format/export')
subdir('format/import')
subdir('games')

common_sources = files(
  'base/area.c',
  'base/bitmask.c',
  'base/chunk.c',
  'base/error.c',
  'base/grid.c',
  'base/limits.c',
  'base/path.c',
  'base/program.c',
  'base/search.c',
  'base/sweep.c',
  'draw/camera.c',
  'draw/cells.c',
  'draw/mosaic.c',
  'draw/shapes.c',
  'draw/sparks.c',
  'engine/errand.c',
  'engine/estimate.c',
  'engine/explore.c',
  'engine/generate.c',
  'engine/medal.c',
  'engine/parallel.c',
  'engine/prove.c',
  'engine/session.c',
  'engine/stage.c',
  'engine/take.c',
  'engine/trace.c',
  'format/bundled.c',
  'format/file.c',
  'format/json-parse.c',
  'format/json-read.c',
  'format/json-write.c',
  'format/level-read.c',
  'format/level-write.c',
  'format/pack-json.c',
  'format/piece-json.c',
  'format/piece-rows.c',
  'format/png-uri.c',
  'format/record-json.c',
  'format/replay-json.c',
  'format/watch.c',
  'model/input.c',
  'model/level.c',
  'model/pack.c',
  'model/piece.c',
  'model/place.c',
  'model/problem.c',
  'model/replay.c',
  'model/reshape.c',
  'model/schema.c',
)

common_includes = include_directories('.', '..')
common_libraries = [gio, cairo, json_c, libpng, libm, export_libraries, import_libraries]

common = declare_dependency(
  link_with: static_library(
    'playfield-common',
    common_sources + export_sources + import_sources + game_sources,
    include_directories: common_includes,
    dependencies: common_libraries,
  ),
  include_directories: common_includes,
  dependencies: common_libraries,
)
