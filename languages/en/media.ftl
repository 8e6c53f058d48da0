### Pictures, links, the glossary and written answers.

picture = Picture: { $alt }
link = Further reading: { $title }

glossary-entry = { $word }: { $meaning }
# $help is the word to type.
glossary-help = For the meaning of a word, type { $help } and the word: { $words }.
glossary-hint = Type { $help } { $word } to see what that means.
glossary-unknown = The glossary does not have "{ $word }". Type { $help } to see its words.
glossary-near-miss = The glossary does not have "{ $word }". Did you mean { $near }?

question-paragraph = { $question } (Write a few sentences. Enter ends your answer.)
wanted-paragraph = Answer in your own words, in up to { $max } characters.
hint-paragraph = a few sentences
