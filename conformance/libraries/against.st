Account subclass: Joint uses: Greeting [
    | partner |
    partner: aString [ partner := aString ]
    owner [ ^owner , ' and ' , partner , ' at ' , Rate printString ]
]
