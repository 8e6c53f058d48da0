### Pictures, links, the glossary and written answers.

picture = Picture: { $alt }
link = Further reading: { $title }

glossary-entry = { $word }: { $meaning }
# Typed after the word for help, it lists the words.
glossary-name = glossary
# $help is the word to type, and $glossary the one above.
glossary-help = For the meaning of a word, type { $help } and the word. To list them, type { $help } { $glossary }.
glossary-list = For the meaning of a word, type { $help } and the word: { $words }.
glossary-hint = Type { $help } { $word } to see what that means.
glossary-unknown = The glossary does not have "{ $word }". Type { $help } { $glossary } to see its words.
glossary-near-miss = The glossary does not have "{ $word }". Did you mean { $near }?

question-paragraph = { $question } (Write a few sentences. Enter ends your answer.)
wanted-paragraph = Answer in your own words, in up to { $max } characters.
hint-paragraph = a few sentences
