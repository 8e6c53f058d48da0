blank-title = Una ruta en blanco
blank-food = Comida
blank-food-unit = libra/libras
blank-first-stop = Casa
blank-last-stop = Fin del Camino

blank-travel = Viajar
blank-rest = Descansar
blank-store = Tienda
blank-quit = Abandonar
blank-travel-help = Viajar: avanzas durante { days } como máximo, o hasta la próxima parada.
blank-daily-use = Cada día el grupo gasta { $supplies }.
blank-rest-help = Descansar: te quedas donde estás. Las provisiones se siguen gastando.
blank-store-help = Tienda: compras provisiones. No pierdes tiempo.
blank-quit-help = Abandonar: dejas el viaje para siempre. Si solo quieres parar por ahora, cierra el juego: el viaje queda guardado.
blank-quit-confirm = Así el viaje termina para siempre. ¿De verdad quieres abandonar?
blank-no-store = Aquí no hay ninguna tienda.

blank-going-on = Sigues hacia { $stop }.
blank-waiting = Esperas un día.
blank-ask-rest = ¿Cuántos días quieres descansar?
blank-rested = Descansas { days }.
blank-used-up = Te has quedado sin { $item }.
blank-running-short = Pronto te quedarás sin { $items }.

blank-next-stop = Próxima parada
blank-supplies = Provisiones
blank-party = Grupo

blank-stranded = Sin poder seguir
blank-perished = No queda nadie para seguir.
blank-arrived = Has llegado hasta { $stop } después de { days }.
blank-arrived-between-stops = Has llegado después de { days }.
blank-ran-out = El grupo lleva demasiado tiempo sin { $item } y no puede seguir.
blank-ran-out-of-supplies = El grupo se ha quedado sin provisiones y no puede seguir.
blank-closed = Has llegado hasta { $stop }, pero es demasiado tarde. No hay ningún camino abierto.
blank-closed-between-stops = Es demasiado tarde. No hay ningún camino abierto.
blank-gave-up = Abandonas el viaje con { $distance } por delante.
