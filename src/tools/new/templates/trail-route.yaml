
# The party starts at the first stop, and the last is the goal. Distances count from the start.
route:
  farm:
    name: {{farm}}
    store: 100%
    about: {{farm_about}}
  ford: { name: {{ford}}, distance: 60{{ford_event}} }
  mill: { name: {{mill}}, distance: 135, store: 200% }
  town:
    name: {{town}}
    distance: 240
    about: {{town_about}}
