### The words of the puzzle `quiz`.

quiz-right = Right!
quiz-wrong = Not this time. The right answer is: { $answer }
quiz-help-options = Pick one of the options. You have one try, and it counts towards your mark.
quiz-help-typed = Type the answer. Capitals and accents do not matter. You have one try, and it counts towards your mark.
quiz-journal-right = { $question } Answered “{ $given }”, which is right.
quiz-journal-wrong = { $question } Answered “{ $given }”, which is wrong.
quiz-label = Quiz
quiz-mark = { $right } of { $asked }

# Words that a player may put before a typed answer, or leave out.
quiz-articles = the, a, an
# The units that a player may leave out after a number. Signs such as $ and % always may be.
quiz-units = mm, cm, m, km, in, inches, ft, feet, yards, mile, miles, mph, g, kg, oz, lb, lbs, pounds, tons, ml, l, litres, liters, gallons, seconds, minutes, hours, days, weeks, months, years, degrees, dollars, cents, percent
# What & stands for.
quiz-and = and
