"Smalltalk for main.c to call. Each thread has a Concordance of its own, and they all add to one total."

Object subclass: Concordance [
    | counts |
    Total := 0.
    Lock := Mutex new.

    Concordance class >> new [
        <export: #(stc_handle concordance_new(void))>
        ^super new
    ]

    Concordance class >> in: aConcordance read: aString [
        "Answers the number of words."
        <export: #(long concordance_read(stc_handle concordance, const char *text))>
        | words |
        words := aString asLowercase substrings: ' ,.'.
        aConcordance addAll: words.
        Lock critical: [Total := Total + words size].
        ^words size
    ]

    Concordance class >> total [
        <export: #(long total_words(void))>
        ^Lock critical: [Total]
    ]

    initialize [
        counts := Bag new
    ]

    addAll: words [
        counts addAll: words
    ]

    commonest [
        ^counts asSet detectMax: [:word | counts occurrencesOf: word]
    ]

    shareOf: aString [
        ^(counts occurrencesOf: aString) / counts size
    ]
]
