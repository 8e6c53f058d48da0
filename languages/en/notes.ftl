## The place where a note is written at a terminal.

note-over-the-limit = That note has { $length } characters, and the limit is { $limit }.
note-unknown = There is no note with that number.
note-open = You are writing in your diary. Nothing that you type here is an answer. To go back, type /{ $done }
note-prompt = Your note (/{ $done } to finish):
note-continued = This note is full, so it goes on in a new one.
note-none = You have written no notes yet.
note-list = To write one of them again: /{ $notes } and its number.
note-rewrite = Type the note that is to take the place of this one. To remove it, type /{ $delete }. To leave it as it is, type /{ $done }
note-removed = The note is removed.
note-word-notes = notes
note-word-done = done
note-word-delete = delete
