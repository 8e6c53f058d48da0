picture = Imagen: { $alt }
link = Para saber más: { $title }

glossary-entry = { $word }: { $meaning }
glossary-name = glosario
glossary-help = Para saber qué significa una palabra, escribe { $help } y la palabra. Para verlas todas, escribe { $help } { $glossary }.
glossary-list = Para saber qué significa una palabra, escribe { $help } y la palabra: { $words }.
glossary-hint = Escribe { $help } { $word } para ver qué significa.
glossary-unknown = «{ $word }» no está en el glosario. Escribe { $help } { $glossary } para ver sus palabras.
glossary-near-miss = «{ $word }» no está en el glosario. ¿Querías decir { $near }?

question-paragraph = { $question } (Escribe unas frases. Enter termina tu respuesta.)
wanted-paragraph = Responde con tus propias palabras, en { $max } caracteres como máximo.
hint-paragraph = unas frases
