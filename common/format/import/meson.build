import_sources = files(
  '../pack-weight.c',
  'absorb.c',
  'convert.c',
  'digit-arrays.c',
  'digit-rows.c',
  'picture.c',
  'rows.c',
  'sheet-level.c',
  'sheet.c',
  'source.c',
  'tiled-cells.c',
  'tiled-data.c',
  'tiled-level.c',
  'tiled-xml.c',
  'tiled.c',
  'wall-text.c',
)
import_libraries = [gdk_pixbuf, zstd]
