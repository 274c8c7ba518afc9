export_sources = files(
  'booklet.c',
  'export.c',
  'png.c',
  'portrait.c',
  'svg.c',
  'tiled.c',
  'tileset.c',
)
export_libraries = [pangocairo, zlib]
