# yaml-language-server: $schema=../schemas/scenario.json
#
# A whole trail. Travelling, eating, resting, stores and the usual endings come from the base that it extends.
#
#   trail play {{folder}}                  play it
#   trail check {{folder}}                 find mistakes, each at its line
#   trail test {{folder}}                  run the tests in tests/
#   trail solve {{folder}}                 can it be won, and which decisions matter?
#   trail export {{folder}} -o page.html   make a page that anyone can play
format: 1
extends: {{base}}
{{language}}title: {{title}}
summary: {{summary}}
{{units}}
start:
  date: 1850-05-01
  cash: $20

party:
  size: 3
  names: [{{names}}]

rules:
  speed: 15 # the distance of a day's travel
  daily: { food: 2 } # what each person uses in a day

items:
  food: { unit: {{food_unit}}, start: {{food}}, price: $0.25 }
