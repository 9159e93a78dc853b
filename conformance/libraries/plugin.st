Object subclass: Plugin [
    Answer := [(Delay forMilliseconds: (Smalltalk at: #PluginDelay ifAbsent: [0])) wait. 42] value.
    answer [ ^Answer ]
]
SmallInteger extend [ plugged [ ^self ] ]
