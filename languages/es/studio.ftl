## The studio's frame

studio-name = Taller de rutas
studio-views = Vistas
studio-start = Inicio
studio-write = Escribir
studio-open = Abrir
studio-save = Guardar
studio-dark = Colores oscuros
studio-cancel = Cancelar
studio-close = Cerrar
studio-failed = No ha funcionado
studio-crash = El trabajo era demasiado profundo o grande para este navegador y se ha detenido. Tu ruta está intacta. ({ $detail })

## Opening files

studio-drop-here = Suéltalo aquí
studio-cannot-open = El taller no puede abrir { $name }. Abre una ruta (un archivo YAML, una carpeta o un zip), una imagen, una hoja de cálculo, una página exportada o diarios.
studio-no-trail-inside = No hay ninguna ruta en { $name }: no contiene ningún archivo YAML.
studio-open-a-trail-first = Primero empieza o abre una ruta, y luego añádele { $name }.
studio-recoded-title = Revisa los acentos
studio-recoded = Estos archivos no estaban guardados en UTF-8 y se han leído como texto de Europa occidental: { $names }

## Keeping work

studio-in-file = Guardada en un archivo
studio-in-browser = Aún sin archivo: solo en este navegador
studio-nowhere = Este navegador no conserva tu trabajo. ¡Guárdalo ya!
studio-saved = Guardada como { $name }, entre tus descargas.
studio-other-tab = Esta ruta también está abierta en otra pestaña. Lo que cambies aquí se conserva como copia.
studio-at-risk-title = ¿Guardar antes tu ruta?
studio-at-risk = La ruta abierta no está en un archivo, y este navegador no ha podido conservarla.
studio-save-first = Guardarla
studio-let-go = Descartarla
studio-versions = Versiones anteriores
studio-versions-about = Al volver atrás no pierdes nada: lo que tienes ahora pasa a esta lista.
studio-no-versions = Aún no hay ninguna. Se conservan en este navegador mientras escribes.
studio-version-lines = Líneas que vuelven: { $back }. Líneas que se van: { $gone }.
studio-go-back = Volver a esta
studio-went-back = Así estaba tu ruta el { $time }.
