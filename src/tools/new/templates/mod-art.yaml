
# The inherited title picture names another trail.
art:
  title: null
