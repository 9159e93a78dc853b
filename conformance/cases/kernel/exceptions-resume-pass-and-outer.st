"Resuming, passing and the default actions, as ANSI describes them."
Notification subclass: Question [ defaultAction [ ^#default ] ]
Error subclass: Soft [ isResumable [ ^true ] ]
Error subclass: Lenient [ defaultAction [ ^#excused ] ]

"A signal answers what resumes it, or its default action."
([(Question signal) , '!'] on: Question do: [:e | e resume: 'answer']) printNl.
([{Question signal}] on: Question do: [:e | e resume]) printNl.
Question signal printNl.
Notification signal printNl.
Lenient signal printNl.
([(Soft signal) + 1] on: Error do: [:e | e resume: 41]) printNl.
([(1 / 0) + 1] on: ZeroDivide do: [:e | e resume: e dividend]) printNl.
([nil foo + 1] on: MessageNotUnderstood do: [:e | e resume: 9]) printNl.
([[Error signal. #resumed] on: Error do: [:e | e resume: 1]] on: IllegalResumeAttempt do: [:e | #refused]) printNl.

"pass does not come back, and outer does."
([[{Question signal}] on: Question do: [:e | e pass. #back]] on: Question do: [:e | e resume: 1]) printNl.
([[{Question signal}] on: Question do: [:e | e outer + 10]] on: Question do: [:e | e resume: 1]) printNl.
([[{Question signal}] on: Question do: [:e | e resume: e outer + 10]] on: Question do: [:e | e resume: 1]) printNl.
([[{Question signal}] on: Question do: [:e | e outer. #back]] on: Question do: [:e | #outermost]) printNl.
([{Question signal}] on: Question do: [:e | e pass]) printNl.
([{Question signal}] on: Question do: [:e | e outer]) printNl.
([{[Question signal] on: Question do: [:e | e outer. e return: #inner]}] on: Question do: [:e | e resume]) printNl.

"A handler stays in force after it has resumed."
([(1 to: 3) collect: [:i | Question signal: i printString]] on: Question do: [:e | e resume: e messageText]) printNl.

"A replacement is signalled where the original was, and answers for it."
([[{Soft signal}] on: Question do: [:e | e resume: #replaced]] on: Soft do: [:e | e resignalAs: Question new]) printNl.
([{Error signal}] on: Error do: [:e | [e resignalAs: Question new] ensure: ['unwound' displayNl]]) printNl.
([{Error signal}] on: Error do: [:e | e resumeUnchecked: #forced]) printNl.

"A default action runs among the handlers of the signal, even after pass."
([[Error signal] on: UnhandledError do: [:e | #inside]] on: Error do: [:e | e pass]) printNl.

([[Error signal] on: Error do: [:e | e isNested]] on: Error do: [:e | nil]) printNl.
([[Error signal] on: Error do: [:e | e isNested]] on: ZeroDivide do: [:e | nil]) printNl.
([[1 / 0] on: Error - ZeroDivide do: [:e | #inner]] on: ZeroDivide do: [:e | #outer]) printNl.
([Error signal] on: Error do: [#noArgument]) printNl.
([Error signal: 'lost'] on: UnhandledError do: [:e | e exception messageText]) printNl.

"An ensure: block that leaves replaces the unwinding that ran it."
([[Error signal: 'first'] ensure: [ZeroDivide signal]] on: Error do: [:e |
    e class == Error ifTrue: [e retry] ifFalse: [e return: #second]]) printNl.

"A handler that has finished cannot be used again."
([([Error signal] on: Error do: [:e | e]) return: 1] on: BlockCannotReturn do: [:e | #finished]) printNl.
([Error new retry] on: Error do: [:e | e messageText]) printNl.
