Object subclass: Worker [
    fail [ ^self error: 'the worker failed' ]
]
[[Worker new fail] ensure: ['ensured' displayNl]] fork join printNl.
'the main process goes on' displayNl.
