# yaml-language-server: $schema=../docs/schemas/scenario.json
#
# What nearly every trail needs: travel by the day, supplies that are used up, rest, stores and endings.
# A trail that extends this one needs only a route. `trail new NAME --from blank` makes one.
# Its words are the messages in languages/en/blank.ftl, so that it speaks the scenario's `language`.
format: 1
title: ${game::text("blank-title")}
summary: The base for a trail of your own.

start:
  date: 1850-05-01
  # With `cash: null` a trail has no money and no stores.
  cash: 100

rules:
  # The distance of a day's travel. A way's own data.speed replaces it.
  speed: 15
  # What each person uses in a day, by item. A way's own data.daily replaces it, item by item.
  daily: { food: 2 }
  # Travel goes on for this many days, unless a stop is reached or something runs low.
  days_per_turn: 7
  # How long the party lasts without something that it uses daily.
  days_without: 3
  # By item, an event that happens on each day without enough of it, in place of the ending `ran-out`.
  short: {}
  # A supply that lasts fewer days than this is warned of.
  low_days: 3
  longest_rest: 7

expects:
  rules: { speed: number, daily: { item: number }, short: { item: event } }
  ways: { speed: number, daily: { item: number } }

vars:
  # The day of the journey on which this turn's travel ends.
  turn_ends: { start: 0 }
  # Whether the day that is passing is one of travel.
  is_travelling: { start: no }
  # For each item, the days on end that there has been too little of it.
  days_short: { start: {} }
  # For each item, what is left of the last one that was begun, where a day takes only a part.
  part_left: { start: {} }
  # The part of a whole distance that has been travelled but not yet counted.
  part_travelled: { start: 0.0 }
  # The item for want of which the journey is over.
  ran_out: { start: "" }

helpers:
  supplies: blank/supplies.rhai

items:
  # With `food: null` nobody eats.
  food:
    name: ${game::text("blank-food")}
    unit: ${game::text("blank-food-unit")}
    start: 100
    price: 0.25

# The route of a trail that extends this one takes the place of this.
route:
  $placeholder: true
  home:
    name: ${game::text("blank-first-stop")}
    store: 100%
  journeys-end:
    name: ${game::text("blank-last-stop")}
    distance: 150

actions:
  travel:
    label: ${game::text("blank-travel")}
    script: blank/travel.rhai
    default: yes
    help: >
      ${game::text("blank-travel-help", #{ days: rules.days_per_turn })}
      ${supplies::help()}
  rest:
    label: ${game::text("blank-rest")}
    script: blank/rest.rhai
    help: ${game::text("blank-rest-help")}
  store:
    label: ${game::text("blank-store")}
    script: store::open()
    when: store::is_here()
    listed: store::exists()
    why_not: ${game::text("blank-no-store")}
    free: yes
    help: ${game::text("blank-store-help")}
  quit:
    label: ${game::text("blank-quit")}
    script: game::end("quit")
    not_for_bots: yes
    confirm: ${game::text("blank-quit-confirm")}
    help: ${game::text("blank-quit-help")}

each_day: blank/day.rhai

# An event's `ending` can bring any of these at any time, so their words do not count on their `when`.
endings:
  perished:
    outcome: lost
    when: party::alive() == 0
    says: ${game::text("blank-perished")}
  arrived:
    outcome: won
    when: route::arrived()
    says: >
      ${if route::at() == "" { game::text("blank-arrived-between-stops", #{ days: date::days_out() }) }
      else { game::text("blank-arrived", #{ stop: route::here().full_name, days: date::days_out() }) }}
  ran-out:
    outcome: lost
    when: vars.ran_out != ""
    party_label: ${game::text("blank-stranded")}
    says: >
      ${if vars.ran_out == "" { game::text("blank-ran-out-of-supplies") }
      else { game::text("blank-ran-out", #{ item: supplies::name_of(vars.ran_out) }) }}
  closed:
    outcome: lost
    when: route::is_closed()
    says: >
      ${if route::at() == "" { game::text("blank-closed-between-stops") }
      else { game::text("blank-closed", #{ stop: route::here().full_name }) }}
  quit:
    outcome: quit
    says: >
      ${game::text("blank-gave-up", #{ distance: route::text(route::remaining()) })}

status:
  date:
    label: ${game::text("label-date")}
    text: ${date::today()}
  travelled:
    label: ${game::text("label-travelled")}
    text: ${route::text(route::travelled())}
  next-stop:
    label: ${game::text("blank-next-stop")}
    when: route::ways().len() < 2 && !route::arrived()
    text: ${route::next().name}, ${route::text(route::to_next())}
  cash:
    label: ${game::text("label-cash")}
    when: money::exists()
    text: ${money::text()}
  supplies:
    label: ${game::text("blank-supplies")}
    when: supplies::text() != ""
    text: ${supplies::text()}
  party:
    label: ${game::text("blank-party")}
    when: party::size() > 1
    text: ${listing(party::living())}

warnings:
  low-supplies:
    when: supplies::low().len() > 0
    says: >
      ${game::text("blank-running-short", #{ items: listing(supplies::low()) })}

bots:
  careful: { script: blank/careful.rhai }
