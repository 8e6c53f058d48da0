### Why a file is not verified, and what a teacher may want to ask about. `$why` is in English.

and = and
more = { $count } more

## Files
cannot-read = it cannot be read: { $why }
zip-too-large = it is too large: the limit for a zip file and its contents is { $why } MiB
zip-damaged = it is a damaged zip file: { $why }
zip-too-many = it holds over { $why } files
zip-in-a-zip = it is a zip file inside another; unzip it first
zip-cannot-read = it cannot be read from the zip file: { $why }
zip-empty = it is a zip file with no files in it
no-diary = { $why }

## Replays
another-trail = it is a diary of another trail, `{ $name }`
no-rules = { $why }
no-replay = { $why }
lacks-answers = its journey began in a release that did not keep every answer
no-replay-by-today = it was begun in a release whose diaries did not carry their rules, and by today's { $why }, so it has no mark; mark it against the page that it was played on, if that is kept
edited-and = the file has been edited since it was written, and { $reason }
edited = the file has been edited since it was written, by hand or by a program such as a translator; its row shows what its answers come to
rules-not-kept = it was played by changed rules, which its release did not keep, though it comes out the same by yours
unknown-rules = it was played by changed rules ({ $places }), which are not yours or any that you are known to have exported
layout-of-files = how its files are laid out

## Remarks
other-words = its words are not those of the replay: it is from another release, or was edited
other-seed = a different seed: { $own }, where the class had { $seed }
identical = identical to { $others }: the same seed and answers, apart from any names
went-another-way = it began as the same journey as { $file }, and went another way
earlier-download = it is an earlier download of the journey in { $file }
