
# Change a number, and the text that quotes it follows.
start:
  cash: {{cash}}
