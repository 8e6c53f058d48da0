## El lugar donde se escribe una nota en un terminal.

note-over-the-limit = Esa nota tiene { $length } caracteres y el límite es { $limit }.
note-unknown = No hay ninguna nota con ese número.
note-open = Estás escribiendo en tu diario. Nada de lo que pongas aquí es una respuesta. Para volver, pon /{ $done }
note-prompt = Tu nota (/{ $done } para terminar):
note-continued = Esta nota está llena, así que sigue en una nueva.
note-none = Aún no has escrito ninguna nota.
note-list = Para volver a escribir una: /{ $notes } y su número.
note-rewrite = Escribe la nota que sustituirá a esta. Para quitarla, pon /{ $delete }. Para dejarla como está, pon /{ $done }
note-removed = La nota se ha quitado.
note-word-notes = notas
note-word-done = fin
note-word-delete = borrar
