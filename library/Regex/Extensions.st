String extend [
    asRegex [
        <category: 'regular expressions'>
        ^RxMatcher forString: self
    ]

    asRegexIgnoringCase [
        <category: 'regular expressions'>
        ^RxMatcher forString: self ignoreCase: true
    ]

    matchesRegex: pattern [
        <category: 'regular expressions'>
        ^pattern asRegex matches: self
    ]

    matchesRegexIgnoringCase: pattern [
        <category: 'regular expressions'>
        ^pattern asRegexIgnoringCase matches: self
    ]

    prefixMatchesRegex: pattern [
        <category: 'regular expressions'>
        ^pattern asRegex matchesPrefix: self
    ]

    prefixMatchesRegexIgnoringCase: pattern [
        <category: 'regular expressions'>
        ^pattern asRegexIgnoringCase matchesPrefix: self
    ]

    allRegexMatches: pattern [
        <category: 'regular expressions'>
        ^pattern asRegex matchesIn: self
    ]

    allRangesOfRegexMatches: pattern [
        <category: 'regular expressions'>
        ^pattern asRegex matchingRangesIn: self
    ]

    regex: pattern matchesDo: aBlock [
        <category: 'regular expressions'>
        pattern asRegex matchesIn: self do: aBlock
    ]

    regex: pattern matchesCollect: aBlock [
        <category: 'regular expressions'>
        ^pattern asRegex matchesIn: self collect: aBlock
    ]

    copyWithRegex: pattern matchesReplacedWith: replacement [
        <category: 'regular expressions'>
        ^pattern asRegex copy: self replacingMatchesWith: replacement
    ]

    copyWithRegex: pattern matchesTranslatedUsing: aBlock [
        <category: 'regular expressions'>
        ^pattern asRegex copy: self translatingMatchesUsing: aBlock
    ]

    search: pattern [
        <category: 'regular expressions'>
        ^pattern asRegex search: self
    ]
]
