Checks subclass: MovingChecks [
    run [
        self connect; toAndFro; thirdParty; underLoad; refusals; afterClosing
    ]

    toAndFro [
        | account mine |
        account := bank held deposit: 5.
        account moveHere.
        self show: 'pulled' as: [{account isHere. account deposit: 1. account isWhole. bank heldReport. bank held == account}].
        account moveOver: peer.
        self show: 'returned' as: [{account isHere. account isWhole. account arrivals. bank heldReport. bank held == account}].
        mine := RemoteReference to: Account new.
        bank keep: mine.
        mine deposit: 7; moveOver: peer.
        self show: 'pushed' as: [{mine role. mine isWhole. bank kept == mine. mine}].
        self show: 'copied' as: [mine copyHere in: [:copy | {copy class. copy balance. mine isHere}]]
    ]

    thirdParty [
        RemoteConnection toPath: path do: [:other |
            | account |
            account := other root held.
            bank held moveHere.
            self show: 'followed' as: [{account isHere. account role. account deposit: 1. bank heldReport}].
            bank held moveOver: peer]
    ]

    underLoad [
        "No deposit is lost, wherever the account is."
        | account depositors |
        account := (peer at: #Account) new.
        depositors := (1 to: 3) collect: [:each | [100 timesRepeat: [account deposit: 1]] fork].
        10 timesRepeat: [account moveHere; moveOver: peer].
        depositors do: [:each | each join].
        self show: 'under load' as: [{account balance. account arrivals. account isWhole}]
    ]

    refusals [
        | stranger mismatched account |
        stranger := bank stranger.
        self show: 'no class' as: [[stranger moveHere] on: RemoteError do: [:error | '* has no class Only*' match: error messageText]].
        self show: 'stayed' as: ['an Only*' match: stranger printString].
        mismatched := RemoteReference to: Mismatched new.
        self show: 'other variables' as: [
            [mismatched moveOver: peer] on: RemoteError do: [:error | 'Mismatched has the variables *' match: error messageText]].
        self show: 'stayed' as: [mismatched isHere].
        self show: 'block' as: [(RemoteReference to: [3]) moveOver: peer].
        account := (peer at: #Account) new.
        self show: 'from inside' as: [account run: [account moveHere]]
    ]

    afterClosing [
        | account |
        account := (peer at: #Account) new deposit: 2; moveHere.
        peer close.
        self show: 'on its own' as: [{account deposit: 2. account isWhole}]
    ]
]
