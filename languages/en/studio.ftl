## The studio's frame

studio-name = Trail Studio
studio-views = Views
studio-start = Start
studio-write = Write
studio-open = Open
studio-save = Save
studio-dark = Dark colours
studio-cancel = Cancel
studio-close = Close
studio-failed = That did not work
studio-crash = The work was too deep or too large for this browser, and was stopped. Your trail is unharmed. ({ $detail })

## Opening files

studio-drop-here = Drop it here
studio-cannot-open = The studio cannot open { $name }. It opens a trail (a YAML file, a folder or a zip), a picture, a spreadsheet, an exported page or diaries.
studio-no-trail-inside = There is no trail in { $name }: it holds no YAML file.
studio-open-a-trail-first = Start or open a trail first, and then add { $name } to it.
studio-recoded-title = Check the accents
studio-recoded = These files were not saved as UTF-8, and were read as Western European text: { $names }

## Keeping work

studio-in-file = Saved in a file
studio-in-browser = Not in a file yet: only in this browser
studio-nowhere = This browser cannot keep your work. Save it now!
studio-saved = Saved as { $name }, among your downloads.
studio-other-tab = This trail is open in another tab too. What you change here is kept as a copy.
studio-at-risk-title = Save your trail first?
studio-at-risk = The trail that is open is not in a file, and this browser could not keep it.
studio-save-first = Save it
studio-let-go = Throw it away
studio-versions = Earlier versions
studio-versions-about = Going back loses nothing: what you have now joins this list.
studio-no-versions = There are none yet. They are kept in this browser as you write.
studio-version-lines = Lines that come back: { $back }. Lines that go: { $gone }.
studio-go-back = Go back to this one
studio-went-back = This is your trail as it was at { $time }.
