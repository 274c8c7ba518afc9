tests += {
  'exchange/export': [],
}
