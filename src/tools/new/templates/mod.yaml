# yaml-language-server: $schema=../schemas/scenario.json
#
# A mod says only what is different. Everything else comes from the scenario that it extends.
#
#   trail play {{folder}}       play it
#   trail check {{folder}}      find mistakes, each at its line
#   trail test {{folder}}       run the tests in tests/
#   trail show {{folder}}       see all that it inherits, and so all that you can change
format: 1
extends: {{base}}
{{language}}title: {{title}}
summary: {{summary}}