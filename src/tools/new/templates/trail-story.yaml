
# To play this one without waiting for it: trail try {{folder}} stuck-cart
events:
  # Nothing in a table with `after: []` comes by chance. A stop's `event` or a `later` brings it.
  story:
    after: []
    pick:
      stuck-cart:
        says: {{cart}}
        # The player picks one of the choices.
        choices:
          haul:
            label: {{haul}}
            # Without a rope, this choice is shown locked.
            needs: { items: { rope: 1 } }
            says: {{hauled}}
            later: { event: thanks, stops: 1 }
          dig:
            label: {{dig}}
            days: 2
            # One of the outcomes happens. The one with no chance takes the rest.
            outcomes:
              freed:
                label: {{freed_label}}
                chance: 70%
                says: {{freed}}
                later: { event: thanks, stops: 1 }
              stuck:
                label: {{stuck_label}}
                says: {{stuck}}
          pass:
            label: {{pass}}
            says: {{passed}}

      # The consequence, one stop later.
      thanks:
        says: {{thanks}}
        items: { food: 30 }
        cash: $10

# Said after the ending, if its `needs` hold. Each choice is remembered by its path.
epilogue:
  passed-by:
    needs: { chose: stuck-cart.pass }
    says: {{passed_by}}
