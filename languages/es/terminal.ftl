### Lo que solo muestra una terminal.

wait-for-a-key = Enter para seguir

hint-default = Enter para { $label }
hint-choice = un número o una palabra
hint-lettered = una letra o una opción
hint-number = de { $min } a { $max }
hint-name = un nombre
hint-text = unas palabras
hint-or-help = { $answers } o { $help }

shelf-price = Precio
shelf-owned = Tienes
shelf-most = Puedes comprar
shelf-amounts = tienes { $owned }, puedes comprar { $most }

menu-welcome = Te damos la bienvenida a trail. Elige un número, o pulsa Enter para empezar el número { $number }.
menu-welcome-back = Hola de nuevo. Elige un número, o pulsa Enter para seguir con el número 1.
menu-more-saves = { $welcome } `trail list` muestra todos los viajes guardados.
menu-resume = Seguir con { $summary }
menu-mod = Mod: { $line }
menu-scores = Salón de la fama
menu-quit = Salir
menu-help = Escribe el número de una línea y pulsa Enter. El juego se guarda en cada pregunta, así que puedes salir con Ctrl-C en cualquier momento y seguir desde este menú. En el camino, escribe ayuda cuando tengas dudas.

status-mark = { $mark } señala lo que ha cambiado.
