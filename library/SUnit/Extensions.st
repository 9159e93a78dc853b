Array extend [
    asTestMatrix [
        <category: 'converting'>
        ^self inject: ParametrizedTestMatrix new into: [:matrix :each | matrix addCase: each; yourself]
    ]
]
